package dev.scenelink.levels.model;

import dev.scenelink.runtime.LinkAddress;
import org.jspecify.annotations.Nullable;

/** A link as the designer drew or typed it. */
public interface LevelReference {
  /** The name of the field or property. A member of a class is named as in {@code lock.key}. */
  String name();

  /** The position in an array, a list or a text of several lines. It is -1 for a single value. */
  int index();

  /** The id of the target's level. If there is a {@link #problem}, no level may have it. */
  String scene();

  /**
   * The target's id or name, as {@link LevelContent#find} takes it. A {@link LevelPlace} has none.
   */
  String target();

  /** The address that the target has, if it exists. */
  LinkAddress address();

  /** The line of the field or of its object, from 1. It is 0 in a binary file. */
  int line();

  /**
   * Why this link cannot work, as far as that shows without reading the target's level: it dangles,
   * or names a level that does not exist. It is null otherwise.
   */
  @Nullable String problem();
}
