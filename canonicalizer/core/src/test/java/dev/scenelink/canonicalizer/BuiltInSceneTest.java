package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static dev.scenelink.canonicalizer.Texts.canonical;

import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to {@code .scene} files: other spellings of a reference, and kept IDs. */
final class BuiltInSceneTest {
  private static final String ROOTS =
      "--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Format: 1\n";

  private static final String KEPT = ROOTS.replace("m_Format: 1", "m_Format: 2");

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

  private static String afterRenumbering(Path folder, Mode mode, String text) throws IOException {
    Path file = Files.writeString(folder.resolve("a.scene"), text);
    List<Path> paths = List.of(file);
    assertThat(ProjectCanonicalizer.rewrite(paths, mode, (done, total) -> {}).summary())
        .isEqualTo("1 file: 1 unchanged");
    ProjectCanonicalizer.rewrite(paths, mode, (a, b) -> {}, ProjectCanonicalizer.Option.RENUMBER);
    return Files.readString(file);
  }

  @ParameterizedTest
  @EnumSource
  void onlyTheOptionRenumbersKeptIdsAndItRestoresVersionOne(Mode mode, @TempDir Path folder)
      throws IOException {
    assertThat(afterRenumbering(folder, mode, ROOT + KEPT)).isEqualTo(canonical(ROOT + ROOTS));
  }

  @Test
  void whatVersionOneCannotHoldStaysVersionTwo(@TempDir Path folder) throws IOException {
    String row = "  - {object: {fileID: 10}, id: 1}\n";
    String locator = Texts.script(12, 10, "  m_Script: scenelink/locator\n  targets:\n" + row);

    assertThat(afterRenumbering(folder, Mode.GUARDED, ROOT + locator + KEPT))
        .contains("m_Format: 1");
    for (String text : List.of(ROOT + locator + row + KEPT, ROOT + KEPT + "  m_Moved:\n  - a\n")) {
      assertThat(afterRenumbering(folder, Mode.GUARDED, text))
          .isEqualTo(canonical(text.replace("t: 2", "t: 1")).replace("m_Format: 1", "m_Format: 2"));
    }
  }

  @Test
  void aNewerVersionIsNotRenumbered(@TempDir Path folder) throws IOException {
    String text = ROOT + ROOTS.replace("t: 1", "t: 3");

    assertThat(afterRenumbering(folder, Mode.FORCE, text)).isEqualTo(text);
  }
}
