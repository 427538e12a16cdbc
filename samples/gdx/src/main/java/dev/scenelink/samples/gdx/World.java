package dev.scenelink.samples.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.gdx.LevelAsset;
import dev.scenelink.gdx.LevelLoader;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The maps near the player. SceneLink loads their objects, and libGDX their tiles. */
final class World implements Disposable {
  private static final float LOAD_WITHIN = 180;
  private static final float UNLOAD_BEYOND = 240;
  private static final int TILE = 16;

  final Levels levels;
  private final FileHandle folder;
  private final AssetManager assets;
  private final Consumer<String> news;

  /** When each loaded map's file was last changed. */
  private final Map<String, Long> changed = new HashMap<>();

  World(FileHandle folder, Consumer<String> news) {
    this.folder = folder;
    this.news = news;
    FileHandleResolver files = folder::child;
    assets = new AssetManager(files);
    levels = Levels.open(new GdxLevelFiles(files), "keep.world");
    assets.setLoader(TiledMap.class, new TmxMapLoader(files));
    assets.setLoader(LevelAsset.class, new LevelLoader(levels));
    levels.spawn("Door", Door::new);
    levels.spawn("Lever", Lever::new);
    levels.spawn("Teleporter", Teleporter::new);
    levels.spawn("Pad", Pad::new);
    levels.spawn("Gem", Gem::new);
  }

  void streamAround(Vector2 player) {
    for (LevelInfo map : levels.project().levels()) {
      float distance = map.distanceTo(player.x, player.y);
      if (distance < LOAD_WITHIN) {
        request(map);
      } else if (distance > UNLOAD_BEYOND) {
        release(map);
      }
    }
    assets.update();
  }

  /** Waits for a map, as a teleporter must. */
  Level load(String id) {
    LevelInfo map = requireNonNull(levels.project().find(id));
    request(map);
    return assets.<LevelAsset>finishLoadingAsset(map.name()).level();
  }

  void unloadAll() {
    levels.project().levels().forEach(this::release);
  }

  private void request(LevelInfo map) {
    if (!changed.containsKey(map.id())) {
      changed.put(map.id(), folder.child(map.file()).lastModified());
      assets.load(map.file(), TiledMap.class); // hall.tmx has the tiles,
      assets.load(map.name(), LevelAsset.class); // and hall the objects.
    }
  }

  private void release(LevelInfo map) {
    if (changed.remove(map.id()) != null) {
      assets.unload(map.file());
      assets.unload(map.name());
    }
  }

  void reloadSavedMaps() {
    for (Level level : levels.loaded()) {
      Long modified = folder.child(level.id()).lastModified();
      if (!modified.equals(changed.put(level.id(), modified))) {
        try {
          levels.reload(level);
          assets.unload(level.id());
          assets.load(level.id(), TiledMap.class);
          assets.finishLoading();
          news.accept("Reloaded " + level.id() + ".");
        } catch (LevelException e) {
          news.accept("Kept the old map. " + e.getMessage());
        }
      }
    }
  }

  <T> List<T> all(Class<T> type) {
    List<T> all = new ArrayList<>();
    levels.loaded().forEach(level -> all.addAll(level.all(type)));
    return all;
  }

  @Nullable TiledMap tilesOf(LevelInfo map) {
    return assets.get(map.id(), TiledMap.class, false);
  }

  /** Whether a point is on ground that has loaded, and not in a wall, a hedge or water. */
  boolean isGround(float x, float y) {
    for (Level level : levels.loaded()) {
      LevelInfo map = level.info();
      TiledMap tiles = tilesOf(map);
      if (tiles != null && map.distanceTo(x, y) == 0) {
        TiledMapTileLayer ground = (TiledMapTileLayer) tiles.getLayers().get("Ground");
        int row = ground.getHeight() - 1 - (int) (y - map.y()) / TILE;
        TiledMapTileLayer.Cell cell = ground.getCell((int) (x - map.x()) / TILE, row);
        if (cell != null) {
          return !cell.getTile().getProperties().containsKey("solid");
        }
      }
    }
    return false;
  }

  @Override
  public void dispose() {
    assets.dispose();
  }
}
