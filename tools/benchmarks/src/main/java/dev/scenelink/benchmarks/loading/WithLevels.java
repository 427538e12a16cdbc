package dev.scenelink.benchmarks.loading;

import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;

/** Opens a map, loads it and unloads it. Nothing is kept from one time to the next. */
final class WithLevels {
  private WithLevels() {}

  static void play(File file, Consumer<List<Thing>> whileLoaded) {
    try (Levels levels = Levels.open(file)) {
      levels.spawnOthers(object -> new Thing(object.x(), object.y()));
      Level level = levels.load(file.getName());
      whileLoaded.accept(level.all(Thing.class));
      levels.unload(level);
    }
  }
}
