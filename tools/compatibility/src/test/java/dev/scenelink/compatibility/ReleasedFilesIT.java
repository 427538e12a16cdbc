package dev.scenelink.compatibility;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the release's own jars write, today's jars open whole. */
@Tag("slow")
class ReleasedFilesIT {
  private static final Path CASTLE = Path.of("src/test/driver/Castle.java").toAbsolutePath();
  private static final String BUILT_IN = "dev.scenelink.contract.BuiltInScenesTest";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "engines/contract, " + BUILT_IN,
    "engines/jme3, dev.scenelink.jme3.Jme3ContractTest",
    "engines/ashley, dev.scenelink.ashley.ContractTest$ToEntities",
    "engines/ashley, dev.scenelink.ashley.ContractTest$ToPooledComponents",
    "engines/artemis, dev.scenelink.artemis.ContractTest$EntityFields",
    "engines/artemis, dev.scenelink.artemis.ContractTest$IntFields"
  })
  void scenesKeepTheirLinksWhenOpenedAndSavedAgain(String module, String game) throws IOException {
    castle(ClassPaths.release(), module, game, "save").succeeds();

    for (int run = 0; run < 2; run++) {
      assertThat(castle(ClassPaths.today(), module, game, "open").succeeds())
          .contains("Every link holds");
    }
  }

  @Test
  void aLostLinkIsSeen() throws IOException {
    castle(ClassPaths.release(), "engines/contract", BUILT_IN, "save").succeeds();
    Path hub = folder.resolve("hub.scene");
    Files.writeString(
        hub,
        Files.readString(hub)
            .replace("dungeon", "cellar")
            .replaceAll("[0-9a-f]{32}", "1".repeat(32)));

    assertThat(castle(ClassPaths.today(), "engines/contract", BUILT_IN, "open").fails())
        .contains("A link is lost");
  }

  @Test
  void theJsonReportIsTheSame() throws IOException {
    Files.writeString(folder.resolve("a.unity"), "--- !u!1 &7\nGameObject:\n  m_Name: Inn\n");
    Files.writeString(folder.resolve("b.unity"), "--- !u!1 &7\nGameObject:\n<<<<<<< ours\n");
    String released = report(List.of(Release.file("tools/cli/target/scenelink.jar")));

    assertThat(released).contains("would_rewrite");
    assertThat(JsonParser.parseString(report(ClassPaths.today())))
        .isEqualTo(JsonParser.parseString(released));
  }

  private String report(List<Path> jars) throws IOException {
    return Program.java(
            folder, jars, "dev.scenelink.cli.SceneLink", "canonicalize", "--check", "--json", ".")
        .fails();
  }

  private Program castle(List<Path> jars, String module, String game, String action)
      throws IOException {
    List<Path> classPath =
        ClassPaths.with(jars, module + "/target/test-classes", "engines/contract/target/classes");
    return Program.java(folder, classPath, CASTLE, game, action);
  }
}
