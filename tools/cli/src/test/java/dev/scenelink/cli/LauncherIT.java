package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked as a user would, and the launcher in it for this system. */
@Timeout(120)
final class LauncherIT {
  private static final boolean WINDOWS = OS.WINDOWS.isCurrentOs();
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

  @TempDir static Path user;
  private static Path home;

  @TempDir Path folder;
  private Path launcher = home.resolve(WINDOWS ? "bin/scenelink.bat" : "bin/scenelink");
  private Path cache = user.resolve("the cache");

  @BeforeAll
  static void unpack() throws IOException {
    home = user.resolve("Program Files (x86)");
    Path archive = onlyFile(Path.of("target"), ".zip");
    try (FileSystem zip =
            FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path file = home.resolve(entry.subpath(1, entry.getNameCount()).toString());
        Files.createDirectories(file.getParent());
        Files.write(file, Files.readAllBytes(entry));
        if (!WINDOWS) {
          Files.setPosixFilePermissions(file, Files.getPosixFilePermissions(entry));
        }
      }
    }
  }

  private static Path onlyFile(Path parent, String extension) throws IOException {
    try (Stream<Path> files = Files.list(parent)) {
      List<Path> found = files.filter(file -> file.toString().endsWith(extension)).toList();
      assertThat(found).hasSize(1);
      return found.get(0);
    }
  }

  private Run launch(Map<String, String> variables, String... args) throws Exception {
    ProcessBuilder process = new ProcessBuilder(launcher.toString()).directory(folder.toFile());
    process.command().addAll(List.of(args));
    process.environment().put("JAVA_HOME", JAVA_HOME.toString());
    process.environment().put(WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME", cache.toString());
    // Windows ignores the case of a variable's name, and this map does not.
    process
        .environment()
        .keySet()
        .removeIf(name -> variables.containsKey(name.toUpperCase(Locale.ROOT)));
    process.environment().putAll(variables);
    return Run.process(process);
  }

  private void assertCanonicalizes(Map<String, String> variables) throws Exception {
    Files.writeString(folder.resolve("the hub!.unity"), Samples.MESSY);

    assertThat(launch(variables, "canonicalize", "--check", "the hub!.unity"))
        .isEqualTo(new Run(1, "the hub!.unity: would rewrite\n1 file: 1 would rewrite\n", ""));
  }

  @Test
  void argumentsOutputAndTheExitCodePassThrough() throws Exception {
    assertCanonicalizes(Map.of());
  }

  @Test
  void classesComeFromAnArchive() throws Exception {
    assumeTrue(System.getProperty("java.vm.info").contains("sharing"));

    String log = launch(Map.of("SCENELINK_OPTS", "-verbose:class"), "--version").out();

    assertThat(log.lines().filter(line -> line.contains(".cli.SceneLink ")).toList().toString())
        .contains("source: shared objects file");
  }

  @Test
  void onlyARunOnAFolderGetsTheOptimizingCompiler() throws Exception {
    Map<String, String> flags = Map.of("SCENELINK_OPTS", "-XX:+PrintCommandLineFlags");

    assertThat(launch(flags, "canonicalize", "a.unity").out()).contains("TieredStopAtLevel=1");
    assertThat(launch(flags, "canonicalize", "--check", ".").out()).doesNotContain("TieredStopAt");
  }

  @Test
  void aDamagedArchiveChangesNothing() throws Exception {
    assertCanonicalizes(Map.of());
    Path name = cache.relativize(onlyFile(cache.resolve("scenelink"), ".jsa"));
    cache = folder;
    Files.createDirectories(cache.resolve(name).getParent());
    Files.writeString(cache.resolve(name), "damaged ".repeat(1000));

    assertCanonicalizes(Map.of());
  }

  @Test
  void itNeedsNeitherACacheNorJavaHome() throws Exception {
    cache = Files.createFile(folder.resolve("not a folder"));
    String path = JAVA_HOME.resolve("bin") + File.pathSeparator + System.getenv("PATH");

    assertCanonicalizes(Map.of("JAVA_HOME", "", "PATH", path));
  }

  @Test
  void aMissingJavaIsNamed() throws Exception {
    Run run = launch(Map.of("JAVA_HOME", folder.toString()), "--version");

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains("set JAVA_HOME to Java 17 or later");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToTheLauncherWorksAndJavaIsToldWhereItLeads() throws Exception {
    Path script = launcher.toRealPath();
    launcher =
        Files.createSymbolicLink(user.resolve("sl"), home.getFileName().resolve("bin/scenelink"));

    Run run = launch(Map.of("SCENELINK_OPTS", "-XshowSettings:properties"), "--version");

    assertThat(run.out()).startsWith("scenelink ");
    assertThat(run.err()).contains("scenelink.launcher = " + script + "\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void bashCompletesCommandsAndOptions() throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/bin/bash")));
    String script =
        """
        source share/bash-completion/completions/scenelink
        complete_line() {
          COMP_LINE=$1 COMP_WORDS=($1)
          COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
          _complete_scenelink
          echo "${COMPREPLY[*]}"
        }
        complete_line 'scenelink can'
        complete_line 'scenelink canonicalize --upd'
        complete_line 'scenelink canonicalize --li'
        complete_line 'scenelink diff --j'
        complete_line 'scenelink merge --th'
        complete_line 'scenelink git i'
        """;

    Run run = Run.process(new ProcessBuilder("/bin/bash", "-c", script).directory(home.toFile()));

    assertThat(run.out())
        .isEqualTo("canonicalize\n--update-references\n--like\n--json\n--theirs\ninstall\n");
  }
}
