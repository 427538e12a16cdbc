package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Follower;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A file from another version of the game loses nothing by being loaded and saved. */
final class UnknownTest {
  private final Fixture game = new Fixture();

  /** The frozen sample, as a game reads it that has no class for one component. */
  private static String without(String componentId) throws IOException {
    return Sample.frozen().replace("m_Script: " + componentId + "\n", "m_Script: old\n");
  }

  @Test
  void anyComponentIsWrittenBackWithItsLinksAndTheReferencesToIt() throws IOException {
    for (String id : List.of("door", "lever", "panel", "sign", "numbers", "body", "follower")) {
      Scene scene = game.load(without(id));

      assertThat(scene.components(UnknownComponent.class).get(0).id()).isEqualTo("old");
      assertWithMessage(id).that(game.save(scene)).isEqualTo(without(id));
      game.scenes.unload(scene);
    }
  }

  @Test
  void whatIsUnknownIsReportedWithItsLine() throws IOException {
    String text = Sample.text("hand-written");

    List<String> warnings = game.read(text).warnings();

    assertThat(warnings).hasSize(4);
    assertThat(warnings.get(2))
        .startsWith(
            "test.scene:"
                + Fixture.lineOf(text, "trap")
                + ": No class has @SceneComponent(\"trap\")");
    assertThat(warnings.get(3))
        .startsWith(
            "test.scene:"
                + Fixture.lineOf(text, "colour")
                + ": dev.scenelink.scenes.Game$Sign has no field \"colour\"");
  }

  @Test
  void valuesKeepTheirSpelling() throws IOException {
    String saved = game.save(game.load(Sample.text("hand-written")));

    assertThat(saved)
        .contains(
            """
              model: {fileID: 7, guid: 00ff}
              delays: [1.50, ~, 0x10]
              note: "{fileID: 4} is\\nonly text here\\n"
            """);
    assertThat(saved).contains("  m_Layer: 3\n");
    assertThat(saved).contains("  m_Author: Zoë\n");
  }

  @Test
  void textThatIsMarkupOutsideBracketsIsQuoted() throws IOException {
    for (String mark : List.of("-", "?")) {
      String text = Sample.text("hand-written").replace("m_Children: []}", "a: " + mark + "}");

      assertThat(new Fixture().resave(text)).contains("  a: \"" + mark + "\"\n");
    }
  }

  @Test
  void aFieldKeepsItsPlaceAlsoInsideAValue() throws IOException {
    String text =
        Sample.frozen()
            .replace("  open: true\n", "  hinge: left\n  open: true\n")
            .replace("{x: 0, y: 0}", "{x: 0, drag: 0.50, y: 0}");

    assertThat(game.save(game.load(text))).isEqualTo(text);
  }

  @Test
  void referencesFollowTheirObjectsWhenFileIdsChange() throws IOException {
    Scene scene = game.load(without("follower"));
    scene.get("Café").setName("Bistro");
    scene.get("Bistro/Door").moveTo(scene);

    Scene known = game.read(game.save(scene).replace("m_Script: old", "m_Script: follower"));

    Follower follower = known.get("Waiter").get(Follower.class);
    assertThat(follower.leader).isSameInstanceAs(known.get("Bistro"));
    assertThat(follower.stop.door).isSameInstanceAs(known.get("Door").get(Door.class));
  }

  @Test
  void aReferenceToADestroyedObjectBecomesNull() throws IOException {
    Scene scene = game.load(without("follower"));
    scene.get("Café").destroy();

    assertThat(game.save(scene)).contains("  leader: {fileID: 0}\n");
  }

  @Test
  void aCopyHasItsOwnUnknownComponentsAndFields() throws IOException {
    Scene scene = game.load(Sample.text("hand-written"));
    GameObject original = scene.roots().get(0);
    original.copyTo(scene);
    String before = game.save(scene);
    original.destroy();

    assertThat(before.split("m_Script: trap", -1)).hasLength(3);
    assertThat(Fixture.renumbered(game.save(scene)))
        .isEqualTo(Fixture.renumbered(new Fixture().resave(Sample.text("hand-written"))));
  }

  @Test
  void anUnknownComponentCanBeDropped() throws IOException {
    Scene scene = game.load(without("door"));
    GameObject door = scene.get("Café/Door");

    door.remove(door.get(UnknownComponent.class));

    assertThat(game.save(scene)).doesNotContainMatch("m_Script: old|scenelink/locator");
  }

  @Test
  void aClassThatAFileMerelyNamesIsNotMade() throws IOException {
    Scene scene = game.read(Fixture.sceneWith("java.util.ArrayList"));

    assertThat(scene.get("Thing").components().get(0)).isInstanceOf(UnknownComponent.class);
  }
}
