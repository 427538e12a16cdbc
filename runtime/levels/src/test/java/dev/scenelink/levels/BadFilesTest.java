package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class BadFilesTest {
  private final Assets assets = new Assets();

  @Test
  void aFileThatIsCutOffAnywhereIsRefusedByName() {
    LevelFuzzer.samples()
        .forEach(
            (file, whole) -> {
              for (int length = 0; length < whole.length - 1; length += 7) {
                Assets cut = LevelFuzzer.with(file, Arrays.copyOf(whole, length));
                assertThat(
                        assertThrows(LevelException.class, () -> LevelFuzzer.readAll(cut, file))
                            .file())
                    .isEqualTo(file);
              }
            });
  }

  @Test
  void randomDamageIsRefusedOrRead() {
    Random random = new Random(1);
    byte[] likely = "\"{}[],:<>/=#.-019 n\n".getBytes(UTF_8);
    List<byte[]> seeds = LevelFuzzer.seeds();
    for (int run = 0; run < 1500; run++) {
      byte[] input = seeds.get(run % seeds.size()).clone();
      for (int edits = random.nextInt(3); edits >= 0; edits--) {
        input[1 + random.nextInt(input.length - 1)] = likely[random.nextInt(likely.length)];
      }
      LevelFuzzer.fuzzerTestOneInput(input);
    }
  }

  @Test
  void lineEndsAndByteOrderMarksChangeNothing() {
    assets.map("dungeon.tmx", "");
    for (String file : List.of("hub.tmx", "hub.tmj")) {
      String text = file.endsWith("x") ? Castle.TMX : Castle.TMJ;
      String clean = summary(assets.put(file, text).read(file));

      assertThat(summary(assets.put(file, "\uFEFF" + text.replace("\n", "\r\n")).read(file)))
          .isEqualTo(clean);
      assertThat(
              summary(
                  assets.put(file, text.replace("UTF-8", "UTF-16").getBytes(UTF_16)).read(file)))
          .isEqualTo(clean);
    }
  }

  private static String summary(LevelContent level) {
    LevelObject first = level.objects().get(0);
    return level.root().get("music") + " " + first.line() + " " + first.references();
  }

  @Test
  void commonAccidentsAreNamed() {
    assets.put("a.tmx", "").put("b.tmj", "version https://git-lfs.github.com/spec/v1\n");
    assets.put("c.tmj", "{\n\"layers\": [\n<<<<<<< HEAD\n").put("d.tmx", "<tileset/>");
    assets.map("e.tmx", "<object id='1' x='1,5'/>");

    assertThat(assets.refusal("a")).isEqualTo("a.tmx: It is empty. Save it again from the editor.");
    assertThat(assets.refusal("b")).contains("git lfs pull");
    assertThat(assets.refusal("c"))
        .isEqualTo(
            "c.tmj:3: The JSON is damaged or cut off here (Unexpected character '<'). Settle any"
                + " merge conflict, or save the file again from the editor.");
    assertThat(assets.refusal("d")).startsWith("d.tmx:1: It is no Tiled map.");
    assertThat(assets.refusal("e"))
        .startsWith("e.tmx:2: \"x\" should be a number, and is \"1,5\".");
    assertThat(assets.refusal("ee")).contains("There is no level \"ee\". The nearest is \"e\".");
  }

  @Test
  void aMissingTemplateAndACycleOfTemplatesAreRefused() {
    assets.map("hub.tmx", "<object id='4' template='a.tx'/>");
    assertThat(assets.refusal("hub"))
        .startsWith("hub.tmx:2: The template a.tx of the object with the id 4 is missing.");

    assets.put("a.tx", "<template><object template='b.tx'/></template>");
    assets.put("b.tx", "<template><object template='./a.tx'/></template>");
    assertThat(assets.refusal("hub"))
        .startsWith("b.tx:1: Templates form a cycle: a.tx, b.tx, a.tx.");
  }

  @Test
  void aWorldNamesItsBadPattern() {
    assets.map("x".repeat(60) + ".tmx", "");
    assets.put("a.world", "{\"patterns\": [{\"regexp\": \"(x*x*x*x*x*x*x*)(y)\"}]}");
    assertThat(assets.refusal("x")).contains("The regexp takes too long");
  }

  @Test
  void nothingThatAFileNamesIsFetched(@TempDir Path folder) throws IOException {
    String dtd = Files.writeString(folder.resolve("map.dtd"), "This is no DTD.").toUri().toString();
    assets.put(
        "old.tmx", "<!DOCTYPE map SYSTEM '" + dtd + "'><map><tileset source='" + dtd + "'/></map>");
    assets.put("a.tmx", "<!DOCTYPE map [<!ENTITY e SYSTEM '" + dtd + "'>]><map>&e;</map>");
    assets.put("b.tmx", "<!DOCTYPE map [<!ENTITY e 'text'>]><map>&e;</map>");

    assertThat(assets.read("old").warnings()).hasSize(1);
    assertThat(assets.opened.toString()).doesNotContain("map.dtd");
    assertThat(assets.refusal("a")).contains("declares the XML entity \"e\"");
    assertThat(assets.refusal("b")).contains("declares the XML entity \"e\"");
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    assets.put("a.tmx", "<map>" + "<group>".repeat(100_000));
    assets.put("b.tmj", "{\"layers\": " + "[".repeat(100_000));
    assets.put("c.tmj", "{\"data\": " + "[".repeat(100_000));

    assertThat(assets.refusal("a")).contains("nested more than 64 deep");
    assertThat(assets.refusal("b")).contains("nested more than 64 deep");
    assertThat(assets.refusal("c")).contains("nesting depth");
  }

  @Test
  void aClassThatContainsItselfIsRefused() {
    assets.map("hub.tmx", "<object id='1' type='A'/>");
    assets.put(
        "game.tiled-project",
        """
        {"propertyTypes": [{"name": "A", "type": "class", "useAs": ["object", "property"],
          "members": [{"name": "a", "type": "class", "propertyType": "A"}]}]}
        """);

    assertThat(assets.refusal("hub")).startsWith("hub.tmx:2: The class \"A\" contains itself");
  }

  @Test
  void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
    File huge = folder.resolve("huge.ldtk").toFile();
    try (var file = new java.io.RandomAccessFile(huge, "rw")) {
      file.setLength(Limits.BYTES + 1);
    }

    assertThat(assertThrows(LevelException.class, () -> LevelProject.open(huge)).reason())
        .startsWith("It has more than 256 MiB");
  }
}
