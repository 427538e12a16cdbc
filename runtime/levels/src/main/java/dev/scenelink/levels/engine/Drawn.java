package dev.scenelink.levels.engine;

import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.adapter.Origin;

/** The origin of a level's object. */
public abstract class Drawn extends Origin {
  /** For an object whose ID no other will ever get. */
  protected Drawn() {}

  /** For an object whose ID an edit of the level could give to another. */
  protected Drawn(LevelObject object, String savedName) {
    super(object.type(), savedName, object.x(), object.y(), object.z(), false);
  }

  /** Its type in the editor, which may be empty. */
  public abstract String type();
}
