package dev.scenelink.samples.gdx;

import com.badlogic.gdx.math.Vector2;
import dev.scenelink.annotations.CrossSceneReference;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** All that play changes. The maps are never written. */
final class SaveGame {
  final Vector2 position = new Vector2();
  int gems;

  /** The pad that the player last stood on, whose map may be far away. */
  @CrossSceneReference @Nullable Pad checkpoint;

  /** The addresses of the doors that levers have opened. */
  final ArrayList<String> openDoors = new ArrayList<>();

  /** What SceneLink keeps for the maps, such as which gems are gone. */
  String progress = "";
}
