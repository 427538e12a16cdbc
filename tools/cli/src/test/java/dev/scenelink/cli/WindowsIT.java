package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.FileInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command on Windows, where this process plays the other program. */
@EnabledOnOs(OS.WINDOWS)
@Timeout(120)
@SuppressWarnings("try") // Holding a file open is all that these tests do with it.
final class WindowsIT {
  @TempDir Path folder;

  private ProcessBuilder canonicalize(String... args) {
    var process = new ProcessBuilder(Run.JAVA.toString(), "-XX:ActiveProcessorCount=8");
    process.command().addAll(List.of("-jar", Run.JAR.toString(), "canonicalize"));
    process.command().addAll(List.of(args));
    return process.directory(folder.toFile());
  }

  private Path write(String name, String text) throws Exception {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void ofManyScenesOnManyCoresOnlyTheOneThatIsHeldFailsAndItIsNamed() throws Exception {
    for (int i = 0; i < 20; i++) {
      write("Assets/" + i + ".unity", Samples.MESSY + "  data: " + "0".repeat(200_000) + "\n");
      write("Assets/" + i + ".prefab", "--- !u!114 &10\nA:\n");
      write("Assets/" + i + ".prefab.meta", "guid: " + "%032d".formatted(i));
    }
    Path hub = write("Assets/Hub.unity", Samples.MESSY);

    Run run;
    try (InputStream held = new FileInputStream(hub.toFile())) {
      run = Run.process(canonicalize("--json", "Assets"));
    }

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out()).containsMatch("\"Assets/Hub.unity\",\\s+.*failed.*\\s+.*another program");
    assertThat(run.out()).contains("\"rewritten\": 40");
    assertThat(Files.readString(hub)).isEqualTo(Samples.MESSY);
    assertThat(folder.resolve("Assets").toFile().list()).hasLength(61);
  }

  @Test
  void anArgumentThatFitsOtherFilesRewritesNone() throws Exception {
    Path other = write("Assets/L1.unity", Samples.MESSY);

    Run run = Run.process(canonicalize("Assets\\??.unity"));

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains("--stdin-paths");
    assertThat(Files.readString(other)).isEqualTo(Samples.MESSY);
  }

  @Test
  void aNameFromStandardInputIsNoWildcard() throws Exception {
    Path named = write("Assets/关卡.unity", Samples.MESSY);
    Path other = write("Assets/L1.unity", Samples.MESSY);
    Path list = write("list", "Assets/关卡.unity\0");

    Run run = Run.process(canonicalize("--stdin-paths").redirectInput(list.toFile()));

    assertThat(run.code()).isEqualTo(0);
    assertThat(Files.readString(named)).isEqualTo(Samples.CANONICAL);
    assertThat(Files.readString(other)).isEqualTo(Samples.MESSY);
  }
}
