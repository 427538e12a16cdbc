package game.devices;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;

@SceneComponent("plate")
@WeakClassReference
public class Pad {
  @CrossSceneReference public Gate trap;
}
