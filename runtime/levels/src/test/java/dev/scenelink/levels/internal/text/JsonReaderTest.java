package dev.scenelink.levels.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.levels.internal.text.JsonFuzzer.SEED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

final class JsonReaderTest {
  @Test
  void itReadsWhatJacksonReadsInEveryEncoding() {
    for (byte[] file :
        List.of(
            SEED.getBytes(UTF_8),
            ("\uFEFF" + SEED).getBytes(UTF_8),
            SEED.getBytes(UTF_16),
            SEED.getBytes(UTF_16BE),
            SEED.getBytes(UTF_16LE),
            ("\uFEFF" + SEED).getBytes(UTF_16LE))) {
      assertThat(JsonFuzzer.compare(file)).isTrue();
    }
  }

  @Test
  void theBufferMayEndAtAnyByte() {
    for (int spaces = 8192 - SEED.getBytes(UTF_8).length; spaces <= 8192; spaces++) {
      assertThat(JsonFuzzer.compare((" ".repeat(spaces) + SEED).getBytes(UTF_8))).isTrue();
    }
  }

  @Test
  void itAgreesWithJacksonOnDamagedFiles() {
    Random random = new Random(1);
    String likely = "{}[]:,\"\\ \r\n\t-+.eEu019at\u00c3\u00a9\u00ed\u00f0\u0080";
    String bytes = new String(SEED.getBytes(UTF_8), ISO_8859_1);
    int agreed = 0;
    for (int run = 0; run < Integer.getInteger("runs", 2000); run++) {
      StringBuilder text = new StringBuilder(bytes);
      for (int edits = random.nextInt(2); edits >= 0; edits--) {
        int at = random.nextInt(text.length());
        String added = String.valueOf(likely.charAt(random.nextInt(likely.length())));
        text.replace(at, at + random.nextInt(3), random.nextBoolean() ? added : "");
      }
      agreed += JsonFuzzer.compare(text.toString().getBytes(ISO_8859_1)) ? 1 : 0;
    }
    assertThat(agreed).isGreaterThan(300);
  }

  /** {@code -Dlevels=FOLDER} names other people's files. */
  @Test
  @EnabledIfSystemProperty(named = "levels", matches = ".+")
  void itAgreesWithJacksonOnRealFiles() throws IOException {
    String kinds = ".*\\.(ldtkl?|tmj|tsj|tj|gltf|world|tiled-project)";
    try (Stream<Path> all = Files.walk(Path.of(System.getProperty("levels")))) {
      List<Path> files = all.filter(it -> it.toString().matches(kinds)).toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        assertWithMessage("%s", file).that(JsonFuzzer.compare(Files.readAllBytes(file))).isTrue();
      }
    }
  }

  @Test
  void aRefusalNamesTheLineAndTheCause() {
    assertThat(refusal("{\n\"a\": [1,\n]}"))
        .contains("a.json:3: The JSON is damaged or cut off here (Unexpected character ']').");
    assertThat(refusal("{\n\"a\": \"Café\"}")).contains("2: The JSON is damaged");
    assertThat(refusal("{\"a\": \"Café\"}")).contains("it is not UTF-8");
    assertThat(refusal("{\"a\": \"maps\\hall\"}")).contains("a lone \\ should be written \\\\");
    assertThat(refusal("{\"a\": \"hall,\n\"b\": 1}")).contains("a text has no closing quote");
    assertThat(refusal("{\"a\": [1, 2")).contains("it ends too soon");
    assertThat(refusal("{\"a\": 1}\n}")).contains("2: The JSON is damaged or cut off here (text");
    assertThat(refusal("{\"a\": " + "1".repeat(1001) + "}")).contains("more than 1000 digits");
  }

  private static String refusal(String latin) {
    return JsonFuzzer.read(latin.getBytes(ISO_8859_1), false).toString();
  }
}
