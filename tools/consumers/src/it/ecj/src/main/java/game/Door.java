package game;

import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;

/** It compiles only if the processor can read the initial value from ecj. */
@LevelType
class Door {
  @LevelProperty int width = 3;
  @Saved boolean open;
}
