package game;

import dev.scenelink.consumers.Expect;
import dev.scenelink.runtime.CrossSceneReferenceManager;

public final class Main {
  public static void main(String[] args) {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Lever lever = new Lever();
    Door door = new Door();
    Expect.link(links, lever, "door", door, lever::getDoor);
    Expect.link(links, lever, "trapdoor", door, lever::trapdoor);
    Expect.link(links, door, "lever", lever, door::getLever);
  }
}
