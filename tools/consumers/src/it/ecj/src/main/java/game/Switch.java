package game;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.WeakClassReference;
import java.util.ArrayList;
import java.util.List;

class Switch<T extends Door> {
  @CrossSceneReference(formerly = "gate")
  T door;

  static class Lever extends Switch<Door> {
    @WeakClassReference private Door trapdoor;
    @CrossSceneReference List<Door> doors = new ArrayList<>();

    Door getTrapdoor() {
      return trapdoor;
    }

    void setTrapdoor(Door trapdoor) {
      this.trapdoor = trapdoor;
    }
  }
}
