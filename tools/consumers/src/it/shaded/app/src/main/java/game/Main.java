package game;

import dev.scenelink.consumers.Expect;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import library.Door;

public final class Main {
  public static void main(String[] args) {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Lever lever = new Lever();
    Expect.link(links, lever, "door", new Door(), lever::door);
    Expect.link(links, lever, "trapdoor", new Door(), () -> lever.trapdoor);
  }
}
