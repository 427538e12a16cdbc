package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class GitAttributesTest {
  /** The lines after the comment and the three that claim the scenes. */
  private static List<String> exceptions(String folder, String rules) {
    List<String> lines = new GitAttributes(false).read(folder, rules).after("").lines().toList();
    return lines.subList(4, lines.size() - 1);
  }

  @Test
  void otherDriversAndOtherFilesNeedNoLine() {
    assertThat(exceptions("", "* text=auto\r\n*.png binary\r\n*.unity merge=unityyamlmerge\r\n"))
        .isEmpty();
  }

  @Test
  void whatIsBinaryOrInLfsStaysSoUntilALaterRuleTakesItBack() {
    String rules =
        """
        [attr]lfs filter=lfs diff=lfs merge=lfs -text
        Big/*.[uU]nity lfs
        "Old maps/**" binary
        Big/Hub.unity !filter merge=unityyamlmerge
        """;

    assertThat(exceptions("", rules))
        .containsExactly(
            "Big/*.unity diff=lfs merge=lfs",
            "Old[[:space:]]maps/**/*.scene -diff -merge",
            "Old[[:space:]]maps/**/*.unity -diff -merge",
            "Old[[:space:]]maps/**/*.prefab -diff -merge",
            "Big/Hub.unity merge=scenelink")
        .inOrder();
  }

  @Test
  void aRuleInAFolderAppliesOnlyThere() {
    assertThat(exceptions("Art[1]/", "*.prefab -merge\n/Hub.unity -diff\n"))
        .containsExactly("/Art\\[1]/**/*.prefab -merge", "/Art\\[1]/Hub.unity -diff");
  }

  @Test
  void theClonesOwnRulesAreKept() {
    assertThat(GitAttributes.withoutOurs(new GitAttributes(true).after("*.txt text")))
        .isEqualTo("*.txt text\n");
  }
}
