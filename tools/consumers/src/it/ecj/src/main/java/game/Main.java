package game;

import dev.scenelink.consumers.Expect;
import dev.scenelink.runtime.CrossSceneReferenceManager;

public final class Main {
  public static void main(String[] args) {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Switch.Lever lever = new Switch.Lever();
    Expect.link(links, lever, "gate", new Door(), () -> lever.door);
    Expect.link(links, lever, "game.Switch$Lever#trapdoor", new Door(), lever::getTrapdoor);
    Expect.link(links, lever, "doors[0]", new Door(), () -> lever.doors.get(0));
  }
}
