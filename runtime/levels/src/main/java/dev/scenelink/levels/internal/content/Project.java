package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The levels of one format. Any thread may call. */
public interface Project {
  /** The levels that are listed. */
  List<Info> levels();

  /** The level with this id, which need not be listed. */
  @Nullable Info withId(String id);

  /** The levels that had this name before they were renamed. */
  default List<Info> formerlyCalled(String name) {
    return Collections.emptyList();
  }

  /** Reads one of this project's levels. */
  Content read(Info level);

  /** What was amiss and did not stop the opening. */
  default List<LevelException> warnings() {
    return Collections.emptyList();
  }
}
