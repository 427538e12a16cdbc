package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.canonicalizer.Texts.CANONICAL_ROOT;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.FileResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** With the system's real events. To show that a file waits, a later one overtakes it. */
final class SceneWatcherTest {
  @TempDir Path outside;
  private final BlockingQueue<FileResult> results = new LinkedBlockingQueue<>();
  private DraftProject project;
  private Path generated;
  private SceneWatcher watcher;

  @BeforeEach
  void watch() throws IOException {
    project = new DraftProject(outside.toRealPath().resolve("game"), 1);
    generated = Files.createDirectory(project.root.resolve("Assets/Generated"));
    watcher = new SceneWatcher(project.root, results::add, Duration.ofMillis(40));
    watcher.setAutomaticFolders(List.of("Assets/Generated"));
  }

  @AfterEach
  void stop() {
    watcher.close();
  }

  private Path write(String name) throws IOException {
    Path file = generated.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, ROOT);
  }

  private FileResult next() throws InterruptedException {
    FileResult result = results.poll(30, TimeUnit.SECONDS);
    assertWithMessage("a result within 30 seconds").that(result).isNotNull();
    return result;
  }

  private void assertRewrittenNext(Path file) throws Exception {
    assertThat(next()).isEqualTo(new FileResult(file, Status.REWRITTEN, "", 0));
    assertThat(Files.readString(file)).isEqualTo(CANONICAL_ROOT);
  }

  @Test
  void newAndChangedFilesAreRewrittenOnce() throws Exception {
    assertRewrittenNext(write("a.unity"));
    assertRewrittenNext(write("a.unity"));
    assertRewrittenNext(write("new/deeper/b.prefab"));
    assertRewrittenNext(write("z.scene"));
  }

  @Test
  void movedFilesAndFoldersAreTakenUp() throws Exception {
    assertRewrittenNext(Files.move(write("../a.unity"), generated.resolve("a.unity")));
    Path moved = Files.move(write("../Rooms/b.unity").getParent(), generated.resolve("Rooms"));
    assertRewrittenNext(moved.resolve("b.unity"));
    Path renamed = Files.move(moved, generated.resolve("Halls"));
    assertRewrittenNext(Files.writeString(renamed.resolve("c.unity"), ROOT));
  }

  @Test
  void aFolderThatIsDeletedAndMadeAgainIsStillWatched() throws Exception {
    Files.delete(generated);
    assertRewrittenNext(write("a.unity"));
  }

  @Test
  void aFolderWithALongerNameIsNotWatched() throws Exception {
    Path neighbour = write("../Generated2/a.unity");

    assertRewrittenNext(write("z.unity"));
    assertThat(Files.readString(neighbour)).isEqualTo(ROOT);
  }

  @Test
  void anOpenSceneWaitsUntilItCloses() throws Exception {
    OpenScene open = OpenScene.mark(generated.resolve("a.scene"));
    Path scene = write("a.scene");

    assertRewrittenNext(write("z.scene"));
    open.close();
    assertRewrittenNext(scene);
  }

  @Test
  void unitysFilesWaitWhileTheEditorRuns() throws Exception {
    Path lock = write("../../Temp/UnityLockfile");
    Path scene = write("a.unity");
    Path prefab = write("b.prefab");

    assertRewrittenNext(write("z.scene"));
    Files.delete(lock);
    assertThat(List.of(next().file(), next().file())).containsExactly(scene, prefab);
  }

  @Test
  void theGuardsApply() throws Exception {
    File door = project.add("Door.prefab");
    project.add("Hub.unity").nest(door);
    project.save();

    Files.move(Path.of(door.path + ".meta"), generated.resolve("Door.prefab.meta"));
    Files.move(door.path, generated.resolve("Door.prefab"));

    assertThat(next().status()).isEqualTo(Status.LEFT_ALONE);
  }

  @Test
  void anInvalidSelectionChangesNothing() throws Exception {
    for (String name :
        Arrays.asList(
            "..",
            "Assets/../..",
            "ProjectSettings",
            "Assets/Gone",
            " ",
            null,
            generated.toString())) {
      assertWithMessage("%s", name)
          .that(watcher.trySetAutomaticFolders(Arrays.asList("Assets", name)))
          .isFalse();
    }

    assertThat(watcher.getAutomaticFolders()).containsExactly("Assets/Generated");
    assertRewrittenNext(write("a.unity"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksCannotLeaveTheProject() throws Exception {
    Path elsewhere = Files.createDirectory(outside.resolve("elsewhere"));
    Path scene = Files.writeString(elsewhere.resolve("a.unity"), ROOT);
    Files.createSymbolicLink(generated.resolve("folder"), elsewhere);
    Files.createSymbolicLink(generated.resolve("file.unity"), scene);

    assertThat(watcher.trySetAutomaticFolders(List.of("Assets/Generated/folder"))).isFalse();
    assertRewrittenNext(write("z.unity"));
    assertThat(Files.readString(scene)).isEqualTo(ROOT);
  }

  /** Unlike Windows, Wine reports nothing from a subfolder that was there before the watch. */
  @Test
  @Tag("not-under-wine")
  void nullOrEmptyTurnsItOff() throws Exception {
    assertThat(watcher.trySetAutomaticFolders(null)).isTrue();
    assertThat(watcher.getAutomaticFolders()).isEmpty();
    assertThat(watcher.trySetAutomaticFolders(List.of("Assets"))).isTrue();
    assertThat(watcher.trySetAutomaticFolders(List.of())).isTrue();
    Path unseen = write("a.unity");

    watcher.setAutomaticFolders(List.of("Assets"));
    assertRewrittenNext(write("z.unity"));
    assertThat(Files.readString(unseen)).isEqualTo(ROOT);
  }

  @Test
  void theGetterReturnsATidyCopy() throws IOException {
    watcher.setAutomaticFolders(List.of("Assets\\Generated\\", "./Assets/Generated"));
    watcher.getAutomaticFolders().clear();

    assertThat(watcher.getAutomaticFolders()).containsExactly("Assets/Generated");
  }

  @Test
  void aListenerThatThrowsAnErrorDoesNotEndTheWatch() throws Exception {
    watcher.close();
    BlockingQueue<Throwable> uncaught = new LinkedBlockingQueue<>();
    Consumer<FileResult> listener =
        result -> {
          Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
          results.add(result);
          throw new AssertionError("from the listener");
        };
    watcher = new SceneWatcher(project.root, listener, Duration.ofMillis(40));
    watcher.setAutomaticFolders(List.of("Assets/Generated"));

    assertRewrittenNext(write("a.unity"));
    assertRewrittenNext(write("b.unity"));
    assertThat(uncaught.take()).hasMessageThat().isEqualTo("from the listener");
  }

  /** Linux cannot watch a folder whose path is longer than 4,096 bytes. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aFolderThatCannotBeWatchedIsAnError() throws Exception {
    String deep = ("d".repeat(200) + "/").repeat(12);
    Path lower = outside.resolve("lower");
    Files.createDirectories(lower.resolve(deep));
    Path upper = Files.createDirectories(project.root.resolve("Assets/Deep/" + deep));
    Path joined = Files.move(lower, upper.resolve("lower"));
    try {
      assertThat(
              assertThrows(
                  IOException.class, () -> watcher.setAutomaticFolders(List.of("Assets/Deep"))))
          .hasMessageThat()
          .contains("cannot watch");
      assertRewrittenNext(write("a.unity"));

      Path moved = Files.move(project.root.resolve("Assets/Deep"), generated.resolve("Deep"));
      joined = moved.resolve(deep + "lower");
      assertThat(next().reason()).contains("cannot watch");
    } finally {
      watcher.close();
      Files.move(joined, lower);
    }
  }
}
