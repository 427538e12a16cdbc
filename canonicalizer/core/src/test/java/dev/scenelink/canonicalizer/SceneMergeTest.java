package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Merges.asset;
import static dev.scenelink.canonicalizer.Merges.fields;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.EditedScene.Thing;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

final class SceneMergeTest {
  private static final long ROOM = 10;
  private static final long YARD = 20;
  private static final long FIRST = 30;
  private static final long SECOND = 40;
  private static final long THIRD = 50;

  /** A yard, and a room with three guards who differ in nothing. */
  private static String level(Consumer<EditedScene> edit) {
    EditedScene scene = new EditedScene(false);
    Thing room = scene.add(scene.root, ROOM, "Room");
    scene.add(scene.root, YARD, "Yard");
    for (long guard : List.of(FIRST, SECOND, THIRD)) {
      scene.add(room, guard, "Guard");
    }
    edit.accept(scene);
    return scene.text();
  }

  private static Merges.Result merge(Consumer<EditedScene> ours, Consumer<EditedScene> theirs) {
    return Merges.of(level(scene -> {}), level(ours), level(theirs));
  }

  @Test
  void markersStandAroundTheDisputedFieldAlone() {
    Merges.Result result =
        merge(
            s -> {
              s.get(SECOND).points = 5;
              s.get(SECOND).x = 9;
            },
            s -> s.get(SECOND).points = 7);

    assertThat(result.conflicts())
        .containsExactly(
            "Room/Guard[2] (Script 01234567) points: ours has 5, theirs has 7; it was 0");
    assertThat(result.marked())
        .isEqualTo(
            "<<<<<<< ours: Room/Guard[2] (Script 01234567)\n  points: 5\n=======\n  points: 7\n>>>>>>> theirs\n");
    assertThat(result.forTheirs())
        .isEqualTo(
            level(
                s -> {
                  s.get(SECOND).points = 7;
                  s.get(SECOND).x = 9;
                }));
  }

  @Test
  void aDeletionConflictsWithAnEditAndEitherCanWin() {
    Merges.Result result =
        merge(
            s -> {
              s.delete(s.get(ROOM));
              s.get(YARD).x = 1;
            },
            s -> s.get(THIRD).points = 7);

    assertThat(result.conflicts())
        .containsExactly(
            "Room: ours deleted it, but theirs changed Room/Guard[3] (Script 01234567)");
    assertThat(result.forOurs())
        .isEqualTo(
            level(
                s -> {
                  s.delete(s.get(ROOM));
                  s.get(YARD).x = 1;
                }));
    assertThat(result.forTheirs())
        .isEqualTo(
            level(
                s -> {
                  s.get(THIRD).points = 7;
                  s.get(YARD).x = 1;
                }));
  }

  @Test
  void theMarkersOfADeletedObjectNameIt() {
    Merges.Result result = merge(s -> s.delete(s.get(YARD)), s -> s.get(YARD).name = "Court");

    assertThat(result.conflicts()).containsExactly("Court: ours deleted it, but theirs changed it");
    assertThat(result.marked()).contains("<<<<<<< ours: Court\n=======\n--- !u!");
  }

  @Test
  void aNameInAMarkerStaysOnItsLineAndCanBeReadAsABase() {
    String base = asset("a: 0").replace("Loot", "\"Åsa\\nB\"");
    String ours = base.replace("a: 0", "a: 1");
    String marked = Merges.of(base, ours, base.replace("a: 0", "a: 2")).text();

    assertThat(marked).contains("<<<<<<< ours: MonoBehaviour Åsa\\nB\n");
    assertThat(Merges.of(marked, ours, ours + "  b: 1\n").clean()).isEqualTo(ours + "  b: 1\n");
  }

  @Test
  void targetsOfOneNameAreToldApartByTheirIds() {
    String mesh = "--- !u!43 &%d\nMesh:\n  m_Name: \n";
    Merges.Result result =
        Merges.of(
            asset("mesh: {fileID: 6}") + mesh.formatted(6),
            asset("mesh: {fileID: 7}") + mesh.formatted(7),
            asset("mesh: {fileID: 8}") + mesh.formatted(8));

    assertThat(result.conflicts())
        .contains(
            "MonoBehaviour Loot mesh: ours has Mesh (7), theirs has Mesh (8); it was Mesh (6)");
  }

  @Test
  void aDeletionConflictsWithANewReference() {
    Merges.Result result =
        merge(
            s -> s.delete(s.get(YARD)),
            s -> {
              s.get(FIRST).target = s.get(YARD);
              s.get(FIRST).points = 2;
            });

    assertThat(result.conflicts())
        .containsExactly(
            "Yard: ours deleted it, but theirs refers to it from Room/Guard[1] (Script 01234567)");
    assertThat(result.forOurs())
        .isEqualTo(
            level(
                s -> {
                  s.delete(s.get(YARD));
                  s.get(FIRST).points = 2;
                }));
  }

  @Test
  void aDeletionWinsOverAnUpgradeAndSaysSo() {
    String base = level(s -> {});
    String upgraded = base.replace("  m_Name: Yard\n", "  m_Name: Yard\n  m_Icon: 0\n");

    Merges.Result result = Merges.of(base, level(s -> s.delete(s.get(YARD))), upgraded);

    assertThat(result.clean()).isEqualTo(level(s -> s.delete(s.get(YARD))));
    assertThat(result.notes())
        .containsExactly("Yard: ours deleted it, so what the editor upgraded in theirs is dropped");
  }

  @Test
  void aDeletionConflictsWithANewFieldThatHoldsSomething() {
    String base = level(s -> {});
    String deleted = level(s -> s.delete(s.get(YARD)));
    String script = "  m_GameObject: {fileID: 20}\n  m_Script";
    for (String field : List.of("says: Halt", "says:\n  - Halt", "range: 3", "at: {x: 0, y: 1}")) {
      String filled = base.replace(script, "  " + field + "\n" + script);

      assertThat(Merges.of(base, deleted, filled).forTheirs()).isEqualTo(filled);
    }
    String blank = base.replace(script, "  says: []\n  to: {fileID: 0}\n  text: \n" + script);
    assertThat(Merges.of(base, deleted, blank).clean()).isEqualTo(deleted);
  }

  @Test
  void namesakesARoundingErrorApartAreOneObjectAddedTwice() {
    String ours = level(s -> s.add(s.get(YARD), 60, "Player").x = 1);
    String theirs = level(s -> s.add(s.get(YARD), 70, "Player").x = 1);
    for (String near : List.of("x: 1.0000001, y: 0,", "x: 0.99999994, y: -0.0000019,")) {
      assertThat(
              Merges.of(level(s -> {}), ours, theirs.replace("x: 1, y: 0,", near))
                  .conflicts()
                  .toString())
          .contains("Yard/Player: both sides added it");
    }
  }

  @Test
  void aRenumberedObjectThatWasRenamedAndEditedDoesNotOutliveItsDeletion() {
    Consumer<EditedScene> edit =
        s -> {
          s.get(YARD).name = "Garden";
          s.get(YARD).points = 3;
        };

    assertThat(
            Merges.of(
                    Texts.canonical(level(s -> {})),
                    Texts.canonical(level(s -> s.delete(s.get(YARD)))),
                    Texts.canonical(level(edit)))
                .conflicts())
        .isNotEmpty();
  }

  @Test
  void noiseIsAShareOfTheNumberWhereverItStands() {
    assertThat(fields("d: 0.001", "d: 0.000049999999", "d: 0.00001").conflicts()).hasSize(1);
    assertThat(fields("t: 1700000000.25", "t: 1700000001.25", "t: 5").conflicts()).hasSize(1);
    assertThat(fields("l: [0.001, 7]", "l: [0.0010000001, 8]", "l: [0.5, 7]").clean())
        .isEqualTo(asset("l: [0.5, 8]"));
  }

  @Test
  void rootsAddedOnBothSidesGetRootOrdersOfTheirOwn() {
    String text = merge(s -> s.add(s.root, 60, "Sun"), s -> s.add(s.root, 70, "Moon")).clean();

    assertThat(text)
        .isAnyOf(
            level(
                s -> {
                  s.add(s.root, 60, "Sun");
                  s.add(s.root, 70, "Moon");
                }),
            level(
                s -> {
                  s.add(s.root, 70, "Moon");
                  s.add(s.root, 60, "Sun");
                }));
  }

  @Test
  void twoReorderingsConflict() {
    Merges.Result result =
        merge(s -> s.get(FIRST).moveTo(s.get(ROOM)), s -> s.get(SECOND).moveTo(s.get(ROOM)));

    assertThat(result.conflicts())
        .containsExactly("Room (Transform) m_Children: the two sides put it in different orders");
    assertThat(result.forTheirs()).isEqualTo(level(s -> s.get(SECOND).moveTo(s.get(ROOM))));
  }

  @Test
  void movesIntoEachOtherConflict() {
    Merges.Result result =
        merge(s -> s.get(ROOM).moveTo(s.get(YARD)), s -> s.get(YARD).moveTo(s.get(ROOM)));

    assertThat(result.conflicts().toString()).contains("its own ancestor");
    assertThat(result.forOurs()).isEqualTo(level(s -> s.get(ROOM).moveTo(s.get(YARD))));
  }

  @Test
  void theSameChildAddedTwiceConflictsUnlessTheTwoStandApart() {
    Merges.Result same =
        merge(
            s -> s.add(s.get(YARD), 60, "Well"),
            s -> s.get(ROOM).target = s.add(s.get(YARD), 70, "Well"));
    Merges.Result apart =
        merge(s -> s.add(s.get(YARD), 60, "Coin").x = 1, s -> s.add(s.get(YARD), 70, "Coin").x = 2);

    assertThat(same.conflicts().toString()).contains("Yard/Well: both sides added it");
    assertThat(same.forOurs())
        .isEqualTo(level(s -> s.get(ROOM).target = s.add(s.get(YARD), 60, "Well")));
    assertThat(Texts.ids(apart.clean())).containsAtLeast(60L, 70L);
    assertThat(apart.notes()).hasSize(1);
  }

  @Test
  void theSameComponentAddedTwiceConflicts() {
    String theirs = level(s -> {}).replace("&22", "&23").replace("fileID: 22", "fileID: 23");

    Merges.Result result =
        Merges.of(level(s -> s.get(YARD).scripted = false), level(s -> {}), theirs);

    assertThat(result.conflicts().toString())
        .contains("Yard (Script 01234567): both sides added it");
    assertThat(result.forTheirs()).isEqualTo(theirs);
  }

  @Test
  void oneIdForDifferentClassesConflicts() {
    Merges.Result result =
        merge(
            s -> s.add(s.get(YARD), 60, "Well"),
            s -> s.add(s.get(ROOM), 60, "Chair").instance = true);

    assertThat(result.conflicts().toString()).contains("gave the ID 60 to different things");
    assertThat(result.forOurs()).isEqualTo(level(s -> s.add(s.get(YARD), 60, "Well")));
  }

  @Test
  void anEditFindsItsGuardInARenumberedFileOrConflicts() {
    Consumer<EditedScene> apart =
        s -> List.of(FIRST, SECOND, THIRD).forEach(id -> s.get(id).x = id.intValue());
    Consumer<EditedScene> delete = s -> s.delete(s.get(FIRST));
    Consumer<EditedScene> edit = s -> s.get(SECOND).points = 9;
    Function<Consumer<EditedScene>, String> canonical = each -> Texts.canonical(level(each));

    assertThat(
            Merges.of(
                    canonical.apply(apart),
                    canonical.apply(apart.andThen(delete)),
                    canonical.apply(apart.andThen(edit)))
                .clean())
        .isEqualTo(canonical.apply(apart.andThen(delete).andThen(edit)));
    assertThat(
            Merges.of(canonical.apply(s -> {}), canonical.apply(delete), canonical.apply(edit))
                .conflicts()
                .toString())
        .contains("it is not certain which");
  }

  @Test
  void vectorsStayWholeAndNoiseYieldsToAnEdit() {
    assertThat(fields("at: {x: 0, y: 0}", "at: {x: 1, y: 0}", "at: {x: 0, y: 1}").conflicts())
        .hasSize(1);
    assertThat(fields("at: {x: 0, y: 2}", "at: {x: -0, y: 2.0000002}", "at: {x: 0, y: 3}").clean())
        .isEqualTo(asset("at: {x: 0, y: 3}"));
    assertThat(fields("drag: 0.00001", "drag: 0.00002", "drag: 0.5").conflicts()).hasSize(1);
  }

  @Test
  void wrappingIsNoChangeAndUntouchedLinesKeepTheirBytes() {
    assertThat(
            fields(
                    "text: a b|odd:   'x'  |n: 1",
                    "text: a|  b|odd:   'x'  |n: 2",
                    "text: c|odd:   'x'  |n: 1")
                .clean())
        .isEqualTo(asset("text: c|odd:   'x'  |n: 2"));
  }

  @Test
  void aFaultThatASideHadIsTolerated() {
    assertThat(
            fields(
                    "to: {fileID: 9}|a: 1|b: 1",
                    "to: {fileID: 9}|a: 2|b: 1",
                    "to: {fileID: 9}|a: 1|b: 2")
                .clean())
        .isEqualTo(asset("to: {fileID: 9}|a: 2|b: 2"));
  }

  @Test
  void lineEndingsAndAByteOrderMarkMergeLikeValues() {
    String ours = "\uFEFF" + asset("a: 2|b: é").replace("\n", "\r\n");

    assertThat(Merges.of(asset("a: 1|b: é"), ours, asset("a: 1|b: ü").stripTrailing()).clean())
        .isEqualTo("\uFEFF" + asset("a: 2|b: ü").stripTrailing().replace("\n", "\r\n"));
  }

  @Test
  void aFileThatBothSidesAddedHasAnEmptyBase() {
    assertThat(Merges.of("", asset("a: 1|b: 1"), asset("a: 1|b: 2")).marked())
        .isEqualTo("<<<<<<< ours: MonoBehaviour Loot\n  b: 1\n=======\n  b: 2\n>>>>>>> theirs\n");
  }

  @Test
  void aBaseWithMarkersMergesOnlyIfTheSidesSettledItAlike() {
    String base = asset("b: 1") + "<<<<<<<<< ours\n  a: 1\n=========\n  a: 2\n>>>>>>>>> theirs\n";

    assertThat(Merges.of(base, asset("b: 5|a: 1"), asset("b: 1|a: 1|c: 1")).clean())
        .isEqualTo(asset("b: 5|a: 1|c: 1"));
    assertThat(Merges.of(base, asset("b: 5|a: 1"), asset("b: 1|a: 2")).marked())
        .isEqualTo("<<<<<<< ours: MonoBehaviour Loot\n  a: 1\n=======\n  a: 2\n>>>>>>> theirs\n");
  }

  @Test
  void theWinnerWinsEveryFieldThatTwoBasesDisagreeOn() {
    String base =
        asset("c: 1")
            + "<<<<<<<<< ours\n  a: 1\n  b: 1\n=========\n  a: 2\n  b: 2\n>>>>>>>>> theirs\n";

    Merges.Result result = Merges.of(base, asset("c: 5|a: 1|b: 2"), asset("c: 1|a: 2|b: 1"));

    assertThat(result.forOurs()).isEqualTo(asset("c: 5|a: 1|b: 2"));
    assertThat(result.forTheirs()).isEqualTo(asset("c: 5|a: 2|b: 1"));
  }

  @Test
  void aRefusalNamesTheSideAndTheLine() {
    var refusal =
        assertThrows(
            MalformedSceneException.class,
            () -> Merges.of(asset("a: 1"), asset("a: 2"), asset("a: 1") + "<<<<<<< HEAD\n"));

    assertThat(refusal).hasMessageThat().startsWith("in theirs, line 7: merge conflict marker");
  }
}
