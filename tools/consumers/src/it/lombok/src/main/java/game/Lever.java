package game;

import dev.scenelink.annotations.CrossSceneReference;
import lombok.Getter;
import lombok.Setter;
import lombok.experimental.Accessors;

class Lever {
  @CrossSceneReference @Getter @Setter private Door door;

  @CrossSceneReference
  @Getter
  @Setter
  @Accessors(fluent = true)
  private Door trapdoor;
}
