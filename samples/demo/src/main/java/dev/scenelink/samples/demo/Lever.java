package dev.scenelink.samples.demo;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import org.jspecify.annotations.Nullable;

@SceneComponent("lever")
public class Lever {
  @CrossSceneReference @Nullable Door door;

  void pull() {
    if (door != null) {
      door.open = true;
    }
  }
}
