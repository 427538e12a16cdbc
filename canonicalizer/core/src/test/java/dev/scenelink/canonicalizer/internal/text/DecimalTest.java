package dev.scenelink.canonicalizer.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Random;
import org.junit.jupiter.api.Test;

final class DecimalTest {
  private static void assertSpelledAsJavaDoes(long number) {
    byte[] text = new byte[Decimal.length(number)];

    assertThat(Decimal.write(number, text, 0)).isEqualTo(text.length);
    assertThat(new String(text, US_ASCII)).isEqualTo(Long.toString(number));
    assertThat(Decimal.parse(text, 0, Decimal.end(text, 0))).isEqualTo(number);
  }

  @Test
  void numbersOfEveryLengthAreWrittenAndReadBack() {
    assertSpelledAsJavaDoes(Long.MIN_VALUE);
    assertSpelledAsJavaDoes(Long.MAX_VALUE);
    for (long power = 1, digits = 1; digits <= 19; power *= 10, digits++) {
      assertSpelledAsJavaDoes(power - 1);
      assertSpelledAsJavaDoes(-power);
    }
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      assertSpelledAsJavaDoes(random.nextLong() >> random.nextInt(64));
    }
  }
}
