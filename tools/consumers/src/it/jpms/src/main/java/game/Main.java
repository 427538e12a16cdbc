package game;

import dev.scenelink.consumers.Expect;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import game.hub.Lever;

public final class Main {
  public static void main(String[] args) {
    Expect.that(Main.class.getModule().isNamed(), "the game runs as a module");
    Lever lever = new Lever();
    Expect.link(new CrossSceneReferenceManager(), lever, "door", new Object(), () -> lever.door);
    Expect.link(
        new CrossSceneReferenceManager(new Links()), lever, "door", new Object(), () -> lever.door);
  }
}
