package game;

import dev.scenelink.annotations.SceneComponent;

@SceneComponent("door")
class Door {
  enum State {
    SHUT,
    AJAR
  }

  static class Hinge {
    float angle;
  }

  State state = State.SHUT;
  Hinge hinge = new Hinge();
}
