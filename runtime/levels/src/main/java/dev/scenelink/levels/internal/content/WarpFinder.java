package dev.scenelink.levels.internal.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the links of one map that no field need take: those to a level or a cell, those in scripts,
 * and those of layers. It looks only when it is asked. Any thread may call.
 */
public interface WarpFinder {
  /** The warps of an object, or of the map itself. */
  List<Reference> warpsOf(Item item);

  /** See {@link Layer#asHolder}. */
  Item holderFor(Layer layer);

  /** Whether a warp may lead to an object. */
  boolean mayNameObjects();

  /** Whether a value may be a script that happens to have no warp. */
  boolean mayBeScript(@Nullable Object value);
}
