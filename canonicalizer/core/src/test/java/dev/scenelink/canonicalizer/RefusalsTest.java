package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static dev.scenelink.canonicalizer.Texts.object;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

final class RefusalsTest {
  /** {@link Texts#ROOT} has nine lines. */
  static List<Arguments> refusals() {
    StringBuilder deep = new StringBuilder(ROOT);
    for (int id = 12; id < 12 + 2 * 1024; id += 2) {
      deep.append(object(id, "Level", id - 1, ""));
    }
    return List.of(
        arguments("invalid UTF-8", 5, ROOT.replace("Root", "Café").getBytes(ISO_8859_1)),
        arguments("UTF-16", 0, ("\uFEFF" + ROOT).getBytes(UTF_16LE)),
        refusal("binary Unity asset", 0, "\0\0\0\1\0\0\0\0\0\0\0\26"),
        refusal("Git LFS pointer", 0, "version https://git-lfs.github.com/spec/v1\nsize 12\n"),
        refusal("not Unity's text format", 1, "{\"scene\": 1}\n"),
        refusal("indented with a tab", 10, ROOT + "\ta: {fileID: 10}\n"),
        refusal("merge conflict", 10, ROOT + "<<<<<<< HEAD\n  a: 1\n=======\n>>>>>>> theirs\n"),
        refusal("merge conflict", 11, ROOT + "  a: 'text\n<<<<<<< HEAD\n    more'\n"),
        refusal("merge conflict", 1, "<<<<<<< HEAD\n" + ROOT),
        refusal("malformed header", 10, ROOT + "--- !u!1\n"),
        refusal("malformed header", 10, ROOT + "--- !u!1 &5 striped\n"),
        refusal("malformed header", 10, ROOT + "--- !u!-1 &5\n"),
        refusal("ID is 0", 10, ROOT + "--- !u!1 &0\n"),
        refusal("beyond 64 bits", 10, ROOT + "--- !u!1 &9223372036854775808\n"),
        refusal("repeated from line 6", 10, ROOT + "--- !u!1 &11\n"),
        refusal("a quote opens here", 10, ROOT + "  a: 'text\n--- !u!1 &5\n  b: '\n"),
        refusal("a mapping opens here", 10, ROOT + "  a: {fileID: 10,\n"),
        refusal("a list opens here", 10, ROOT + "  a: [[1]"),
        refusal("parent cycle", 4, object(10, "A", 21, "") + object(20, "B", 11, "")),
        refusal("more than 1,024 levels", 7174, deep.toString()),
        refusal("two transforms", 10, ROOT + "--- !u!224 &5\nA:\n  m_GameObject: {fileID: 10}\n"));
  }

  private static Arguments refusal(String cause, int line, String text) {
    return arguments(cause, line, text.getBytes(UTF_8));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refusals")
  void namesTheCauseAndTheLine(String cause, int line, byte[] text) {
    MalformedSceneException refusal =
        assertThrows(MalformedSceneException.class, () -> SceneCanonicalizer.canonicalize(text));

    assertThat(refusal.reason()).contains(cause);
    assertThat(refusal.line()).isEqualTo(line);
  }
}
