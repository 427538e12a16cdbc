package game;

import dev.scenelink.annotations.CrossSceneReference;
import lombok.Data;

@Data
class Door {
  @CrossSceneReference private Lever lever;
}
