package dev.scenelink.runtime.internal.state;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.internal.state.Things.Chest;
import dev.scenelink.runtime.internal.state.Things.Item;
import dev.scenelink.runtime.internal.state.Things.Metal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("NullAway")
class ValueTextTest {
  private final Chest chest = new Chest();
  private final Random random = new Random(23);

  /** Each field's name and text, as version 2 of the progress has them. */
  private static List<String[]> frozen() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/frozen/saved-values-2.txt")).stream()
        .map(line -> line.split(" ", 2))
        .toList();
  }

  @Test
  void theFrozenSampleIsReadAndWrittenTheSame() throws IOException {
    for (String[] field : frozen()) {
      assertThat(Things.apply(chest, field[0], field[1])).isNull();
      assertThat(Things.text(chest, field[0])).isEqualTo(field[1]);
    }

    assertThat(
            List.of(chest.open, chest.knocks, chest.letter, chest.weight, chest.worth, chest.metal))
        .containsExactly(true, Integer.MIN_VALUE, (char) 0x20ac, 1.5f, -0.1, Metal.GOLD)
        .inOrder();
    assertThat(chest.label).isEqualTo("12 +,\"\\\n" + (char) 0xe9 + (char) 0xd83d + "'#");
    assertThat(chest.place.x).isNaN();
    assertThat(chest.speed.y).isEqualTo(Float.MIN_VALUE);
    assertThat(chest.items).containsExactly(new Item("", 1), null).inOrder();
    assertThat(chest.grid).isEqualTo(new float[][] {{1, 2}, {}, null});
  }

  @Test
  void anyStringAndAnyNumberComesBackExactly() {
    for (int i = 0; i < 500; i++) {
      int[] units = random.ints(random.nextInt(12), 0, i % 2 == 0 ? 0x80 : 0x10000).toArray();
      chest.items.clear();
      chest.items.add(new Item(new String(units, 0, units.length), random.nextInt()));
      chest.weight = Float.intBitsToFloat(random.nextInt() << random.nextInt(32));
      chest.worth = Double.longBitsToDouble(random.nextLong() << random.nextInt(64));
      Chest copy = new Chest();

      for (String field : List.of("items", "weight", "worth")) {
        String text = Things.text(chest, field);
        assertThat(text).matches("[!-~&&[^\"\\\\]]+");
        assertThat(Things.apply(copy, field, text)).isNull();
      }

      assertThat(List.of(copy.items, copy.weight, copy.worth))
          .isEqualTo(List.of(chest.items, chest.weight, chest.worth));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-",
        "+1",
        "TT",
        "1.5",
        "f",
        "f123456789",
        "'a b",
        "'%4",
        "'~00g0",
        "#",
        "[",
        "[1,]",
        "[,1]",
        "{x}",
        "{x=1,x=2}",
        "{=1}",
        "9223372036854775808"
      })
  void damageIsNamed(String text) {
    assertThat(SavedClass.damage(text)).contains("at its character");
  }

  @Test
  void aDamagedTextIsAppliedWholeOrNotAtAll() throws IOException {
    List<String[]> samples = frozen();
    String alphabet = "NTFfd'#[]{},=%~+-019x ";
    for (int i = 0; i < 5000; i++) {
      String[] sample = samples.get(random.nextInt(samples.size()));
      int at = random.nextInt(sample[1].length());
      char slip = alphabet.charAt(random.nextInt(alphabet.length()));
      String text =
          new StringBuilder(sample[1])
              .replace(at, at + random.nextInt(3), i % 3 == 0 ? "" : "" + slip)
              .toString();
      String before = Things.text(chest, sample[0]);

      String why = Things.apply(chest, sample[0], text);

      if (why == null) {
        assertWithMessage(text).that(SavedClass.damage(text)).isNull();
      } else {
        assertWithMessage(text).that(why).doesNotContain("Exception");
        assertWithMessage(text).that(Things.text(chest, sample[0])).isEqualTo(before);
      }
    }
  }

  @Test
  void nestingAndLengthHaveLimits() {
    assertThat(SavedClass.damage("[".repeat(64) + "]".repeat(64))).isNull();
    assertThat(SavedClass.damage("[".repeat(100_000))).contains("more than 64 deep");
    assertThat(SavedClass.damage("'".repeat(TextParser.MAX_LENGTH + 1)))
        .contains("16777216 characters");

    chest.label = String.valueOf((char) 0x20ac).repeat(TextParser.MAX_LENGTH / 5 + 1);

    assertThat(assertThrows(LinkException.class, () -> Things.text(chest, "label")))
        .hasMessageThat()
        .contains("Chest.label takes more than 16777216 characters");
  }
}
