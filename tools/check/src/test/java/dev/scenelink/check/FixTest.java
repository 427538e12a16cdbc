package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Game.DOOR;
import static dev.scenelink.check.Game.GATE;
import static dev.scenelink.check.Game.link;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.jme3.export.binary.BinaryImporter;
import com.jme3.scene.Node;
import dev.scenelink.check.RecordsTest.InEachFormat;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A door has moved from the dungeon to the crypt, and the hub's lever still names the dungeon. */
final class FixTest {
  private static final LinkId RANDOM = LinkId.parse("7be1c0de5a1e4f0a9c3d2b1a0f9e8d7c");

  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  private static ForwardingNote note(String from, String to) {
    return new ForwardingNote(LinkAddress.of(from, DOOR), LinkAddress.of(to, DOOR));
  }

  private void moveTheDoor(String format) throws IOException {
    game.noted("dungeon" + format, "dungeon", GATE, note("dungeon", "crypt"));
    game.noted("crypt" + format, "crypt", DOOR, note("dungeon", "crypt"));
    game.scene(
        "hub" + format, "hub", null, link("door", "dungeon", DOOR), link("gate", "dungeon", GATE));
  }

  private List<String> fix() throws IOException {
    return game.check().fixAndDropNotes().stream()
        .map(file -> file.getFileName().toString().split("\\.", -1)[0])
        .toList();
  }

  private String textOf(String name) throws IOException {
    return new String(Files.readAllBytes(game.folder.resolve(name)), UTF_8);
  }

  @InEachFormat
  void aFixLeavesTheNotesForLinksThatItCannotSee(String format) throws IOException {
    moveTheDoor(format);

    assertThat(game.check().fix()).containsExactly(game.folder.resolve("hub" + format));

    assertThat(game.problems()).isEmpty();
    game.scene("branch" + format, "branch", null, link("door", "dungeon", DOOR));
    assertThat(game.causes()).containsExactly("forwarded");
  }

  @InEachFormat
  void holdersAreRewrittenAndNotesDropped(String format) throws IOException {
    moveTheDoor(format);
    assertThat(game.causes()).containsExactly("forwarded");
    assertThat(game.check().passed()).isTrue();

    assertThat(fix()).containsExactly("crypt", "dungeon", "hub").inOrder();

    assertThat(game.problems()).isEmpty();
    assertThat(game.graph(GraphFormat.DOT))
        .contains("s2 -> s0 [label=\"1\"];\n  s2 -> s1 [label=\"1\"]");
    assertThat(textOf("dungeon" + format) + textOf("crypt" + format))
        .doesNotContainMatch("(?i)moved|notes");
    assertThat(fix()).isEmpty();
  }

  @InEachFormat
  void aChainOfNotesIsFollowedAndARetiredIdIsKept(String format) throws IOException {
    moveTheDoor(format);
    LinkAddress dead = LinkAddress.of("crypt", RANDOM);
    game.noted(
        "crypt" + format, "crypt", null, note("crypt", "vault"), new ForwardingNote(dead, dead));
    game.scene("vault.scene", "vault", DOOR);

    fix();

    assertThat(game.problems()).isEmpty();
    assertThat(textOf("hub" + format)).contains("vault");
    assertThat(textOf("crypt" + format)).contains(RANDOM.toString());
    assertThat(textOf("crypt" + format)).doesNotContain("vault");
  }

  @InEachFormat
  void notesStayWhileAFileCannotBeRead(String format) throws IOException {
    moveTheDoor(format);
    game.write("inn.j3o", "version https://git-lfs.github.com/spec/v1\n");
    assertThat(fix()).containsExactly("hub");

    Files.delete(game.folder.resolve("inn.j3o"));
    game.write("inn.scene", "<<<<<<< HEAD\n");
    assertThat(fix()).isEmpty();
  }

  @Test
  void aNoteStaysIfItsOtherSceneWasNotChecked() throws IOException {
    moveTheDoor(".scene");
    Files.delete(game.folder.resolve("crypt.scene"));

    assertThat(game.problems().get(0))
        .contains("whose note forwards it to scene \"crypt\", which none");
    assertThat(fix()).isEmpty();
  }

  @Test
  void aNoteStaysForALinkIntoAnInstance() throws IOException {
    moveTheDoor(".scene");
    LinkAddress door =
        new SceneInstance("red", List.of("dungeon")).addressOf(LinkAddress.of("dungeon", DOOR));
    game.scene("inn.scene", "inn", null, link("door", door.scene(), door.id()));

    assertThat(fix()).containsExactly("hub");
    assertThat(game.problems()).isEmpty();
  }

  @Test
  void notesThatFormACycleLeadNowhere() throws IOException {
    moveTheDoor(".scene");
    game.noted("crypt.scene", "crypt", null, note("crypt", "dungeon"));

    assertThat(game.causes()).containsExactly("missing_target");
    assertThat(fix()).isEmpty();
  }

  @Test
  void theNoteOfTheNewSceneIsEnoughOnceTheOldOneIsDeleted() throws IOException {
    game.noted("crypt.scene", "crypt", DOOR, note("dungeon", "crypt"));
    game.scene("hub.scene", "hub", null, link("door", "dungeon", DOOR));

    assertThat(fix()).containsExactly("hub");
    assertThat(game.problems()).isEmpty();
  }

  @InEachFormat
  void withNoNoteOnlyAnIdThatNothingElseCouldHaveIsFollowed(String format) throws IOException {
    game.scene("dungeon.scene", "dungeon", null);
    game.scene("crypt.scene", "crypt", RANDOM);
    game.scene("vault.scene", "vault", DOOR);
    game.scene(
        "hub" + format,
        "hub",
        null,
        link("counted", "dungeon", DOOR),
        link("random", "dungeon", RANDOM),
        link("unchecked", "sky", RANDOM));
    assertThat(game.problems().get(1)).endsWith("Run scenelink check --fix.");

    assertThat(fix()).containsExactly("hub");

    assertThat(game.causes()).containsExactly("moved_target", "moved_target");
    assertThat(game.problems().toString()).doesNotContainMatch("random|--fix");
  }

  @Test
  void aFailedWriteLeavesEveryNote() throws IOException {
    moveTheDoor(".scene");
    Check check = game.check();
    game.write("hub.scene", "<<<<<<< HEAD\n");

    assertThrows(IOException.class, check::fixAndDropNotes);

    assertThat(textOf("dungeon.scene")).contains("m_Moved");
  }

  @Test
  void theEngineReadsAFixedFileWithAllElseAsItWas() throws IOException {
    moveTheDoor(".scene");
    String old =
        new LinkRecord("", RANDOM, List.of(link("door", "dungeon", DOOR)))
            .withAliases(List.of(LinkId.of(1, 1)))
            .toText();
    Node hub = Game.node("hub", old);
    hub.setUserData("scenelink.moved", note("hub", "crypt").toText());
    // The exporter stores this text and the equal record as one object.
    hub.setUserData("motto", old);
    hub.getChild(0).move(1, 2, 3);
    Files.delete(game.folder.resolve("hub.scene"));
    Path file = game.write("hub.j3o", hub);

    fix();

    Node read = (Node) BinaryImporter.getInstance().load(file.toFile());
    assertThat(read.getUserDataKeys()).containsExactly("scenelink.scene", "motto");
    assertThat(read.<String>getUserData("motto")).isEqualTo(old);
    assertThat(read.getChild(0).<String>getUserData("scenelink.record"))
        .isEqualTo(old.replace("dungeon", "crypt"));
    assertThat(read.getChild(0).getLocalTranslation())
        .isEqualTo(hub.getChild(0).getLocalTranslation());
  }

  @Test
  void aSaveOfArtemisKeepsItsValues() throws IOException {
    moveTheDoor(".json");
    String values = "\"seed\": 9007199254740993, \"name\": \"Café \\\"1\\\"\", \"pull\"";
    game.write("hub.json", textOf("hub.json").replace("\"pull\"", values));

    fix();

    assertThat(textOf("hub.json").replaceAll("\\s+", " ")).contains(values + ": 0.5");
  }
}
