package dev.scenelink.levels.engine;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.List;
import java.util.Set;

/** Makes the objects that play has moved into a level out of others. */
public interface MovedObjects {
  /**
   * Reads the other level, and calls {@link LevelScene#spawn} for its objects with these IDs.
   *
   * @return their records, without those of objects that the other level no longer has
   */
  List<LinkRecord> fetch(String fromLevel, Set<LinkId> ids);
}
