package dev.scenelink.levels.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.model.LevelException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

final class XmlReaderTest {
  @Test
  void itReadsWhatTheJdkReadsInEveryEncoding() {
    String latin = "<?xml version='1.0' encoding='ISO-8859-1'?><map name='Café'/>";
    String wide = XmlFuzzer.SEEDS.get(1).replace("UTF-8", "UTF-16");

    for (byte[] file :
        List.of(
            XmlFuzzer.SEEDS.get(0).getBytes(UTF_8),
            ("\uFEFF" + XmlFuzzer.SEEDS.get(1)).getBytes(UTF_8),
            latin.getBytes(ISO_8859_1),
            wide.getBytes(UTF_16),
            ("\uFEFF" + wide).getBytes(UTF_16LE))) {
      assertThat(XmlFuzzer.compare(file)).isTrue();
      Xml read = XmlReader.read("a.tmx", file);
      assertThat(read.source().getBytes(read.charset())).isEqualTo(file);
    }
  }

  @Test
  void itAgreesWithTheJdkOnDamagedFiles() {
    Random random = new Random(1);
    String likely = "<>/=\"'&;#! \n\t-?[]a1";
    int agreed = 0;
    for (int run = 0; run < Integer.getInteger("runs", 3000); run++) {
      StringBuilder text = new StringBuilder(XmlFuzzer.SEEDS.get(run % 2));
      for (int edits = random.nextInt(2); edits >= 0; edits--) {
        int at = random.nextInt(text.length());
        String added = String.valueOf(likely.charAt(random.nextInt(likely.length())));
        text.replace(at, at + random.nextInt(3), random.nextBoolean() ? added : "");
      }
      agreed += XmlFuzzer.compare(text.toString().getBytes(UTF_8)) ? 1 : 0;
    }
    assertThat(agreed).isGreaterThan(500);
  }

  /** {@code -Dlevels=FOLDER} names other people's files. */
  @Test
  @EnabledIfSystemProperty(named = "levels", matches = ".+")
  void itAgreesWithTheJdkOnRealFiles() throws IOException {
    try (Stream<Path> all = Files.walk(Path.of(System.getProperty("levels")))) {
      List<Path> files = all.filter(it -> it.toString().matches(".*\\.(tmx|tsx|tx)")).toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        assertWithMessage("%s", file).that(XmlFuzzer.compare(Files.readAllBytes(file))).isTrue();
      }
    }
  }

  @Test
  void aRefusalNamesTheLineAndTheCause() {
    assertThat(refusal("<map>\n<data>1,\n<<<<<<< HEAD\n</data></map>".getBytes(UTF_8)))
        .startsWith("a.tmx:3: The XML is damaged or cut off here (a name should come next).");
    assertThat(refusal("<map>\n<a b='R&D'/></map>".getBytes(UTF_8)))
        .contains("2: The XML is damaged or cut off here (a lone & should be written &amp;)");
    assertThat(refusal("<map>\n\n<a b='Café'/></map>".getBytes(ISO_8859_1)))
        .contains("3: The XML is damaged or cut off here (it is not UTF-8)");
    assertThat(refusal("<map><a/>\0\0\0<a/></map>".getBytes(UTF_8))).contains("a zero byte");
    assertThat(refusal("<map><a>".getBytes(UTF_8))).contains("it ends too soon");
    String crowded = IntStream.range(0, 9999).mapToObj(i -> " a" + i + "=''").collect(joining());
    assertThat(refusal(("<map" + crowded + "/>").getBytes(UTF_8))).contains("should end here");
  }

  @Test
  void theHeadIsReadWithoutTheRestHoweverLongItIs() throws IOException {
    for (int length = 400; length < 600; length++) {
      String name = "é".repeat(length / 2) + "x".repeat(length % 2);
      byte[] file = ("<map name='" + name + "'><" + " ".repeat(9999)).getBytes(UTF_8);
      ByteArrayInputStream in = new ByteArrayInputStream(file);

      assertThat(XmlReader.read("a.tmx", in, true).attribute("name")).isEqualTo(name);
      if (length == 400) {
        assertThat(in.available()).isGreaterThan(9000);
      }
    }
  }

  @Test
  void plainNumbersAreThoseOfTheJdk() {
    Random random = new Random(1);
    for (int run = 0; run < 20_000; run++) {
      long digits = random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(14));
      String text = BigDecimal.valueOf(digits, random.nextInt(14)).toPlainString();

      assertThat(Decimals.plain(text, 0, text.length())).isEqualTo(Double.parseDouble(text));
    }
    for (String other : List.of("", "-", ".", "1e3", "1.2.3", " 1", "1234567890123456")) {
      assertThat(Decimals.plain(other, 0, other.length())).isNaN();
    }
  }

  private static String refusal(byte[] file) {
    return assertThrows(LevelException.class, () -> XmlReader.read("a.tmx", file)).getMessage();
  }
}
