package dev.scenelink.samples.demo;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import org.jspecify.annotations.Nullable;

@SceneComponent("door")
public class Door {
  boolean open;

  /** Rung when the door is forced. */
  @CrossSceneReference @Nullable Bell alarm;
}
