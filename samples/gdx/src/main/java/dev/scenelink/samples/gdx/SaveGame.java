package dev.scenelink.samples.gdx;

import com.badlogic.gdx.math.Vector2;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.Link;

/** All that play changes. The maps are never written. */
final class SaveGame {
  final Vector2 position = new Vector2();
  boolean inCave;
  int gems;

  /** The pad that the player last stood on, whose map may be far away. */
  @CrossSceneReference Link<Pad> checkpoint = new Link<>();

  /** What SceneLink keeps for the maps, such as which doors are open and which gems are gone. */
  String progress = "";
}
