package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Panel;
import dev.scenelink.scenes.Game.Sign;
import dev.scenelink.scenes.internal.format.SceneDocument;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.yaml.QuickReader;
import dev.scenelink.scenes.internal.yaml.YamlReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The bytes that a save writes, and the spellings of them that load alike. */
final class FormatTest {
  private final Fixture game = new Fixture();

  @Test
  void aSceneIsWrittenAsVersionOneWroteIt() throws IOException {
    assertThat(game.save(Sample.build(game.scenes))).isEqualTo(Sample.frozen());
  }

  @Test
  void theFrozenSampleLoadsWithItsValuesAndLinks() throws IOException {
    Fixture generator = new Fixture();
    generator.save(Sample.build(generator.scenes));
    Scene dungeon = game.load(generator.save(generator.scenes.loaded().get(1)));

    Scene hub = game.load(Sample.frozen());

    Transform cafe = hub.get("Café").transform();
    assertThat(List.of(cafe.position(), cafe.rotation(), cafe.scale()))
        .containsExactly(new Vec3(1, -2.5f, 0.1f), new Quat(0, 1, 0, 0), new Vec3(2, 2, 2))
        .inOrder();
    assertThat(hub.get("Waiter").get(Sign.class).text).isEqualTo("Déjà vu: \"門\"\n");
    assertThat(hub.get("Café/Controls #1").get(Panel.class).doors)
        .containsExactly(hub.get("Café/Door").get(Door.class), dungeon.get("Gate").get(Door.class))
        .inOrder();
    assertThat(hub.warnings()).isEmpty();
    game.manager.assertAllResolved();
  }

  @Test
  void loadingThenSavingChangesNoByteThoughTheTargetsAreAway() throws IOException {
    assertThat(game.save(game.load(Sample.frozen()))).isEqualTo(Sample.frozen());
  }

  @Test
  void aSaveIsCanonical() throws IOException {
    byte[] saved = game.save(Sample.build(game.scenes)).getBytes(UTF_8);

    assertThat(SceneCanonicalizer.canonicalize(saved)).isEqualTo(saved);
  }

  @Test
  void theOrderOfCreationLeavesNoTrace() throws IOException {
    Scene first = game.scenes.create("hub");
    first.spawn("Hall").spawn("Door").add(new Door());
    Fixture other = new Fixture();
    Scene second = other.scenes.create("hub");
    GameObject door = second.spawn("Hatch");
    second.spawn("Scaffolding").destroy();
    door.moveTo(second.spawn("Hall"));
    door.setName("Door");
    door.add(new Door());

    assertThat(other.save(second)).isEqualTo(game.save(first));
  }

  @Test
  void anEmptySceneSurvives() throws IOException {
    Scene again = game.reload(game.scenes.create("void: #1"));

    assertThat(again.id()).isEqualTo("void: #1");
    assertThat(again.objects()).isEmpty();
  }

  @Test
  void aFileLoadsAlikeHoweverAnEditorSavedIt() throws IOException {
    Map<String, UnaryOperator<String>> editors =
        Map.of(
            "CRLF", text -> text.replace("\n", "\r\n"),
            "CR", text -> text.replace("\n", "\r"),
            "BOM", text -> "\uFEFF" + text,
            "blank lines", text -> "\n" + text.replace("\n", "\n\n \n"),
            "trailing spaces", text -> text.replace("\n", "  \n"),
            "trailing tabs", text -> text.replace("\n", "\t\n"),
            "no last newline", String::strip,
            "wider indents", text -> text.replace("\n  ", "\n    "),
            "all of Notepad", text -> "\uFEFF" + text.strip().replace("\n", " \r\n\r\n"));

    for (String editor : editors.keySet()) {
      Scene scene = game.load(editors.get(editor).apply(Sample.frozen()));

      assertWithMessage(editor).that(game.save(scene)).isEqualTo(Sample.frozen());
      game.scenes.unload(scene);
    }
  }

  @Test
  void aHandWrittenFileLoads() throws IOException {
    Scene cellar = game.load(Sample.text("hand-written"));

    Sign sign = cellar.get("Rat's nest").get(Sign.class);
    assertThat(sign.text).isEqualTo("Mind the step");
    assertThat(sign.lines).containsExactly("it's", "é").inOrder();
  }

  @Test
  void whatWeWriteNeedsNoYamlLibraryUnlessItHasAnEscape() throws IOException {
    for (SceneDocument document : SceneText.split(Sample.frozen().getBytes(UTF_8))) {
      assertWithMessage(document.body())
          .that(QuickReader.read(document.body(), 1))
          .isEqualTo(document.body().contains("\\") ? null : YamlReader.read(document.body(), 1));
    }
  }

  @Test
  void aReferenceInQuotesStillLoadsOnceItsFileIsCanonicalized() throws IOException {
    String typed = Fixture.sceneWith("panel", "place: {fileID: \"2\"}");

    GameObject thing = game.load(SceneCanonicalizer.canonicalizeYaml(typed)).get("Thing");

    assertThat(thing.get(Panel.class).place).isSameInstanceAs(thing.transform());
  }
}
