package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The game's spawners. */
public final class Spawners {
  public final Map<String, Spawner> byType = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  public @Nullable Spawner others;
  public @Nullable Spawner level;

  /** Has the game make one object of a level, or the level's root, in a scene. */
  @SuppressWarnings("ReferenceEquality") // A level has one root.
  public Spawned spawn(LevelContent from, LevelObject object, LevelScene into) {
    Spawner spawner = object == from.root() ? level : byType.getOrDefault(object.type(), others);
    try {
      List<?> parts = into.spawn(object, spawner);
      return new Spawned(object, parts, spawner != null);
    } catch (LevelException placed) {
      throw placed;
    } catch (RuntimeException e) {
      throw new LevelException(
          object.file(),
          object.line(),
          "The level \""
              + from.info().name()
              + "\" was not loaded, since spawning "
              + object
              + " failed: "
              + e,
          e);
    }
  }
}
