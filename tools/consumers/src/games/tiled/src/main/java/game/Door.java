package game;

import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;

@LevelType
class Door {
  enum Metal {
    IRON,
    GOLD
  }

  @LevelProperty Metal metal = Metal.IRON;
  @Saved boolean open;
}
