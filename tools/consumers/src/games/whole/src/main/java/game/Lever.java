package game;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;
import java.util.ArrayList;
import java.util.List;

/** Has each kind of link that the processor generates code for. */
@SceneComponent("lever")
class Lever extends Switch {
  @CrossSceneReference Door[] row = {};
  @CrossSceneReference List<Door> list = new ArrayList<>();
  @WeakClassReference Door weak;
  @CrossSceneReference private Door hidden;

  Door getHidden() {
    return hidden;
  }

  void setHidden(Door hidden) {
    this.hidden = hidden;
  }

  static class Sensor {
    @CrossSceneReference int entity = -1;
  }
}
