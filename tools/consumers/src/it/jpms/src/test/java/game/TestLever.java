package game;

import dev.scenelink.annotations.CrossSceneReference;

/** Compiled into the module with the same options, and with no descriptor of its own. */
class TestLever {
  @CrossSceneReference Object door;
}
