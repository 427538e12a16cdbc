package game;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import game.devices.Gate;
import game.devices.Handle;
import game.devices.Pad;
import java.io.IOException;
import java.nio.file.Path;

public final class Main {
  public static void main(String[] args) throws IOException {
    Scenes scenes = new Scenes();
    Scene hub = scenes.load(Path.of(args[0], "hub.scene"));
    Scene dungeon = scenes.load(Path.of(args[0], "dungeon.scene"));
    Handle handle = hub.get("Lever").get(Handle.class);
    Gate front = dungeon.get("Front").get(Gate.class);
    System.out.println("> The moved class holds " + handle.door.name);
    System.out.println("> The renamed field holds " + handle.exit.name);
    System.out.println("> The renamed target holds the lever: " + (front.opener == handle));
    System.out.println(
        "> The renamed constant and value are " + front.state + " and " + front.getHealth());
    System.out.println("> The weak class holds " + hub.get("Plate").get(Pad.class).trap);
    for (LinkProblem problem : CrossSceneReferenceManager.getInstance().unresolved()) {
      System.out.println("> " + problem.cause() + " " + problem.field());
    }
  }
}
