package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.model.LevelException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of one map or template, for the classes and properties of their tiles. */
final class Tilesets {
  /** The bits of a gid above these say how the tile is flipped. */
  private static final long TILE_BITS = 0x0fffffff;

  private final TreeMap<Long, Map<Long, Inherited>> byFirstGid = new TreeMap<>();

  Tilesets(TiledNode owner, TiledFiles files, List<LevelException> warnings) {
    for (TiledNode tileset : owner.tilesets()) {
      String source = tileset.text("source");
      Map<Long, Inherited> tiles =
          source == null ? tilesOf(tileset) : files.tileset(tileset, source);
      // A path that starts with a colon is that of a tileset built into Tiled.
      if (tiles == null && !String.valueOf(source).startsWith(":")) {
        warnings.add(
            tileset.error(
                "The tileset "
                    + source
                    + " is missing, so objects get no class or properties from its tiles."
                    + " Restore it, or correct its path in Tiled."));
      }
      byFirstGid.put(
          (long) tileset.number("firstgid", 1), tiles != null ? tiles : Collections.emptyMap());
    }
  }

  static Map<Long, Inherited> tilesOf(TiledNode tileset) {
    Map<Long, Inherited> tiles = new HashMap<>();
    for (TiledNode node : tileset.tiles()) {
      Inherited tile = new Inherited();
      tile.type = node.type();
      tile.properties = node.properties();
      if (!tile.type.isEmpty() || !tile.properties.values.isEmpty()) {
        tiles.put((long) node.number("id", 0), tile);
      }
    }
    return tiles;
  }

  /** The tile with this global id, or null if it has nothing to hand on. */
  @Nullable Inherited tile(long flippedGid) {
    long gid = flippedGid & TILE_BITS;
    Map.Entry<Long, Map<Long, Inherited>> tileset = byFirstGid.floorEntry(gid);
    return tileset == null ? null : tileset.getValue().get(gid - tileset.getKey());
  }
}
