package game;

import dev.scenelink.consumers.Expect;
import dev.scenelink.runtime.CrossSceneReferenceManager;

public final class Main {
  public static void main(String[] args) {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    Lever lever = new Lever();
    Expect.link(links, lever, "door", new AutoValue_Door("front"), () -> lever.door);
  }
}
