package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.cli.Run.piping;
import static dev.scenelink.cli.Run.scenelink;
import static dev.scenelink.cli.Samples.CANONICAL;
import static dev.scenelink.cli.Samples.CONFLICT;
import static dev.scenelink.cli.Samples.MESSY;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CanonicalizeCommandTest {
  private static final String REFUSAL = "merge conflict marker; resolve the conflict first";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aCheckExitsWithOneUntilTheFilesAreRewritten() throws IOException {
    Path hub = write("hub.unity", MESSY);

    assertThat(scenelink("canonicalize", "--check", folder))
        .isEqualTo(new Run(1, hub + ": would rewrite\n1 file: 1 would rewrite\n", ""));
    assertThat(scenelink("canonicalize", folder))
        .isEqualTo(new Run(0, hub + ": rewritten\n1 file: 1 rewritten\n", ""));
    assertThat(scenelink("canonicalize", "--check", folder))
        .isEqualTo(new Run(0, "1 file: 1 unchanged\n", ""));
    assertThat(Files.readString(hub)).isEqualTo(CANONICAL);
  }

  @Test
  void anErrorOutranksAChange() throws IOException {
    Path bad = write("bad.unity", CONFLICT);
    write("hub.unity", MESSY);

    Run run = scenelink("canonicalize", "--check", folder);

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).isEqualTo(bad + ":5: failed: " + REFUSAL + "\n");
    assertThat(run.out()).endsWith("2 files: 1 would rewrite, 1 failed\n");
  }

  @ParameterizedTest
  @CsvSource({"--, 10, 10", "--force, 594814222, 10", "--update-references, 594814222, 594814222"})
  void theOptionsSayWhatBecomesOfAPrefabInUse(String option, long id, long reference)
      throws IOException {
    String guid = "guid: " + "a".repeat(32);
    Path prefab = write("door.prefab", "--- !u!114 &10\nA:\n");
    write("door.prefab.meta", guid + "\n");
    Path user =
        write("list.asset", "%YAML 1.1\n--- !u!114 &1\nA:\n  a: {fileID: 10, " + guid + "}");

    assertThat(scenelink("canonicalize", option, folder).code()).isEqualTo(0);
    assertThat(Files.readString(prefab)).contains("&" + id + "\n");
    assertThat(Files.readString(user)).contains("{fileID: " + reference + ",");
  }

  @Test
  void aDashIsAFilter() {
    assertThat(piping(MESSY, "canonicalize", "-")).isEqualTo(new Run(0, CANONICAL, ""));
    assertThat(piping(CANONICAL, "canonicalize", "-")).isEqualTo(new Run(0, CANONICAL, ""));
    assertThat(piping(CONFLICT, "canonicalize", "-"))
        .isEqualTo(new Run(2, "", "-:5: failed: " + REFUSAL + "\n"));
    assertThat(piping(MESSY, "canonicalize", "--check", "-").code()).isEqualTo(1);
    assertThat(piping(CANONICAL, "canonicalize", "--check", "-").code()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"A\0B\0", "A\nB", "\uFEFFA \r\n\r\nB\r\n"})
  void pathsCanComeOnStandardInput(String list) throws IOException {
    Path hub = write("the hub.unity", MESSY);
    Path inn = write("inn.unity", MESSY);
    Path other = write("other.unity", MESSY);
    String input =
        list.replace("A", "<a>").replace("B", inn.toString()).replace("<a>", hub.toString());

    assertThat(piping(input, "canonicalize", "--stdin-paths").out())
        .endsWith("2 files: 2 rewritten\n");
    assertThat(Files.readString(other)).isEqualTo(MESSY);
  }

  @Test
  void anArgumentThatJavaTookForAWildcardIsNoticed() {
    String typed = "scenelink.jar canonicalize ??.unity";

    assertThat(Arguments.mayBeWildcards(typed, "canonicalize", "L1.unity")).isTrue();
    assertThat(Arguments.mayBeWildcards("a.jar --tiled-link a?:b", "--tiled-link", "a?:b"))
        .isFalse();
    assertThat(Arguments.mayBeWildcards("a.jar *.unity", "L1.unity")).isFalse();
  }

  @Test
  void noPathsOnStandardInputMeanNoFiles() {
    assertThat(piping("", "canonicalize", "--stdin-paths")).isEqualTo(new Run(0, "0 files\n", ""));
  }

  @Test
  void keptIdsPassTheCheckAndAnOptionRenumbersThem() throws IOException {
    String first = Samples.scene("hub", 'a');
    String kept = first.replace("m_Format: 1", "m_Format: 2");
    Path hub = write("hub.scene", kept);

    assertThat(scenelink("canonicalize", "--check", hub).code()).isEqualTo(0);
    assertThat(scenelink("canonicalize", "--force", hub).code()).isEqualTo(0);
    assertThat(scenelink("canonicalize", "--check", "--renumber", hub).code()).isEqualTo(1);
    assertThat(Files.readString(hub)).isEqualTo(kept);

    assertThat(scenelink("canonicalize", "--renumber", hub).code()).isEqualTo(0);
    assertThat(Files.readString(hub)).isEqualTo(piping(first, "canonicalize", "-").out());
  }

  @Test
  void whileUnityIsOpenOnlyANamedFileIsRewrittenWithAWarning() throws IOException {
    Files.createDirectory(folder.resolve("Assets"));
    Files.createDirectory(folder.resolve("Temp"));
    write("Temp/UnityLockfile", "");
    Path hub = write("Assets/hub.unity", MESSY);
    Path door = write("Assets/door.prefab", MESSY);

    Run run = scenelink("canonicalize", "--json", folder, hub);

    assertThat(Files.readString(hub)).isEqualTo(CANONICAL);
    assertThat(Files.readString(door)).isEqualTo(MESSY);
    assertThat(run.out()).contains("close Unity, or name this file");
    assertThat(run.code()).isEqualTo(0);
    assertThat(run.err()).matches("warning: Unity has .* open; reopen .*\n");
    assertThat(run.out()).containsMatch("\"warnings\": \\[\\s+\"Unity has ");
  }

  private static JsonPrimitive withSlashes(Path file) {
    return new JsonPrimitive(file.toString().replace('\\', '/'));
  }

  /** Scripts read this. Fields may be added; any other change needs a new version. */
  @Test
  void jsonKeepsItsForm() throws IOException {
    JsonPrimitive bad = withSlashes(write("bad.unity", CONFLICT));
    JsonPrimitive hub = withSlashes(write("hub.unity", MESSY));
    String json =
        """
        {
          "version": 1,
          "files": [
            {
              "path": %s,
              "status": "failed",
              "reason": "%s",
              "line": 5
            },
            {
              "path": %s,
              "status": "rewritten"
            }
          ],
          "summary": {
            "rewritten": 1,
            "would_rewrite": 0,
            "unchanged": 0,
            "left_alone": 0,
            "failed": 1
          }
        }
        """;

    assertThat(scenelink("canonicalize", "--json", folder))
        .isEqualTo(new Run(2, json.formatted(bad, REFUSAL, hub), ""));
  }

  @ParameterizedTest
  @CsvSource({
    "--check, Missing required parameter",
    "--force --update-references a, choose one",
    "- a.unity, on its own",
    "--stdin-paths -, on its own",
    "--renumber -, needs a file",
    "--json -, needs --check",
    "-, the input is empty",
    "--check -, the input is empty",
    "@a.unity, @a.unity: failed: no such file"
  })
  void aMistakeIsNamed(String args, String message) {
    Run run = scenelink((Object[]) ("canonicalize " + args).split(" ", -1));

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
