package dev.scenelink.canonicalizer.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.MalformedSceneException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FramingTest {
  private static final String TEXT =
      """
      %YAML 1.1
      --- !u!1 &10 # the winch
      GameObject:
        m_Name: Café

      ---\t!u!4  &-11 stripped
      Transform: {
      --- !u!114 &10""";

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void documentsHaveTheirHeadersLinesAndBodies(String newline) {
    assertThat(Framing.split(("\uFEFF" + TEXT.replace("\n", newline)).getBytes(UTF_8)))
        .containsExactly(
            new Frame(1, 10, false, 2, "GameObject:\n  m_Name: Café\n\n"),
            new Frame(4, -11, true, 6, "Transform: {\n"),
            new Frame(114, 10, false, 8, ""))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"<<<<<<< HEAD", "--- !u!1", "--- !u!1 &0", "--- !u!1&5"})
  void aFaultIsRefusedWithItsLine(String fault) {
    byte[] text = (TEXT + "\r" + fault).getBytes(UTF_8);

    assertThat(assertThrows(MalformedSceneException.class, () -> Framing.split(text)).line())
        .isEqualTo(9);
  }
}
