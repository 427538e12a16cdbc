package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.EditedScene.Thing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SceneDiffTest {
  private static String level(Consumer<EditedScene> edit) {
    EditedScene scene = new EditedScene(false);
    Thing room = scene.add(scene.root, 10, "Room");
    scene.add(scene.root, 20, "Yard").x = 5;
    scene.add(room, 30, "Guard").x = 1;
    scene.add(room, 40, "Guard").x = 2;
    scene.add(room, 50, "Door").instance = true;
    edit.accept(scene);
    return scene.text();
  }

  /** Returns the lines for an edit, which must be the same if both versions are renumbered. */
  private static List<String> diff(Consumer<EditedScene> edit) {
    List<String> lines = diff(level(scene -> {}), level(edit), AssetNames.none());
    assertThat(
            diff(
                Texts.canonical(level(scene -> {})),
                Texts.canonical(level(edit)),
                AssetNames.none()))
        .isEqualTo(lines);
    return lines;
  }

  private static List<String> diff(String old, String now, AssetNames names) {
    return SceneDiff.between(old.getBytes(UTF_8), now.getBytes(UTF_8), names).stream()
        .map(Change::toString)
        .toList();
  }

  @Test
  void aFieldIsNamedWithItsObjectAndComponent() {
    assertThat(diff(s -> s.get(40).points = 7))
        .containsExactly("~ Room/Guard[2] (Script 01234567) points: 0 -> 7");
    assertThat(diff(s -> s.get(20).target = s.get(30)))
        .containsExactly("~ Yard (Script 01234567) target: None -> Room/Guard[1] (Transform)");
    assertThat(diff(s -> s.get(20).tags.add("wet")))
        .containsExactly("+ Yard (Script 01234567) tags[0]: wet");
    assertThat(diff(s -> s.get(50).points = 3)).containsExactly("+ Room/Door (part 114) points: 3");
  }

  @Test
  void aRenameAMoveAndAReorderingAreOneLineEach() {
    assertThat(diff(s -> s.get(10).name = "Hall")).containsExactly("> Hall: renamed from Room");
    assertThat(diff(s -> s.get(50).name = "Gate"))
        .containsExactly("> Room/Gate: renamed from Door");
    assertThat(diff(s -> s.get(10).moveTo(s.get(20))))
        .containsExactly("> Yard/Room: moved from Room");
    assertThat(diff(s -> s.get(10).moveTo(s.root)))
        .containsExactly("> Scene children: reordered, [Room, Yard] -> [Yard, Room]");
  }

  @Test
  void whatComesOrGoesWithAnObjectIsNotListedAgain() {
    assertThat(diff(s -> s.delete(s.get(10))))
        .containsExactly("- Room: Script 01234567, 3 objects below it");
    assertThat(diff(s -> s.delete(s.get(30)))).containsExactly("- Room/Guard[1]: Script 01234567");
    assertThat(diff(s -> s.get(20).scripted = false)).containsExactly("- Yard (Script 01234567)");
    assertThat(diff(s -> s.add(s.add(s.get(20), 60, "Well"), 70, "Rope")))
        .containsExactly("+ Yard/Well: Script 01234567, 1 object below it");
  }

  @Test
  void aPrefabsNewIdsAreFlagged() {
    assertThat(diff(Texts.ROOT, Texts.CANONICAL_ROOT, AssetNames.none()))
        .containsExactly(
            "! Root: file ID 11 -> 423249860 and 1 more, which breaks references from other files");
  }

  @Test
  void lineEndingsAreNoChangeAndANamesControlCharactersStayText() {
    assertThat(diff(Texts.ROOT, "\uFEFF" + Texts.ROOT.replace("\n", " \r\n"), AssetNames.none()))
        .isEmpty();
    assertThat(diff(Texts.ROOT, Texts.ROOT.replace("Root", "\"a\\n\\e[0m\""), AssetNames.none()))
        .containsExactly("> a\\n\\u001b[0m: renamed from Root");
  }

  @Test
  void aProjectGivesTheNamesOfItsScriptsAndOfItsPrefabsParts(@TempDir Path project)
      throws IOException {
    Path assets = Files.createDirectories(project.resolve("Assets"));
    String script = "f".repeat(32);
    Files.writeString(
        assets.resolve("Health.cs.meta"), "fileFormatVersion: 2\nguid: " + script + "\n");
    Files.writeString(
        assets.resolve("Door.prefab.meta"), "fileFormatVersion: 2\nguid: " + Texts.GUID + "\n");
    Files.writeString(
        assets.resolve("Door.prefab"),
        Texts.ROOT
            + Texts.object(20, "Knob", 11, "")
            + Texts.script(
                114, 20, "  m_Script: {fileID: 11500000, guid: " + script + ", type: 3}\n"));

    assertThat(
            diff(
                level(s -> {}),
                level(s -> s.get(50).points = 3),
                AssetNames.around(assets.resolve("Hub.unity"))))
        .containsExactly("+ Room/Door (Knob: Health) points: 3");
  }
}
