package game;

import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.scenes.GameObject;
import java.util.ArrayList;
import java.util.List;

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
  final List<String> keys = new ArrayList<>();
  int[] code = {1, 2};
  Boolean locked;
  GameObject frame;
}
