package dev.scenelink.samples.gdx;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.Disposable;
import dev.scenelink.levels.model.LevelInfo;

/** The tiles of one map. They come and go with its objects. */
final class Ground implements Disposable {
  private static final int TILE = 16;

  final LevelInfo map;
  final TiledMap tiles;

  Ground(LevelInfo map, TmxMapLoader loader) {
    this.map = map;
    tiles = loader.load(map.file());
  }

  /** Whether a point of the world is in this map, and not in a wall, a hedge or water. */
  boolean isFree(float x, float y) {
    if (map.distanceTo(x, y) > 0) {
      return false;
    }
    TiledMapTileLayer layer = (TiledMapTileLayer) tiles.getLayers().get("Ground");
    int row = layer.getHeight() - 1 - (int) (y - map.y()) / TILE;
    TiledMapTileLayer.Cell cell = layer.getCell((int) (x - map.x()) / TILE, row);
    return cell != null && !cell.getTile().getProperties().containsKey("solid");
  }

  @Override
  public void dispose() {
    tiles.dispose();
  }
}
