package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.CANONICAL_ROOT;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static dev.scenelink.canonicalizer.Texts.canonical;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is a reference and what is text, in files however they were saved. */
final class ScannerTest {
  /** In these fields, {@code @} is a reference to the transform and 11, its old ID, is text. */
  static List<String> fields() {
    return List.of(
        "  a: {fileID:\n    @}",
        "  a: { fileID : @ , }",
        "  a: [{fileID: @}, {b: {fileID: @}},\n    {fileID: @}]",
        "  a:\n  - {fileID: @}\n  - - {fileID: @}\n  - b: {fileID: @}",
        "  a:\n    {fileID: @}",
        "  'key: with [all] #sorts': {fileID: @}\n  array[0] size: {fileID: @}",
        "  a: {fileID: 11, guid: " + Texts.GUID + ",\n    type: 3}",
        "  a: {fileID: 11, other: 1}",
        "  a: text {fileID: 11}",
        "  a: a tale that\n    'twas {fileID: 11}\n    - {fileID: 11}\n    b: {fileID: 11}",
        "  a: it's {open and #1",
        "  a: 'it''s {fileID: 11}\n\n  b: {fileID: 11}\n'",
        "  a: \"\\\"\n  b: {fileID: 11} \\\\\"",
        "  a: ['{fileID: 11}', it's, {fileID: @}, \"]\"]",
        "  a: |\n    b: {fileID: 11}\n\n    '",
        "  rows:\n  - text: >-\n      b: {fileID: 11}\n    b: {fileID: @}",
        "  # a: {fileID: 11}\n  a: 1 # {fileID: 11}\n  b: {fileID: @} # {fileID: 11}",
        "  a: [ # {fileID: 11}\n    {fileID: @}]",
        "  a: !tag &anchor {fileID: @}",
        "  a: " + "0123456789abcdef".repeat(5000),
        "  a: " + "[".repeat(100_000) + "{fileID: @}" + "]".repeat(100_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("fields")
  void referencesFollowAndTextStays(String fields) {
    String body = fields + "\n  last: {fileID: @}\n";

    for (String newline : List.of("\n", "\r\n")) {
      assertThat(canonical((ROOT + body.replace("@", "11")).replace("\n", newline)))
          .contains(body.replace("@", "423249860").replace("\n", newline));
    }
  }

  static List<UnaryOperator<String>> editors() {
    return List.of(
        text -> text.replace("\n", "\r\n"),
        text -> "\uFEFF" + text,
        text -> text.replace('\n', '\r'),
        text -> text.replace('\n', '\r').stripTrailing(),
        text -> text.replace("\n", "\r\r\n"),
        text -> text.replaceAll("(&\\d+)", "$1 # note"),
        text -> text.replace("--- ", "---\t ").replace(" &", "  &"),
        text -> " %OTHER directive\n" + text,
        text -> text.replace("\n", "\n\n"),
        text -> text.replace("\n", " \t\r\n"),
        text -> text.replace("\n", "\n   \n"),
        text -> "\n# Café\n" + text,
        text -> text.replace("\n  ", "\n    "),
        String::stripTrailing,
        text -> text.replace("\n", "\r\n").stripTrailing());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("editors")
  void anEditorsHabitsAreKeptAndChangeNoId(UnaryOperator<String> save) {
    assertThat(canonical(save.apply(ROOT))).isEqualTo(save.apply(CANONICAL_ROOT));
  }

  @Test
  void eachLineKeepsItsOwnEnding() {
    UnaryOperator<String> mixed = text -> text.replace(":\n", ":\r\n").stripTrailing();

    assertThat(canonical(mixed.apply(ROOT))).isEqualTo(mixed.apply(CANONICAL_ROOT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", Draft.HEAD})
  void aFileWithNoDocumentsIsUnchanged(String text) {
    assertThat(canonical(text)).isEqualTo(text);
  }

  @Test
  void idsTakeAllSixtyFourBits() {
    String extremes =
        ROOT.replace("10", "-9223372036854775808").replace(" &11", " &9223372036854775806");

    assertThat(canonical(extremes)).isEqualTo(CANONICAL_ROOT);
  }
}
