package game;

import dev.scenelink.annotations.CrossSceneReference;

class TestLever {
  @CrossSceneReference Object door;
}
