package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/scenes.md and docs/dev/scene-format.md. */
final class ManualTest {
  @SceneComponent("gate")
  static class Gate {
    boolean open;
  }

  @SceneComponent("winch")
  static class Winch {
    @CrossSceneReference Gate gate;
    List<String> sounds = new ArrayList<>();
    transient float progress;
  }

  @TempDir Path folder;
  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private Scenes scenes;

  @BeforeEach
  void saveScenes() throws IOException {
    scenes = new Scenes(links);
    Scene yard = scenes.create("yard", folder.resolve("yard.scene"));
    Scene keep = scenes.create("keep", folder.resolve("keep.scene"));

    Gate gate = keep.spawn("Wall").spawn("Gate").add(new Gate());
    yard.spawn("Winch").add(new Winch()).gate = gate;
    scenes.save(yard, keep);
    scenes.close();
  }

  @AfterEach
  void close() {
    scenes.close();
  }

  @Test
  void loading() throws IOException {
    Winch winch = scenes.load(folder.resolve("yard.scene")).get("Winch").get(Winch.class);
    assertThat(winch.gate).isNull();

    Scene keep = scenes.load(folder.resolve("keep.scene"));
    assertThat(winch.gate).isSameInstanceAs(keep.get("Wall/Gate").get(Gate.class));
  }

  @Test
  void loadingInTheBackground() {
    Executor executor = Runnable::run;

    CompletableFuture<Scene> keep = scenes.loadInBackground(folder.resolve("keep.scene"), executor);
    // Once a frame, on the game's thread:
    links.drain();

    assertThat(keep.getNow(null).isLoaded()).isTrue();
  }

  @Test
  void checking() throws IOException {
    List<Path> files = List.of(folder.resolve("yard.scene"));

    SceneCheck check = SceneCheck.of(files);
    List<Finding> findings = check.findings();
    String graph = check.toMermaid();

    assertThat(findings).hasSize(1);
    assertThat(graph).contains("keep (missing)");
  }

  @Test
  void theFileInTheManualIsWhatASaveWrites() throws IOException {
    String saved = Files.readString(folder.resolve("yard.scene"));
    String manual = Files.readString(Path.of("../../docs/dev/scene-format.md"));

    assertThat(manual.replaceAll("\\p{XDigit}{32}", ""))
        .contains(saved.replaceAll("\\p{XDigit}{32}", ""));
  }
}
