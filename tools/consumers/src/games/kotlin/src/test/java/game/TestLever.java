package game;

import dev.scenelink.annotations.CrossSceneReference;

/** The test code has no Kotlin source, and must be processed all the same. */
class TestLever {
  @CrossSceneReference Door door;
}
