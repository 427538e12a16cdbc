package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.DraftProject.resultOf;

import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On Windows, a program that has a file open can keep others from reading or replacing it. */
@EnabledOnOs(OS.WINDOWS)
@SuppressWarnings("try") // Holding a file open is all that these tests do with it.
final class FilesInUseTest {
  @TempDir Path root;
  private DraftProject project;
  private File door;
  private File hub;

  @BeforeEach
  void nestADoorInAScene() throws IOException {
    project = new DraftProject(root, 1);
    door = project.add("Door.prefab");
    hub = project.add("Hub.unity");
    hub.nest(door);
    project.save();
  }

  /** Opens a file as Unity opens its lock, and Visual Studio its databases. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // Naming the class would draw a warning from javac.
  private Closeable holdAlone(String name) throws Exception {
    Class type = Class.forName("com.sun.nio.file.ExtendedOpenOption");
    Set<OpenOption> options =
        new HashSet<>(Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    for (String right : List.of("READ", "WRITE", "DELETE")) {
      options.add((OpenOption) Enum.valueOf(type, "NOSHARE_" + right));
    }
    Files.createDirectories(root.resolve(name).getParent());
    return FileChannel.open(root.resolve(name), options);
  }

  @ParameterizedTest
  @ValueSource(strings = {".vs/Game/index.db", "Logs/shaders.log", "Game.sdf", "Assets/Bark.psd"})
  void aFileThatCannotReferToAPrefabMayBeHeld(String name) throws Exception {
    try (Closeable held = holdAlone(name)) {
      assertThat(project.rewrite(Mode.GUARDED).summary()).endsWith("1 rewritten, 1 left alone");
      assertThat(project.rewrite(Mode.UPDATE_REFERENCES).summary()).endsWith(": 2 rewritten");
    }
    project.assertWhole();
  }

  @Test
  void anAssetThatIsHeldMayReferToAnything() throws Exception {
    String before = door.read();
    try (Closeable held = holdAlone("Assets/Hills.asset")) {
      assertThat(resultOf(project.rewrite(Mode.GUARDED), door).reason()).contains("Hills.asset");
      assertThat(project.rewrite(Mode.UPDATE_REFERENCES).results().get(0).reason())
          .contains("Hills.asset");
    }
    assertThat(door.read()).isEqualTo(before);
  }

  @Test
  void unitysLockIsSeenWhileUnityHoldsIt() throws Exception {
    try (Closeable held = holdAlone("Temp/UnityLockfile")) {
      assertThat(project.rewrite(Mode.UPDATE_REFERENCES).results().get(0).reason())
          .contains("Unity has the project open");
      assertThat(resultOf(project.rewrite(Mode.GUARDED), hub).reason()).contains("close Unity");
    }
  }

  @Test
  void aReaderThatStaysIsNamedAndAnUpdateIsFinishedLater() throws Exception {
    try (InputStream reader = new FileInputStream(hub.path.toFile())) {
      assertThat(resultOf(project.rewrite(Mode.GUARDED), hub).reason()).contains("another program");
      assertThat(project.rewrite(Mode.UPDATE_REFERENCES).results().get(0).reason())
          .containsMatch("Hub.unity.*another program");
    }
    project.rewrite(Mode.UPDATE_REFERENCES);

    project.assertWhole();
    assertThat(door.read()).isEqualTo(Texts.canonical(door.read()));
  }

  @Test
  void theWatcherOutwaitsAReader() throws Exception {
    BlockingQueue<FileResult> results = new LinkedBlockingQueue<>();
    try (SceneWatcher watcher = new SceneWatcher(root, results::add, Duration.ofMillis(40))) {
      watcher.setAutomaticFolders(List.of("Assets"));
      try (InputStream reader = new FileInputStream(hub.path.toFile())) {
        Files.writeString(hub.path, Texts.ROOT);
        assertThat(results.poll(30, TimeUnit.SECONDS).status()).isEqualTo(Status.FAILED);
      }
      assertThat(results.poll(30, TimeUnit.SECONDS).status()).isEqualTo(Status.REWRITTEN);
    }
  }
}
