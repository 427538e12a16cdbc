package dev.scenelink.jme3;

import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;

/** Has a state that only the progress keeps. */
@LevelType("Coffer")
class ChestControl extends IdleControl {
  @LevelProperty int weight;
  @Saved int gold;
}
