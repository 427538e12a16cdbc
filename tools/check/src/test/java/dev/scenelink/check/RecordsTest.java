package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Game.DOOR;
import static dev.scenelink.check.Game.GATE;
import static dev.scenelink.check.Game.link;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.Finding;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that hold alike for each format that stores link records. */
final class RecordsTest {
  @ParameterizedTest
  @ValueSource(strings = {".scene", ".j3o", ".json"})
  @Retention(RetentionPolicy.RUNTIME)
  @interface InEachFormat {}

  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  @InEachFormat
  void linksCrossFormats(String format) throws IOException {
    game.scene("dungeon" + format, "dungeon", DOOR);
    game.scene("a.scene", "a", null, link("door", "dungeon", DOOR));
    game.scene("b.j3o", "b", null, link("door", "dungeon", DOOR));
    game.scene("c.json", "c", null, link("door", "dungeon", DOOR));

    assertThat(game.check().summary()).isEqualTo("4 scenes: 0 problems");
    assertThat(game.graph(GraphFormat.MERMAID)).containsMatch("(?s)s0 -->.*s1 -->.*s2 -->");
  }

  @InEachFormat
  void aMissingSceneIsReportedWithTheNearest(String format) throws IOException {
    game.scene("dungeon.scene", "dungeon", DOOR);
    game.scene("hub" + format, "hub", null, link("a", "dungon", GATE), link("b", "sky", GATE));

    assertThat(game.causes()).containsExactly("missing_scene", "missing_scene");
    assertThat(game.problems().get(0)).contains("The field \"a\" of \"Thing\"");
    assertThat(game.problems().get(0)).contains("The nearest is \"dungeon\".");
    assertThat(game.problems().get(1)).doesNotContain("nearest");
    assertThat(game.check().passed()).isFalse();
  }

  @InEachFormat
  void aMovedTargetIsTracedToItsFile(String format) throws IOException {
    game.scene("dungeon" + format, "dungeon", GATE);
    game.scene("crypt" + format, "crypt", DOOR);
    game.scene("hub" + format, "hub", null, link("door", "dungeon", DOOR));

    assertThat(game.causes()).containsExactly("moved_target");
    assertThat(game.problems().get(0)).contains("in scene \"crypt\", at crypt" + format);
  }

  @InEachFormat
  void aMissingTargetIsReported(String format) throws IOException {
    game.scene("dungeon" + format, "dungeon", GATE);
    game.scene("hub" + format, "hub", null, link("door", "dungeon", DOOR));

    assertThat(game.causes()).containsExactly("missing_target");
  }

  @InEachFormat
  void copiesAreReportedAtBothPlaces(String format) throws IOException {
    game.scene("a" + format, "dungeon", DOOR);
    game.scene("b" + format, "dungeon", DOOR);
    assertThat(game.causes()).containsExactly("duplicate_scene", "duplicate_scene");

    game.scene("b" + format, "crypt", DOOR);
    assertThat(game.causes()).containsExactly("duplicate_id", "duplicate_id");
  }

  @InEachFormat
  void aLinkIntoANamedInstanceIsFollowedToItsSource(String format) throws IOException {
    SceneInstance red = new SceneInstance("red", List.of("dungeon"));
    LinkAddress door = red.addressOf(LinkAddress.of("dungeon", DOOR));
    game.scene("dungeon" + format, "dungeon", DOOR);
    game.scene(
        "hub" + format,
        "hub",
        null,
        link("good", door.scene(), door.id()),
        link("wrong", "dungeon@blue", door.id()));

    assertThat(game.causes()).containsExactly("missing_target");
    assertThat(game.problems().get(0)).contains("\"wrong\"");
  }

  @InEachFormat
  void aSlotThatIsSpeltInTwoWaysIsFound(String format) throws IOException {
    game.scene(
        "hub" + format, "hub", DOOR, link("doors[1]", "hub", DOOR), link("doors[01]", "hub", DOOR));

    assertThat(game.causes()).containsExactly("malformed");
    assertThat(game.problems().get(0)).containsMatch("doors\\[01]|:18: .* on line 17");
  }

  @InEachFormat
  void oneHighSlotIsSoundAndThreeHundredAreRefused(String format) throws IOException {
    SavedLink[] links =
        IntStream.range(0, 300)
            .mapToObj(i -> link("doors" + i + "[1048575]", "hub", DOOR))
            .toArray(SavedLink[]::new);
    game.scene("hub" + format, "hub", DOOR, links[0]);
    assertThat(game.causes()).isEmpty();

    game.scene("hub" + format, "hub", DOOR, links);
    assertThat(game.causes()).containsExactly("malformed");
    assertThat(game.problems().get(0)).contains("slot");
  }

  @InEachFormat
  void sceneCheckHasTheSameReach(String format) throws IOException {
    Path dungeon = game.scene("dungeon" + format, "dungeon", DOOR);
    Path hub = game.scene("hub.j3o", "hub", null, link("door", "dungeon", DOOR));

    assertThat(SceneCheck.of(List.of(hub, dungeon)).findings()).isEmpty();
    Finding finding = SceneCheck.of(List.of(hub)).findings().get(0);
    assertThat(finding.cause()).isEqualTo("missing_scene");
    assertThat(finding.line()).isEqualTo(1);
  }

  @Test
  void rowsThatAMergeLeftTwiceCountOnce() throws IOException {
    SavedLink door = link("door", "hub", DOOR);
    String row = "{object: {fileID: 10}, id: " + DOOR + "}";
    game.write(
        "hub.scene",
        Game.builtIn("hub", DOOR, door, door)
            .replace("m_Format: 1", "m_Format: 2")
            .replace(row, row + ", " + row));

    assertThat(game.problems()).isEmpty();
  }

  @Test
  void aRecordThatIsDamagedPastKnowingIsStillAnError() throws IOException {
    game.write("hub.json", Game.artemis("hub", "door"));
    game.write("hub.j3o", Game.node("hub", "door"));

    assertThat(game.causes()).containsExactly("malformed", "malformed");
  }
}
