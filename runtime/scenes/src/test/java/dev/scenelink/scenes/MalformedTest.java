package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.OpenScenes;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each refusal names its file, line and cause. */
final class MalformedTest {
  private static final String SIGN = Fixture.sceneWith("sign", "text: hello");

  @TempDir Path folder;
  private final Fixture game = new Fixture();

  private void assertRefused(String text, String onLineWith, String reason) {
    assertRefused(text.getBytes(UTF_8), Fixture.lineOf(text, onLineWith), reason);
  }

  private void assertRefused(byte[] bytes, int line, String reason) {
    SceneFormatException refusal = assertThrows(SceneFormatException.class, () -> game.read(bytes));

    assertThat(refusal.reason()).contains(reason);
    assertThat(refusal).hasMessageThat().startsWith("test.scene:" + line + ": ");
    assertThat(refusal.line()).isEqualTo(line);
  }

  private void assertFieldRefused(String component, String field, String reason) {
    assertRefused(Fixture.sceneWith(component, field), field, reason);
  }

  @Test
  void whatIsNoSceneFileIsNamed() {
    assertRefused(new byte[0], 1, "no SceneRoots");
    assertRefused("{\"json\": 1}", "json", "before the first document");
    assertRefused("version https://git-lfs.github.com/spec/v1\n", "version", "Git LFS pointer");
    assertRefused(SIGN.replace("  m_Format: 1\n", ""), "!u!166", "not a SceneLink scene");
    assertRefused(SIGN + "<<<<<<< HEAD\n", "<<<", "merge conflict");
  }

  @Test
  void anotherEncodingIsNotMisread() {
    String text = SIGN.replace("hello", "café");

    assertRefused(
        text.getBytes(ISO_8859_1), Fixture.lineOf(text, "café"), "Save the file as UTF-8");
    assertRefused(text.getBytes(UTF_16), 1, "Save the file as UTF-8");
  }

  @Test
  void aNewerVersionIsRefusedByNameBeforeAnythingElseInIt() {
    String text = SIGN.replace("m_Format: 1", "m_Format: 3").replace("!u!114", "!u!999");

    assertRefused(text, "m_Format", "format version 3, and this SceneLink reads up to version 2");
  }

  @Test
  void badHeadersAreRefused() {
    for (String header :
        List.of("--- !u!114", "--- !u!114 &0", "--- !u!114 &9999999999999999999")) {
      assertRefused(SIGN.replace("--- !u!114 &3", header), header, "not a document's header");
    }
    assertRefused(SIGN.replace("114 &3", "114 &2"), "114 &2", "has the file ID 2 too");
    assertRefused(SIGN.replace("114 &3", "23 &3"), "23 &3", "no class 23");
  }

  @Test
  void badYamlIsRefused() {
    assertFieldRefused("sign", "text: \"open", "not valid YAML");
    assertFieldRefused("sign", "lines: [a, b", "not valid YAML");
    assertFieldRefused("sign", "text: a: b", "not valid YAML");
    assertFieldRefused("sign", "text: \u0007", "U+0007");
    assertFieldRefused("sign", "text: !!java.io.File x", "no anchors, aliases or tags");
    assertFieldRefused("sign", "lines: &a [*a]", "no anchors, aliases or tags");
    assertRefused(SIGN + "\tlines: []\n", "lines", "not valid YAML");
    assertRefused(SIGN + "  text: again\n", "again", "\"text\" is given twice");
  }

  @Test
  void aValueOfTheWrongKindIsRefused() {
    assertFieldRefused("numbers", "count: many", "Found \"many\". Write a whole number");
    assertFieldRefused("numbers", "tiny: 128", "from -128 to 127");
    assertFieldRefused("numbers", "speed: 1,5", "a number such as 1.5");
    assertFieldRefused("numbers", "speed: 1e39", "fits a float");
    assertFieldRefused("numbers", "flag: 1", "true or false");
    assertFieldRefused("numbers", "mood: GLAD", "one of [CALM, NULL, ANGRY]");
    assertFieldRefused("numbers", "weights: 1", "a list");
    assertFieldRefused("body", "velocity: {x: 1,5, y: 2}", "decimals with a point");
    assertFieldRefused("body", "ammo: [1, 2, 3]", "its final array has 2");
    assertFieldRefused("wolf", "age: -1", "no wolf is that young");
  }

  @Test
  void aBadReferenceIsRefused() {
    assertFieldRefused("follower", "leader: {fileID: 77}", "No document has the file ID 77");
    assertFieldRefused(
        "follower", "door: {fileID: 1}", "Make it refer to a " + Door.class.getName());
    assertFieldRefused("follower", "leader: Thing", "a reference");
  }

  @Test
  void aHierarchyAtOddsWithItselfIsRefused() {
    String transform = "Transform:\n";

    assertRefused(
        SIGN.replace("  - component: {fileID: 3}\n", ""), "114 &3", "not part of the scene");
    assertRefused(
        SIGN.replace(transform, transform + "  m_Children: [{fileID: 2}]\n"),
        "m_Children",
        "has claimed this Transform already");
    assertRefused(
        SIGN.replace(transform, transform + "  m_Father: {fileID: 2}\n"),
        "m_Father",
        "disagrees with line 8");
  }

  @Test
  void aBadRecordIsRefused() {
    String row = "{object: {fileID: 1}, id: " + LinkId.of(1, 2) + "}";

    assertFieldRefused(
        "scenelink/locator", "targets: [{object: {fileID: 1}, id: 12}]", "32 hexadecimal digits");
    assertFieldRefused("scenelink/locator", "targets: [" + row + ", " + row + "]", "an ID already");
    assertFieldRefused("scenelink/resolver", "links: [{holder: {fileID: 1}}]", "field is missing");
  }

  @Test
  void twoSpellingsOfOneSlotAreRefusedWithBothLines() {
    String row = "- {holder: {fileID: 1}, field: \"doors[%s]\", scene: b, id: %s}";
    String text =
        Fixture.sceneWith(
            "scenelink/resolver",
            "links:",
            row.formatted("1", LinkId.of(1, 2)),
            row.formatted("01", LinkId.of(1, 3)));

    for (String each : List.of(text, text.replace("m_Format: 1", "m_Format: 2"))) {
      assertRefused(
          each, "doors[01]", "has a link already, on line " + Fixture.lineOf(each, "doors[1]"));
    }
  }

  @Test
  void aMisspeltResolverIsNotTakenForAnUnknownComponent() {
    for (String id : List.of("sceneLink/resolver", "scenelink/resolvers")) {
      assertRefused(
          Fixture.sceneWith(id, "links: []"), id, "Write scenelink/locator or scenelink/resolver");
    }
  }

  @Test
  void aFaultInALongListHasItsOwnLine() {
    String text =
        Fixture.sceneWith(
            "numbers", "weights:", "- 1\n".repeat(300) + "- x\n" + "- 2\n".repeat(300));

    assertRefused(text, "- x", "Found \"x\"");
    assertRefused(text.replace("- 1\n", "- 1\n\n"), "- x", "Found \"x\"");
  }

  @Test
  void aFileThatIsCutShortAnywhereIsRefused() throws IOException {
    String whole = Sample.frozen().strip();

    for (int length = whole.length() - 1; length >= 0; length -= length > 3000 ? 1 : 7) {
      String cut = whole.substring(0, length);
      assertThrows(SceneFormatException.class, () -> game.read(cut), cut);
    }
  }

  @Test
  void aRefusedFileLeavesNothingLoaded() throws IOException {
    Scene dungeon = game.scenes.create("dungeon");
    Door door = dungeon.spawn("Door").add(new Door());
    Scene hub = game.scenes.create("hub");
    Lever lever = hub.spawn("Lever").add(new Lever());
    lever.door = door;
    dungeon.spawn("Counter").add(new Numbers());
    game.save(hub);
    String text = game.save(dungeon);
    game.scenes.unload(dungeon);
    Path file = Files.writeString(folder.resolve("a.scene"), text.replace("big: 0", "big: x"));

    assertThat(assertThrows(SceneFormatException.class, () -> game.scenes.load(file)))
        .hasMessageThat()
        .startsWith(file + ":" + Fixture.lineOf(text, "big: 0") + ": ");

    assertThat(game.scenes.loaded()).containsExactly(hub);
    assertThat(lever.door).isNull();
    assertThat(OpenScenes.isOpen(file)).isFalse();
    assertThat(game.load(text).get("Door").get(Door.class)).isSameInstanceAs(lever.door);
  }
}
