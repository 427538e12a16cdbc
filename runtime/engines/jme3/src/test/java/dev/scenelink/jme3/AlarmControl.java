package dev.scenelink.jme3;

import com.jme3.light.PointLight;
import com.jme3.scene.Spatial;
import dev.scenelink.annotations.CrossSceneReference;

/** Has only the annotations: no {@code write}, {@code read} or {@code cloneFields}. */
class AlarmControl extends IdleControl {
  @CrossSceneReference Spatial bell;
  @CrossSceneReference PointLight lamp;
}
