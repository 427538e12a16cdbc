package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.PaintedMap.At;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class TilemapTest {
  private static PaintedMap row() {
    return new PaintedMap().paint(0, 0, 'a').paint(1, 0, 'a').paint(2, 0, 'a');
  }

  private static Merges.Result merge(PaintedMap ours, PaintedMap theirs) {
    return Merges.of(row().text(), ours.text(), theirs.text());
  }

  private static List<String> diff(String old, String now) {
    return SceneDiff.between(old.getBytes(UTF_8), now.getBytes(UTF_8)).stream()
        .map(Change::toString)
        .toList();
  }

  @Test
  void eachSideKeepsItsOwnNewTileAndTheBoundsHoldBoth() {
    String text = merge(row().paint(0, 3, 'b'), row().paint(5, 0, 'c').paint(6, 0, 'c')).clean();

    assertThat(text)
        .isAnyOf(
            row().paint(0, 3, 'b').paint(5, 0, 'c').paint(6, 0, 'c').text(),
            row().paint(5, 0, 'c').paint(6, 0, 'c').paint(0, 3, 'b').text());
  }

  @Test
  void onlyTheDisputedCellGoesToTheWinner() {
    Merges.Result result =
        merge(row().paint(1, 0, 'b').erase(0, 0), row().paint(1, 0, 'c').paint(4, 0, 'c'));

    assertThat(result.conflicts())
        .containsExactly("Tilemap m_Tiles: both sides changed 1 cell at (1, 0), in different ways");
    assertThat(PaintedMap.read(result.forOurs()))
        .isEqualTo(row().erase(0, 0).paint(1, 0, 'b').paint(4, 0, 'c').cells);
    assertThat(PaintedMap.read(result.forTheirs()))
        .isEqualTo(row().erase(0, 0).paint(1, 0, 'c').paint(4, 0, 'c').cells);
  }

  @Test
  void noMarkerStandsInACellThatIsNotDisputed() {
    PaintedMap ours = row().paint(1, 0, 'b').paint(0, 1, 'd');
    PaintedMap theirs = row().paint(1, 0, 'c').paint(2, 1, 'e');

    String marked = merge(ours, theirs).marked();

    assertThat(marked.lines().filter(line -> line.contains("m_TileIndex")).count()).isEqualTo(2);
    assertThat(marked).doesNotContainMatch("ddd|eee");
  }

  @Test
  void aMapThatBothSidesEmptyBetweenThemHasNoCells() {
    assertThat(merge(row().erase(0, 0), row().erase(1, 0).erase(2, 0)).clean())
        .isEqualTo(row().erase(0, 0).erase(1, 0).erase(2, 0).text());
  }

  @Test
  void boundsThatOneSideShrankGrowAgainForTheOthersCell() {
    String base = row().text().replace("m_Size: {x: 3", "m_Size: {x: 9");
    String painted = row().paint(6, 0, 'a').text();

    assertThat(
            Merges.of(base, row().text(), painted.replace("m_Size: {x: 7", "m_Size: {x: 9"))
                .clean())
        .isEqualTo(painted);
  }

  @Test
  void anAnimationStaysWithItsCell() {
    String none = "  m_AnimatedTiles: {}\n";
    String one =
        "  m_AnimatedTiles:\n  - first: {x: 2, y: 0, z: 0}\n    second:\n      m_AnimationSpeed: 2\n";
    String animated = row().text().replace(none, one);

    assertThat(Merges.of(row().text(), animated, row().erase(0, 0).text()).clean())
        .isEqualTo(row().erase(0, 0).text().replace(none, one));
    assertThat(Merges.of(row().text(), animated, row().erase(2, 0).text()).conflicts()).hasSize(1);
  }

  @Test
  void paddingIsNoChangeAndAnOldEditorsCountersFollowTheirTiles() {
    String counters = "  m_TileRefreshArray:\n  - m_DirtyIndex: 1\n";
    String padded =
        row().paint(4, 0, 'b').text().replace("65535\n", "65535\n      dummyAlignment: 0\n");

    String text =
        Merges.of(
                row().text() + counters,
                padded + counters + "  - m_DirtyIndex: 2\n",
                row().paint(0, 0, 'c').text() + counters + "  - m_DirtyIndex: 3\n")
            .clean();

    assertThat(PaintedMap.read(text)).isEqualTo(row().paint(4, 0, 'b').paint(0, 0, 'c').cells);
    boolean inOrder = text.indexOf("bbb") < text.indexOf("ccc");
    assertThat(text)
        .endsWith(
            counters
                + "  - m_DirtyIndex: %d\n  - m_DirtyIndex: %d\n"
                    .formatted(inOrder ? 2 : 3, inOrder ? 3 : 2));
  }

  @Test
  void cellsOfAnUnknownLayoutComeFromOneSideOnly() {
    String ours = row().paint(0, 0, 'b').text();
    String theirs = row().paint(5, 0, 'c').text().replace("TileObjectToInstantiate", "Glow");

    Merges.Result result = Merges.of(row().text(), ours, theirs);

    assertThat(result.conflicts()).hasSize(1);
    assertThat(List.of(result.forOurs(), result.forTheirs()))
        .containsExactly(ours, theirs)
        .inOrder();
  }

  @Test
  void aDiffSaysHowManyCellsChangedAndWhere() {
    PaintedMap map = row().erase(0, 0).paint(1, 0, 'b');
    for (int y = 1; y < 7; y++) {
      map.paint(y % 3, y, 'c');
    }

    assertThat(diff(row().text(), map.text()))
        .containsExactly(
            "+ Tilemap m_Tiles: 6 cells between (0, 1) and (2, 6): Tile cccccccc",
            "- Tilemap m_Tiles: 1 cell at (0, 0): Tile aaaaaaaa",
            "~ Tilemap m_Tiles: 1 cell at (1, 0): Tile aaaaaaaa -> Tile bbbbbbbb",
            "~ Tilemap m_Size: {x: 3, y: 1, z: 1} -> {x: 3, y: 7, z: 1}")
        .inOrder();
    assertThat(diff(row().text(), row().paint(2, 0, 'a', 0).text()))
        .containsExactly(
            "~ Tilemap m_Tiles: 1 cell at (2, 0): colour {r: 1, g: 1, b: 1, a: 1}"
                + " -> colour {r: 0, g: 1, b: 1, a: 1}");
  }

  @Test
  void anotherOrderOfAPaletteIsNoChange() {
    assertThat(
            diff(
                new PaintedMap().paint(0, 0, 'a').paint(1, 0, 'b').text(),
                new PaintedMap().paint(1, 0, 'b').paint(0, 0, 'a').text()))
        .isEmpty();
  }

  private static PaintedMap scribble(PaintedMap map, Random random, int strokes) {
    for (int i = 0; i < strokes; i++) {
      int x = random.nextInt(5);
      int y = random.nextInt(4);
      if (random.nextInt(3) == 0) {
        map.erase(x, y);
      } else {
        map.paint(x, y, (char) ('a' + random.nextInt(6)), random.nextInt(3));
      }
    }
    return map;
  }

  @Test
  void anyPaintingMergesByCellAndConflictsOnlyOverADisputedOne() {
    Seeds.forEach(
        seed -> {
          Random random = new Random(seed);
          PaintedMap base = scribble(new PaintedMap(), new Random(-seed), seed % 12);
          PaintedMap ours =
              scribble(scribble(new PaintedMap(), new Random(-seed), seed % 12), random, 4);
          PaintedMap theirs =
              scribble(scribble(new PaintedMap(), new Random(-seed), seed % 12), random, 4);

          Merges.Result result = Merges.of(base.text(), ours.text(), theirs.text());

          Map<At, List<String>> forOurs = over(base, theirs, ours);
          Map<At, List<String>> forTheirs = over(base, ours, theirs);
          assertThat(PaintedMap.read(result.forOurs())).containsExactlyEntriesIn(forOurs);
          assertThat(PaintedMap.read(result.forTheirs())).containsExactlyEntriesIn(forTheirs);
          assertThat(result.conflicts().isEmpty()).isEqualTo(forOurs.equals(forTheirs));
        });
  }

  /** Returns one side's cells with the changes of another painted over them. */
  private static Map<At, List<String>> over(PaintedMap base, PaintedMap under, PaintedMap top) {
    Map<At, List<String>> cells = new HashMap<>(under.cells);
    Set<At> all = new HashSet<>(base.cells.keySet());
    all.addAll(top.cells.keySet());
    for (At at : all) {
      if (!Objects.equals(base.cells.get(at), top.cells.get(at))) {
        cells.compute(at, (unused, old) -> top.cells.get(at));
      }
    }
    return cells;
  }
}
