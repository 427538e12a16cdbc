package dev.scenelink.runtime;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.ArrayList;
import java.util.List;

/** An object of the toy engine, with each kind of link field. */
class Thing {
  String name = "";
  Room room;

  @CrossSceneReference(formerly = "oldLink")
  Thing link;

  @CrossSceneReference List<Thing> list = new ArrayList<>();
  @CrossSceneReference Thing[] array;
  @CrossSceneReference int handle = -1;
  Thing unannotated;

  /** A new object of this class, as reading a file would make. */
  Thing blank() {
    return new Thing();
  }

  @Override
  public String toString() {
    return name;
  }
}
