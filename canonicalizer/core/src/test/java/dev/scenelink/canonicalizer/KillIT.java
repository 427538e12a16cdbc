package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileStamp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills a real process while it replaces files. Give {@code -Dkills=500} for more. */
final class KillIT {
  @TempDir Path folder;

  /** The process that is killed. */
  static final class Victim {
    private Victim() {}

    public static void main(String[] args) {
      ProjectCanonicalizer.rewrite(List.of(Path.of(args[0])), Mode.valueOf(args[1]), (a, b) -> {});
    }
  }

  private DraftProject newProject(String name) throws IOException {
    DraftProject project = new DraftProject(folder.resolve(name), 1);
    File door = project.add("Door.prefab");
    for (int i = 0; i < 30; i++) {
      File user = project.add(i + (i % 2 == 0 ? ".prefab" : ".unity"));
      user.nest(door);
      user.script.line("  data: " + "0".repeat(100_000));
    }
    project.save();
    return project;
  }

  @ParameterizedTest
  @EnumSource(names = {"FORCE", "UPDATE_REFERENCES"})
  void eachFileIsOldOrNewAndTheNextRunFinishes(Mode mode) throws Exception {
    DraftProject undisturbed = newProject("undisturbed");
    Map<String, String> before = undisturbed.snapshot();
    undisturbed.rewrite(mode);
    Map<String, String> after = undisturbed.snapshot();
    Random random = new Random(1);
    int partlyReplaced = 0;

    for (int kill = 0; kill < Integer.getInteger("kills", 10); kill++) {
      DraftProject project = newProject("kill " + kill);
      killPartWay(project, mode, random);

      Map<String, String> left = projectFiles(project);
      assertThat(left.keySet()).isEqualTo(before.keySet());
      left.forEach((name, text) -> assertThat(text).isAnyOf(before.get(name), after.get(name)));
      partlyReplaced += left.equals(before) || left.equals(after) ? 0 : 1;
      project.rewrite(mode);
      assertThat(projectFiles(project)).isEqualTo(after);
    }

    assertThat(partlyReplaced).isGreaterThan(0);
  }

  /** Kills it soon after it has staged a first file, or as soon as it has replaced a random one. */
  private static void killPartWay(DraftProject project, Mode mode, Random random) throws Exception {
    Path assets = project.root.resolve("Assets");
    Path watched = assets.resolve(2 * random.nextInt(15) + ".prefab");
    FileStamp old = FileStamp.of(watched);
    boolean early = random.nextBoolean();
    Process victim =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                project.root.toString(),
                mode.name())
            .start();
    while (victim.isAlive() && FileStamp.of(watched).equals(old) && !(early && isStaging(assets))) {
      Thread.sleep(1);
    }
    Thread.sleep(early ? random.nextInt(50) : 0);
    victim.destroyForcibly().waitFor();
  }

  private static boolean isStaging(Path assets) {
    return Arrays.stream(assets.toFile().list()).anyMatch(name -> name.startsWith("."));
  }

  private static Map<String, String> projectFiles(DraftProject project) throws IOException {
    Map<String, String> files = project.snapshot();
    files.keySet().removeIf(name -> FileKinds.isWorkFile(Path.of(name)));
    return files;
  }
}
