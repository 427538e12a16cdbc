package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command, in a process of its own with a heap of 16 MiB. */
@Timeout(120)
final class JarIT {
  @TempDir Path folder;

  private ProcessBuilder scenelink(String... args) {
    var process = new ProcessBuilder(Run.JAVA.toString(), "-Xmx16m", "-jar", Run.JAR.toString());
    process.command().addAll(List.of(args));
    return process.directory(folder.toFile());
  }

  private Path sparse(String name, long size) throws IOException {
    try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(size);
    }
    return folder.resolve(name);
  }

  @Test
  void itKnowsItsVersionAndCommands() throws Exception {
    assertThat(Run.process(scenelink("--version")).out()).containsMatch("^scenelink \\d+\\.\\d+");
    assertThat(Run.process(scenelink("--help")).out())
        .containsMatch("(?s)canonicalize.*watch.*check.*graph");
  }

  @Test
  void aFilePastTheLimitOrTheHeapIsRefusedAndTheOthersAreDone() throws Exception {
    Path huge = sparse("huge.unity", (512 << 20) + 1);
    sparse("large.unity", 64 << 20);
    Files.writeString(folder.resolve("small.unity"), Samples.MESSY);

    Run run = Run.process(scenelink("canonicalize", "."));

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).containsMatch("huge.unity: failed: .* limit of 512 MiB");
    assertThat(run.err()).containsMatch("large.unity: failed: .* -Xmx");
    assertThat(run.out()).contains("small.unity: rewritten");
    assertThat(Run.process(scenelink("canonicalize", "-").redirectInput(huge.toFile())).err())
        .contains("limit of 512 MiB");
  }

  @Test
  void aSceneTooLargeToCheckIsAnErrorAndNoFinding() throws Exception {
    sparse("large.scene", 64 << 20);

    Run run = Run.process(scenelink("check", "."));

    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).matches("scenelink: .*large.scene: .* -Xmx2g\n");
  }

  @Test
  void anUpdateOfReferencesTakesAProjectLargerThanTheHeap() throws Exception {
    String guid = "guid: " + "a".repeat(32);
    Files.writeString(folder.resolve("door.prefab"), "--- !u!114 &10\nA:\n");
    Files.writeString(folder.resolve("door.prefab.meta"), guid);
    String user =
        Samples.MESSY + "  door: {fileID: 10, " + guid + "}\n  data: " + "0".repeat(400_000);
    for (int i = 0; i < 100; i++) {
      Files.writeString(folder.resolve(i + ".unity"), user);
    }

    assertThat(Run.process(scenelink("canonicalize", "--update-references", ".")).out())
        .endsWith("101 files: 101 rewritten\n");
  }

  @Test
  void aBinaryAssetLargerThanTheHeapIsSearchedToItsEnd() throws Exception {
    Files.writeString(folder.resolve("tree.prefab"), "--- !u!114 &10\nA:\n");
    Files.writeString(folder.resolve("tree.prefab.meta"), "guid: " + "3".repeat(32));
    Files.writeString(sparse("hills.asset", 64 << 20), "3".repeat(16), StandardOpenOption.APPEND);

    assertThat(Run.process(scenelink("canonicalize", ".")).out())
        .contains("left alone: hills.asset refers to it");
  }

  @Test
  void watchRewritesAFileThatIsSaved() throws Exception {
    Path scenes = Files.createDirectory(folder.resolve("scenes"));
    Process watch = scenelink("watch", "scenes").start();
    try {
      BufferedReader lines = watch.inputReader(UTF_8);
      assertThat(lines.readLine()).startsWith("Watching scenes");

      Path hub = Files.writeString(scenes.resolve("hub.unity"), Samples.MESSY);

      assertThat(lines.readLine()).endsWith("hub.unity: rewritten");
      assertThat(Files.readString(hub)).isEqualTo(Samples.CANONICAL);
    } finally {
      watch.destroyForcibly().waitFor();
    }
  }
}
