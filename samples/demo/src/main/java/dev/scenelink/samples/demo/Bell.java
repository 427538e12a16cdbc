package dev.scenelink.samples.demo;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import java.util.ArrayList;
import java.util.List;

@SceneComponent("bell")
public class Bell {
  /** The doors that shut when the bell rings. */
  @CrossSceneReference List<Door> doors = new ArrayList<>();
}
