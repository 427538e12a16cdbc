package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Sign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checking, drawing and mending files. A lever in the hub opens a door in the dungeon. */
final class SceneCheckTest {
  private static final LinkId DOOR = LinkId.of(0, 0xd001);
  private static final LinkId OTHER = LinkId.of(0, 0xd002);

  @TempDir Path folder;
  private final Fixture game = new Fixture();
  private Scene hub;
  private Scene dungeon;
  private Door door;

  @BeforeEach
  void saveScenes() throws IOException {
    hub = game.scenes.create("hub", file("hub"));
    dungeon = game.scenes.create("dungeon", file("dungeon"));
    door = dungeon.spawn("Hall").spawn("Door").add(new Door());
    dungeon.get("Hall").add(new Sign()).text = "Keep out: " + DOOR.toString().substring(1);
    game.scenes.setId(door, DOOR);
    hub.spawn("Lever").add(new Lever()).door = door;
    game.scenes.save(hub, dungeon);
  }

  private Path file(String name) {
    return folder.resolve(name + ".scene");
  }

  private SceneCheck check() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return SceneCheck.of(files.toList());
    }
  }

  private List<String> causes() throws IOException {
    return check().findings().stream().map(Finding::cause).toList();
  }

  private int lineOf(String name, Object text) throws IOException {
    return Fixture.lineOf(Files.readString(file(name)), text.toString());
  }

  private void replace(String name, Object text, Object replacement) throws IOException {
    String before = Files.readString(file(name));
    Files.writeString(file(name), before.replace(text.toString(), replacement.toString()));
  }

  @Test
  void soundFilesHaveNoFindingsEvenIfNamedTwice() throws IOException {
    Path again = folder.resolve(".").resolve("dungeon.scene");

    assertThat(SceneCheck.of(List.of(file("hub"), file("dungeon"), again)).findings()).isEmpty();
  }

  @Test
  void aLinkIntoAMissingSceneIsReportedOnItsLine() throws IOException {
    Files.delete(file("dungeon"));

    assertThat(causes()).containsExactly("missing_scene");
    assertThat(check().findings().get(0).toString())
        .startsWith(
            file("hub")
                + ":"
                + lineOf("hub", DOOR)
                + ": The field \"door\" of \"Lever\" links into scene \"dungeon\", which");
  }

  @Test
  void aLinkToADestroyedTargetIsReported() throws IOException {
    dungeon.get("Hall/Door").destroy();
    game.scenes.save(dungeon);

    assertThat(causes()).containsExactly("missing_target");
    assertThat(check().findings().get(0).line()).isEqualTo(lineOf("hub", DOOR));
  }

  @Test
  void aTargetThatMovedWhileItsHolderWasClosedIsTraced() throws IOException {
    game.scenes.unload(hub);
    Scene crypt = game.scenes.create("crypt", file("crypt"));
    dungeon.get("Hall").moveTo(crypt);
    game.scenes.save(dungeon, crypt);
    assertThat(causes()).isEmpty();

    // Release 1.0 left no forwarding note.
    String text = Files.readString(file("dungeon"));
    Files.writeString(file("dungeon"), text.substring(0, text.indexOf("  m_Moved:")));

    assertThat(causes()).containsExactly("moved_target");
    assertThat(check().findings().get(0).message())
        .contains("in scene \"crypt\", at " + file("crypt") + ":" + lineOf("crypt", DOOR));
  }

  @Test
  void aMalformedFileDoesNotHideTheFaultsOfOthers() throws IOException {
    replace("dungeon", "  m_Name: Door", "<<<<<<< HEAD");

    assertThat(causes()).containsExactly("malformed", "missing_scene").inOrder();
    assertThat(check().findings().get(0).line()).isEqualTo(lineOf("dungeon", "<<<"));
    assertThat(check().findings().get(1).message()).endsWith("Mend the malformed files first.");
  }

  @Test
  void aCopiedSceneGetsNewIdsAndLinksStayWithTheOriginal() throws IOException {
    Files.copy(file("dungeon"), file("crypt"));
    assertThat(causes()).containsExactly("duplicate_scene", "duplicate_scene");

    assertThat(check().renewScene(file("crypt"), "crypt: 2")).isEqualTo(1);

    assertThat(causes()).isEmpty();
    assertThat(SceneCanonicalizer.canonicalize(file("crypt"))).isFalse();
    Scene crypt = game.scenes.load(file("crypt"));
    LinkId id = game.scenes.idOf(crypt.get("Hall/Door").get(Door.class));
    assertThat(Files.readString(file("crypt")))
        .isEqualTo(
            Files.readString(file("dungeon"))
                .replace(DOOR.toString(), id.toString())
                .replace("m_SceneId: dungeon", "m_SceneId: \"crypt: 2\""));
    assertThat(hub.get("Lever").get(Lever.class).door).isSameInstanceAs(door);
  }

  @Test
  void aCopyThatWasRenamedByHandKeepsItsName() throws IOException {
    Files.copy(file("dungeon"), file("crypt"));
    replace("crypt", "m_SceneId: dungeon", "m_SceneId: crypt");
    assertThat(causes()).containsExactly("duplicate_id", "duplicate_id");

    check().renewScene(file("crypt"), null);

    assertThat(causes()).isEmpty();
    assertThat(game.scenes.load(file("crypt")).id()).isEqualTo("crypt");
  }

  @Test
  void anOriginalThatIsLinkedToIsNotTakenForTheCopy() throws IOException {
    Files.copy(file("dungeon"), file("crypt"));
    replace("crypt", "m_SceneId: dungeon", "m_SceneId: crypt");
    SceneCheck check = check();
    int line = lineOf("dungeon", DOOR);

    assertThrows(IllegalArgumentException.class, () -> check.renewObject(file("dungeon"), line));
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> check.renewScene(file("dungeon"), null)))
        .hasMessageThat()
        .contains("the original, which " + file("hub") + ":" + lineOf("hub", DOOR));
    assertThat(causes()).containsExactly("duplicate_id", "duplicate_id");
  }

  @Test
  void aMisspeltListOfLinksIsNotOnlyToBeDeleted() throws IOException {
    replace("hub", "links:", "link:");

    assertThat(check().findings().get(0).message()).contains("Correct its name");
  }

  @Test
  void aCopyKeepsItsLinksIntoOtherScenes() throws IOException {
    Files.copy(file("hub"), file("porch"));

    assertThat(check().renewScene(file("porch"), "porch")).isEqualTo(0);

    assertThat(game.scenes.load(file("porch")).get("Lever").get(Lever.class).door)
        .isSameInstanceAs(door);
  }

  @Test
  void aCopiedObjectGetsNewIdsAndWhatIsUniqueBelowItKeepsItsOwn() throws IOException {
    GameObject copy = dungeon.get("Hall/Door").copyTo(dungeon);
    game.scenes.setId(copy.get(Door.class), OTHER);
    LinkId knob = game.scenes.idOf(copy.spawn("Knob"));
    game.scenes.save(dungeon);
    game.scenes.unload(dungeon);
    int line = lineOf("dungeon", OTHER);
    replace("dungeon", OTHER, DOOR);
    assertThat(check().findings().stream().map(Finding::line)).contains(line);

    assertThat(check().renewObject(file("dungeon"), line)).isEqualTo(1);

    assertThat(causes()).isEmpty();
    Scene mended = game.scenes.load(file("dungeon"));
    assertThat(hub.get("Lever").get(Lever.class).door)
        .isSameInstanceAs(mended.get("Hall/Door").get(Door.class));
    assertThat(game.scenes.idOf(mended.get("Door/Knob"))).isEqualTo(knob);
  }

  @Test
  void anOriginalBelowItsCopyKeepsItsId() throws IOException {
    game.scenes.setId(dungeon.get("Hall").add(new Door()), OTHER);
    game.scenes.save(dungeon);
    game.scenes.unload(dungeon);
    int line = lineOf("dungeon", OTHER);
    replace("dungeon", OTHER, DOOR);

    check().renewObject(file("dungeon"), line);

    assertThat(game.scenes.load(file("dungeon")).get("Hall/Door").get(Door.class))
        .isSameInstanceAs(hub.get("Lever").get(Lever.class).door);
  }

  @Test
  void whatIsNoCopyIsLeftAlone() throws IOException {
    String before = Files.readString(file("dungeon"));
    SceneCheck check = check();
    int line = lineOf("dungeon", DOOR);

    assertThrows(IllegalArgumentException.class, () -> check.renewScene(file("dungeon"), "x"));
    assertThrows(IllegalArgumentException.class, () -> check.renewObject(file("dungeon"), line));
    assertThrows(IllegalArgumentException.class, () -> check.renewObject(file("dungeon"), 1));
    assertThat(Files.readString(file("dungeon"))).isEqualTo(before);
  }

  @Test
  void aCopyCannotTakeASceneIdThatIsInUse() throws IOException {
    Files.copy(file("dungeon"), file("crypt"));
    SceneCheck check = check();

    for (String id : new String[] {null, "hub", " "}) {
      assertThrows(IllegalArgumentException.class, () -> check.renewScene(file("crypt"), id));
    }
    assertThat(Files.mismatch(file("crypt"), file("dungeon"))).isEqualTo(-1);
  }

  @Test
  void aStaleCheckCannotRenewTheOriginalToo() throws IOException {
    Files.copy(file("dungeon"), file("crypt"));
    SceneCheck check = check();
    check.renewScene(file("crypt"), "crypt");

    assertThrows(IllegalStateException.class, () -> check.renewScene(file("dungeon"), "cave"));
    assertThat(causes()).isEmpty();
  }

  @Test
  void aFileThatChangedAfterTheCheckIsLeftAlone() throws IOException {
    Files.copy(file("dungeon"), file("crypt"));
    SceneCheck check = check();
    replace("crypt", DOOR, OTHER);

    assertThat(assertThrows(IOException.class, () -> check.renewScene(file("crypt"), "crypt")))
        .hasMessageThat()
        .contains("has changed since it was checked");
  }

  @Test
  void theGraphCountsLinksAndMarksTheBrokenOnes() throws IOException {
    Scene crypt = game.scenes.create("crypt");
    hub.spawn("Second").add(new Lever()).door = door;
    hub.spawn("Third").add(new Lever()).door = dungeon.spawn("Unsaved").add(new Door());
    hub.spawn("Fourth").add(new Lever()).door = crypt.spawn("Door").add(new Door());
    game.scenes.save(hub);

    assertThat(check().toMermaid())
        .isEqualTo(
            """
            flowchart LR
              s0["crypt (missing)"]
              s1["dungeon"]
              s2["hub"]
              s2 -.->|1 broken| s0
              s2 -->|2| s1
              s2 -.->|1 broken| s1
              style s0 fill:none,stroke-dasharray:4,stroke:#d32f2f,color:#d32f2f
              linkStyle 0 stroke:#d32f2f,color:#d32f2f
              linkStyle 2 stroke:#d32f2f,color:#d32f2f
            """);
  }

  @Test
  void aSceneIdStaysTextInTheGraphAndInMessages() throws IOException {
    replace("hub", "scene: dungeon", "scene: \"Café_1 \\\"]\\n<b>`_x`\"");
    Files.delete(file("dungeon"));

    assertThat(check().toMermaid())
        .contains("  s0[\"Café_1#32;#34;#93;#10;#60;b#62;#96;#95;x#96; (missing)\"]\n");
    assertThat(check().findings().get(0).message()).contains("\"Café_1 \\\"]\\n<b>`_x`\"");
  }
}
