package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.releases.Frozen;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The progress that release 1.1.0 stored about objects with no id or name of their own, which it
 * knew by their order. The mine has six gems, and a gem's place is its number.
 */
final class StoredNamelessTest {
  static final class Gem {
    final int number;
    final Spark spark = new Spark();

    Gem(float x) {
      number = (int) x;
    }
  }

  static final class Spark {
    @CrossSceneReference Spark next;
  }

  private static Levels start(CrossSceneReferenceManager links) {
    Levels levels = Levels.open(Frozen.assets("nameless").toFile(), links);
    levels.spawn(
        "Gem",
        object -> {
          Gem gem = new Gem(object.x());
          return List.of(gem, gem.spark);
        });
    return levels;
  }

  private static Gem gem(Level level, int number) {
    return level.all(Gem.class).stream().filter(gem -> gem.number == number).findFirst().get();
  }

  private static void play(String file, Path to) throws IOException {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Levels levels = start(links);
    Level mine = levels.load(file);
    links.link(gem(mine, 1).spark, "next", gem(mine, 6).spark);
    links.link(gem(mine, 3).spark, "next", gem(mine, 5).spark);
    levels.destroy(gem(mine, 2));
    levels.destroy(gem(mine, 4));
    levels.move(gem(mine, 5), levels.load("shop.tmx"));
    Files.writeString(to.resolve("progress.txt"), links.saveProgress());
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine.tmx", "mine.gltf"})
  void itAppliesToTheGemsThatItWasAbout(String file) throws IOException {
    Path sample = Frozen.sample("1.1.0/progress/" + file.replace('.', '-'), to -> play(file, to));
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Levels levels = start(links);

    links.loadProgress(Files.readString(sample.resolve("progress.txt")));
    Level shop = levels.load("shop.tmx");
    Level mine = levels.load(file);

    assertThat(mine.all(Gem.class).stream().map(gem -> gem.number)).containsExactly(1, 3, 6);
    assertThat(gem(mine, 1).spark.next).isSameInstanceAs(gem(mine, 6).spark);
    assertThat(gem(mine, 3).spark.next).isSameInstanceAs(gem(shop, 5).spark);
  }
}
