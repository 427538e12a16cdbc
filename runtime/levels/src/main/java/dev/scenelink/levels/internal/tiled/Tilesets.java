package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.model.LevelException;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of one map or template. */
final class Tilesets {
  /** The bits of a gid above these say how the tile is flipped. */
  private static final long TILE_BITS = 0x0fffffff;

  private static final long FLIPPED_X = 0x80000000L;
  private static final long FLIPPED_Y = 0x40000000L;

  private final TreeMap<Long, Tileset> byFirstGid = new TreeMap<>();

  Tilesets(TiledNode owner, TiledFiles files, Collection<LevelException> warnings) {
    byFirstGid.put(1L, Tileset.MISSING);
    for (TiledNode node : owner.tilesets()) {
      String source = node.text("source");
      Tileset tileset = source == null ? new Tileset(node) : files.tileset(node, source);
      // A path that starts with a colon is that of a tileset built into Tiled.
      if (tileset == null && !String.valueOf(source).startsWith(":")) {
        warnings.add(
            node.error(
                "The tileset "
                    + source
                    + " is missing, so objects get no class or properties from its tiles."
                    + " Restore it, or correct its path in Tiled."));
      }
      byFirstGid.put(
          Decimals.toLong(node.number("firstgid", 1)), tileset != null ? tileset : Tileset.MISSING);
    }
  }

  /** The tile with this global id, or null for 0. */
  Tileset.@Nullable Shown tile(long flippedGid) {
    long gid = flippedGid & TILE_BITS;
    Map.Entry<Long, Tileset> tileset = gid == 0 ? null : byFirstGid.floorEntry(gid);
    if (tileset == null) {
      return null;
    }
    int id = (int) (gid - tileset.getKey());
    return tileset
        .getValue()
        .show(id, (flippedGid & FLIPPED_X) != 0, (flippedGid & FLIPPED_Y) != 0);
  }
}
