package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static dev.scenelink.canonicalizer.Texts.canonical;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to {@code .scene} files: other spellings of a reference, and kept IDs. */
final class BuiltInSceneTest {
  private static final String ROOTS =
      "--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Format: 1\n";

  /** The transform's ID is 11 in the input, and must take the place of each {@code @}. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "  a: {fileID: \"@\"}",
        "  a: [{ fileID : '@', }]",
        "  a:\n    fileID: @",
        "  a:\n    fileID :\n      '@' # note\n  # note",
        "  a:\n  - fileID: @\n  - b:\n      fileID: \"@\"\n    c: {fileID: @}",
        "  a:\n    fileID: 11\n    b: 1\n  c:\n    b:\n    - 1\n    fileID: 11",
        "  fileID: 11\n  a: {b: 1, fileID: 11}\n  c: [{fileID: x, d: [1]}, {e: [], fileID: 11}]",
        "  a: {\"fileID\": 11}\n  b:\n    'fileID': 11\n  c: [fileID, 11]",
        "  a: |\n    fileID: 11"
      })
  void everySpellingOfAReferenceFollowsAndOtherValuesStay(String fields) {
    String once = canonical(ROOT + fields.replace("@", "11") + "\n" + ROOTS);

    assertThat(once).contains(fields.replace("@", "423249860") + "\n");
    assertThat(canonical(once)).isEqualTo(once);
  }

  @Test
  void aPlusSignGoesWithTheOldNumber() {
    assertThat(canonical(ROOT + "  a: {fileID: +11}\n" + ROOTS)).contains("a: {fileID: 423249860}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "  a: {fileID: \"\\x311\"}",
        "  a: {fileID: ١١}",
        "  a: {? fileID : 11}",
        "  a: [1, fileID: 11]",
        "  a:\n  - ? fileID\n    : 11",
        "  a:\n    fileID: >-\n      11"
      })
  void aReferenceThatCannotBeFollowedIsRefusedButIsDataInAFileOfUnitys(String fields) {
    String text = ROOT + fields + "\n";

    assertThat(SceneCanonicalizer.tryCanonicalizeYaml(text + ROOTS).error())
        .contains("write it as {fileID:");
    assertThat(canonical(text)).contains(fields);
  }

  @Test
  void inAFileOfUnitysAMappingWithoutBracesIsAScriptsData() {
    assertThat(canonical(ROOT + "  a:\n    fileID: 11\n")).contains("fileID: 11\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"m_Format: 2", "'m_Format' : \"2\"", "m_Format: # now\n    3"})
  void aSceneThatKeepsItsIdsIsCanonicalAsItIs(String version) {
    String text = ROOT + ROOTS.replace("m_Format: 1", version);

    assertThat(canonical(text)).isEqualTo(text);
  }

  @Test
  void aCommentIsNoVersion() {
    assertThat(canonical(ROOT + ROOTS.replace("  m_", "  # m_Format: 2\n  m_")))
        .contains("&423249860");
  }
}
