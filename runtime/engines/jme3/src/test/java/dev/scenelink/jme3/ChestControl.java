package dev.scenelink.jme3;

import dev.scenelink.annotations.Saved;

/** Has a state that only the progress keeps. */
class ChestControl extends IdleControl {
  @Saved int gold;
}
