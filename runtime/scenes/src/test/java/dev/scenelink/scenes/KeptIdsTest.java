package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Sign;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** An object keeps its file ID for life, so that an edit changes only its own lines. */
final class KeptIdsTest {
  private static final String BASE = barracks();

  private final Fixture game = new Fixture();

  /** Three guards of one name, and a yard. */
  private static String barracks() {
    try (Fixture game = new Fixture()) {
      return game.save(buildBarracks(game));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static Scene buildBarracks(Fixture game) {
    Scene scene = game.scenes.create("barracks");
    GameObject hall = scene.spawn("Hall");
    for (String text : List.of("first", "second", "third")) {
      hall.spawn("Guard").add(new Sign()).text = text;
    }
    scene.spawn("Yard").spawn("Well");
    return scene;
  }

  private static String edit(String text, Consumer<Scene> change) throws IOException {
    try (Fixture game = new Fixture()) {
      Scene scene = game.load(text);
      change.accept(scene);
      return game.save(scene);
    }
  }

  private static String editWithDerivedIds(String text, Consumer<Scene> change) throws IOException {
    try (Fixture game = new Fixture()) {
      game.scenes.useDerivedIds();
      Scene scene = game.load(text);
      change.accept(scene);
      return game.save(scene);
    }
  }

  private static Set<Long> idsIn(String text) {
    Set<Long> ids = new HashSet<>();
    Pattern.compile("(?m)^--- .* &(.*)")
        .matcher(text)
        .results()
        .forEach(id -> ids.add(Long.valueOf(id.group(1))));
    return ids;
  }

  private static Set<Long> idsAdded(String before, String after) {
    Set<Long> ids = idsIn(after);
    ids.removeAll(idsIn(before));
    return ids;
  }

  private static List<String> linesOnlyIn(String text, String other) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    other.lines().forEach(lines::remove);
    return lines;
  }

  private static String asVersion2(String text) {
    return text.replace("m_Format: 1", "m_Format: 2");
  }

  private static void assertCanonical(String text) {
    assertThat(text).contains("m_Format: 1");
    assertThat(new String(SceneCanonicalizer.canonicalize(text.getBytes(UTF_8)), UTF_8))
        .isEqualTo(text);
  }

  @Test
  void anEditOfAValueLeavesTheFileCanonical() throws IOException {
    String saved = edit(BASE, scene -> scene.get("Hall/Guard").get(Sign.class).text = "captain");

    assertThat(saved).isEqualTo(BASE.replace("first", "captain"));
    assertCanonical(saved);
  }

  @Test
  void aRenameChangesTheNameAndTheVersion() throws IOException {
    assertThat(edit(BASE, scene -> scene.get("Hall").setName("Mess")))
        .isEqualTo(asVersion2(BASE).replace("Hall", "Mess"));
  }

  @Test
  void aMoveChangesOnlyTheFatherOfWhatMoved() throws IOException {
    String saved = edit(BASE, scene -> scene.get("Hall/Guard").moveTo(scene.get("Yard")));

    assertThat(idsIn(saved)).isEqualTo(idsIn(BASE));
    assertThat(
            linesOnlyIn(saved, asVersion2(BASE)).stream()
                .map(line -> line.replaceAll("[0-9]+", "N")))
        .containsExactly("  m_Father: {fileID: N}");
  }

  @Test
  void deletingTheFirstOfThreeNamesakesOnlyRemovesLines() throws IOException {
    String saved = edit(BASE, scene -> scene.get("Hall/Guard").destroy());

    assertThat(linesOnlyIn(saved, asVersion2(BASE))).isEmpty();
    assertThat(idsAdded(saved, BASE)).hasSize(3);
  }

  @Test
  void aComponentKeepsItsIdWhenOneBeforeItIsRemoved() throws IOException {
    String two = edit(BASE, scene -> scene.get("Hall/Guard").add(new Door()));

    String one =
        edit(two, scene -> scene.get("Hall/Guard").remove(scene.components(Sign.class).get(0)));

    assertThat(linesOnlyIn(one, two)).isEmpty();
    assertThat(idsIn(one)).containsAtLeastElementsIn(idsAdded(BASE, two));
  }

  @Test
  void aNewObjectNeverInheritsTheIdOfADeadOne() throws IOException {
    Consumer<Scene> dig = scene -> scene.get("Yard").spawn("Well");
    String without = edit(BASE, scene -> scene.get("Yard/Well").destroy());

    for (String again : List.of(edit(without, dig), editWithDerivedIds(without, dig))) {
      assertThat(idsAdded(without, again)).hasSize(2);
      assertThat(idsAdded(without, again)).containsNoneIn(idsIn(BASE));
    }
  }

  @Test
  void norDoesItInTheRunThatMadeTheScene() throws IOException {
    game.scenes.useDerivedIds();
    Scene scene = buildBarracks(game);
    Set<Long> seen = idsIn(game.save(scene));

    for (int round = 0; round < 3; round++) {
      scene.get("Yard/Well").destroy();
      String without = game.save(scene);
      scene.get("Yard").spawn("Well");
      Set<Long> added = idsAdded(without, game.save(scene));

      assertThat(added).containsNoneIn(seen);
      seen.addAll(added);
    }
  }

  @Test
  void derivedIdsRepeatAndDifferBetweenDifferentEdits() throws IOException {
    Consumer<Scene> chest = scene -> scene.spawn("Chest").add(new Sign()).text = "gold";
    String ours = editWithDerivedIds(BASE, chest);
    String theirs = editWithDerivedIds(BASE, scene -> scene.spawn("Chest").add(new Sign()));

    assertThat(editWithDerivedIds(BASE, chest)).isEqualTo(ours);
    assertThat(idsAdded(BASE, ours)).containsNoneIn(idsIn(theirs));
  }

  @Test
  void aSceneThatIsSavedWhileItIsBuiltEndsWithTheCanonicalBytes() throws IOException {
    Scene scene = buildBarracks(game);
    Scene keep = game.scenes.create("keep");
    GameObject gate = scene.spawn("Gate");
    gate.add(new Lever()).door = keep.spawn("Door").add(new Door());
    game.save(scene);

    keep.get("Door").get(Door.class).lever = gate.get(Lever.class);
    game.save(keep);
    gate.add(new Sign());
    scene.spawn("Tower");

    assertCanonical(game.save(scene));
    assertCanonical(game.save(keep));
  }

  @Test
  void idsAreKeptFromTheFirstSaveOn() throws IOException {
    Scene scene = buildBarracks(game);
    game.save(scene);

    scene.get("Hall").setName("Mess");

    assertThat(game.save(scene)).isEqualTo(asVersion2(BASE).replace("Hall", "Mess"));
  }

  @Test
  void aCopyGetsIdsOfItsOwn() throws IOException {
    String saved = edit(BASE, scene -> scene.get("Yard").copyTo(scene));

    assertThat(idsIn(saved)).containsAtLeastElementsIn(idsIn(BASE));
    assertThat(idsAdded(BASE, saved)).hasSize(4);
  }

  @Test
  void anObjectTakesOnlyItsLargeIdsToAnotherScene() throws IOException {
    String withChest = edit(BASE, scene -> scene.get("Yard").spawn("Chest"));
    String bare = edit(BASE.replace("barracks", "annex"), scene -> scene.get("Yard").destroy());
    Scene annex = game.load(bare);

    game.load(withChest).get("Yard").moveTo(annex);

    Set<Long> arrived = idsAdded(bare, game.save(annex));
    assertThat(arrived).hasSize(6);
    assertThat(arrived).containsAtLeastElementsIn(idsAdded(BASE, withChest));
    assertThat(arrived).containsNoneIn(idsIn(BASE));
  }

  @Test
  void anObjectThatMeetsItsTwinFromACopiedFileGivesWay() throws IOException {
    String withChest = edit(BASE, scene -> scene.spawn("Chest"));
    Scene annex = game.load(withChest.replace("barracks", "annex"));

    game.load(withChest).get("Chest").moveTo(annex.get("Hall"));

    String saved = game.save(annex);
    assertThat(idsAdded(withChest, saved)).hasSize(2);
    assertThat(linesOnlyIn(withChest.replace("barracks", "annex"), saved)).isEmpty();
  }

  @Test
  void typedIdsStayAndTheFileSaysSo() throws IOException {
    String saved = game.resave(Fixture.sceneWith("sign"));

    assertThat(idsIn(saved)).containsExactly(1L, 2L, 3L, Long.MAX_VALUE);
    assertThat(saved).contains("m_Format: 2");
  }

  @Test
  void randomEditsNeverChangeOrReuseAnId() throws IOException {
    Random random = new Random(15);
    Set<Long> dead = new HashSet<>();
    String text = BASE;
    for (int round = 0; round < 60; round++) {
      Scene scene = game.load(text);
      List<GameObject> objects = scene.objects();
      GameObject object = objects.get(random.nextInt(objects.size()));
      int kind = random.nextInt(objects.size() > 4 && object.children().isEmpty() ? 5 : 4);
      switch (kind) {
        case 0 -> object.spawn("Guard").add(new Sign());
        case 1 -> object.setName("Guard");
        case 2 -> object.moveTo(scene);
        case 3 -> object.add(new Door());
        default -> object.destroy();
      }
      String saved = game.save(scene);
      game.scenes.unload(scene);

      assertThat(idsAdded(saved, text).isEmpty()).isEqualTo(kind < 4);
      assertThat(idsAdded(text, saved)).hasSize(kind == 0 ? 3 : kind == 3 ? 1 : 0);
      assertThat(idsIn(saved).stream().filter(dead::contains)).isEmpty();
      assertThat(edit(saved, same -> {})).isEqualTo(saved);
      dead.addAll(idsAdded(saved, text));
      text = saved;
    }
  }
}
