package game;

import dev.scenelink.annotations.CrossSceneReference;

/** A Java class that a Kotlin one extends, with a link to a Kotlin one. */
public class Switch {
  @CrossSceneReference public Door inherited;
}
