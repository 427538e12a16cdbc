package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.scenes.Game.Door;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Files that were saved before a class changed. A test swaps one component id for another to play
 * the change.
 */
final class ClassChangesTest {
  @SceneComponent("single")
  static class Single {
    @CrossSceneReference Door doors;
  }

  @SceneComponent("listed")
  static class Listed {
    @CrossSceneReference List<Door> doors = new ArrayList<>();
  }

  @SceneComponent("paired")
  static class Paired {
    final Door[] doors = new Door[2];
  }

  enum State {
    SHUT,
    @Formerly("AJAR")
    OPEN
  }

  @SceneComponent("hatch")
  static class Hatch {
    @Formerly("position")
    State state = State.SHUT;
  }

  private final Fixture game = new Fixture();
  private final Scene hub = game.scenes.create("hub");
  private final GameObject lever = hub.spawn("Lever");

  private Scene reloadAs(Scene scene, String oldId, String newId) throws IOException {
    String text = game.save(scene);
    game.scenes.unload(scene);
    return game.load(text.replace("m_Script: " + oldId, "m_Script: " + newId));
  }

  private static Door door(Scene scene, String name) {
    return scene.get(name).get(Door.class);
  }

  @Test
  void aSingleReferenceBecomesSlotZero() throws IOException {
    lever.add(new Single()).doors = hub.spawn("A").add(new Door());

    Scene listed = reloadAs(hub, "single", "listed");

    assertThat(listed.get("Lever").get(Listed.class).doors).containsExactly(door(listed, "A"));
    assertThat(listed.warnings()).isEmpty();
  }

  @Test
  void anEmptyFieldBecomesAnEmptyListAndBack() throws IOException {
    lever.add(new Single());

    Scene listed = reloadAs(hub, "single", "listed");
    assertThat(listed.get("Lever").get(Listed.class).doors).isEmpty();

    assertThat(reloadAs(listed, "listed", "single").get("Lever").get(Single.class).doors).isNull();
  }

  @Test
  void aSingleReferenceGoesIntoAFinalArray() throws IOException {
    lever.add(new Single()).doors = hub.spawn("A").add(new Door());

    Scene paired = reloadAs(hub, "single", "paired");

    assertThat(paired.get("Lever").get(Paired.class).doors)
        .isEqualTo(new Door[] {door(paired, "A"), null});
  }

  @Test
  void slotsWithNoPlaceAreReportedAndKeptUntilTheListComesBack() throws IOException {
    lever.add(new Listed()).doors =
        Arrays.asList(hub.spawn("A").add(new Door()), null, hub.spawn("C").add(new Door()));

    Scene single = reloadAs(hub, "listed", "single");
    assertThat(single.get("Lever").get(Single.class).doors).isSameInstanceAs(door(single, "A"));
    assertThat(single.warnings()).hasSize(1);
    assertThat(single.warnings().get(0)).contains("has no place for \"doors[2]\"");

    Scene listed = reloadAs(game.reload(single), "single", "listed");
    assertThat(listed.get("Lever").get(Listed.class).doors)
        .containsExactly(door(listed, "A"), null, door(listed, "C"))
        .inOrder();
    assertThat(listed.warnings()).isEmpty();
  }

  @Test
  void aListOfSomethingElseIsNoReference() {
    String text = Fixture.sceneWith("single", "doors: [{fileID: 0}, 7]");

    assertThat(assertThrows(SceneFormatException.class, () -> game.read(text)).reason())
        .contains("Write a reference");
  }

  @Test
  void aFieldAndAConstantLoadUnderTheirEarlierNamesAndAreSavedUnderTheNew() throws IOException {
    Scene scene = game.load(Fixture.sceneWith("hatch", "position: AJAR"));

    assertThat(scene.get("Thing").get(Hatch.class).state).isEqualTo(State.OPEN);
    assertThat(scene.warnings()).isEmpty();
    assertThat(game.save(scene)).contains("  m_Script: hatch\n  state: OPEN\n---");
  }
}
