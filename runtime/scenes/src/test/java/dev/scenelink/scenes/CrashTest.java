package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a game while it saves scenes that link to each other. {@code -Dkills=N} says how often. */
final class CrashTest {
  @TempDir Path folder;

  /** Gives each scene a new door, and a lever for each other scene's new door, again and again. */
  static final class Builder {
    private Builder() {}

    public static void main(String[] files) throws IOException {
      Scenes scenes = new Scenes();
      for (String file : files) {
        scenes.load(Path.of(file));
      }
      List<Scene> all = scenes.loaded();
      for (int round = 0; round < 1000; round++) {
        for (Scene scene : all) {
          Door door = scene.spawn("Door").add(new Door());
          for (Scene other : all) {
            if (other != scene) {
              other.spawn("Lever").add(new Lever()).door = door;
            }
          }
        }
        scenes.save(all.toArray(Scene[]::new));
        System.out.println("saved");
      }
    }
  }

  @Test
  void everyFileIsWholeAndEveryLinkHasItsTarget() throws Exception {
    Random random = new Random(3);
    for (int kill = 0; kill < Integer.getInteger("kills", 2); kill++) {
      List<Path> files = emptyScenes(folder.resolve("game" + kill));

      killWhileSaving(files, random.nextInt(100));

      assertThat(SceneCheck.of(files).findings()).isEmpty();
      assertEachIsFromOneOfTheLastTwoSaves(files);
    }
  }

  private static List<Path> emptyScenes(Path place) throws IOException {
    List<Path> files = new ArrayList<>();
    try (Fixture game = new Fixture()) {
      for (String id : List.of("hub", "dungeon", "tower")) {
        files.add(place.resolve(id + ".scene"));
        game.scenes.save(game.scenes.create(id, place.resolve(id + ".scene")));
      }
    }
    return files;
  }

  private static void killWhileSaving(List<Path> files, int millis) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Builder.class.getName());
    files.forEach(file -> command.command().add(file.toString()));
    Process game = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader out = game.inputReader()) {
      assertThat(out.readLine()).isEqualTo("saved");
      Thread.sleep(millis);
      assertThat(game.isAlive()).isTrue();
    } finally {
      game.destroyForcibly().waitFor();
    }
  }

  private static void assertEachIsFromOneOfTheLastTwoSaves(List<Path> files) throws IOException {
    try (Fixture game = new Fixture()) {
      for (Path file : files) {
        assertThat(game.save(game.scenes.load(file))).isEqualTo(Files.readString(file));
      }
      game.manager.assertAllResolved();
      List<Scene> all = game.scenes.loaded();
      int last = all.stream().mapToInt(each -> each.components(Door.class).size()).max().orElse(0);
      for (Scene scene : all) {
        int saves = scene.components(Door.class).size();
        List<Lever> levers = scene.components(Lever.class);
        assertThat(saves).isAnyOf(last, last - 1);
        assertThat(levers).hasSize(2 * saves);
        // Only the interrupted save's own links may still have been waiting for their targets' IDs.
        assertThat(levers.stream().limit(2L * (last - 1)).map(lever -> lever.door))
            .doesNotContain(null);
      }
    }
  }
}
