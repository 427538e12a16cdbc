package dev.scenelink.samples.gdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.Disposable;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.levels.Levels;
import java.util.List;

/** The maps. SceneLink loads their objects, and libGDX their tiles. */
final class World {
  final Levels levels;

  World(FileHandle folder) {
    FileHandleResolver files = folder::child;
    levels = Levels.open(new GdxLevelFiles(files), "keep.world");
    levels.spawnLevel(map -> new Ground(map.level(), new TmxMapLoader(files)));
    levels.onDespawn(
        object -> {
          if (object instanceof Disposable disposable) {
            disposable.dispose();
          }
        });
  }

  <T> List<T> all(Class<T> type) {
    return levels.loaded().stream().flatMap(level -> level.all(type).stream()).toList();
  }

  /** Whether a point is on ground that has loaded, and can be walked on. */
  boolean isGround(float x, float y) {
    return all(Ground.class).stream().anyMatch(ground -> ground.isFree(x, y));
  }
}
