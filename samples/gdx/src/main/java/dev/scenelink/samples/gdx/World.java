package dev.scenelink.samples.gdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import java.util.ArrayList;
import java.util.List;

/** The keep's Tiled maps and the cave's LDtk levels. Only one of the two is loaded at a time. */
final class World {
  private static final int CELL = 16;

  final FileHandleResolver files;
  final Levels keep;
  final Levels cave;

  World(FileHandle folder) {
    files = folder::child;
    keep = Levels.open(new GdxLevelFiles(files), "keep.world");
    keep.spawnLayer("Walls", Wall::new);
    cave = Levels.open(new GdxLevelFiles(files), "cave.ldtk");
  }

  <T> List<T> all(Class<T> type) {
    List<T> all = new ArrayList<>();
    keep.loaded().forEach(level -> all.addAll(level.all(type)));
    cave.loaded().forEach(level -> all.addAll(level.all(type)));
    return all;
  }

  /** Whether a point is on ground that has loaded, and can be walked on. */
  boolean isGround(float x, float y) {
    for (Level map : keep.loaded()) {
      if (map.info().distanceTo(x, y) == 0) {
        return map.all(Wall.class).stream()
            .noneMatch(wall -> wall.box.contains(x - map.info().x(), y - map.info().y()));
      }
    }
    for (Level level : cave.loaded()) {
      if (level.info().distanceTo(x, y) == 0) {
        int column = (int) (x - level.info().x()) / CELL;
        int row = (int) (y - level.info().y()) / CELL;
        return level.grid("Walls").get(column, row) == 0;
      }
    }
    return false;
  }
}
