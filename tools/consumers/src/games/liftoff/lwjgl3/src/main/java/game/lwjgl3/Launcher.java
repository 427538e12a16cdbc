package game.lwjgl3;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import game.Door;
import game.Lever;
import java.io.IOException;
import java.nio.file.Path;

/** Runs in the folder of the assets. It makes the scenes, or loads them. */
public final class Launcher {
  private static final Path HUB = Path.of("hub.scene");
  private static final Path DUNGEON = Path.of("dungeon.scene");

  /** Gives this project an entry of its own, beside that of core. */
  @SceneComponent("overlay")
  static class Overlay {
    @CrossSceneReference Door watched;
  }

  public static void main(String[] args) throws IOException {
    Scenes scenes = new Scenes();
    if (args[0].equals("save")) {
      Scene hub = scenes.create("hub", HUB);
      Scene dungeon = scenes.create("dungeon", DUNGEON);
      Door door = dungeon.spawn("Door").add(new Door());
      hub.spawn("Lever").add(new Lever()).door = door;
      hub.spawn("Overlay").add(new Overlay()).watched = door;
      scenes.save(hub, dungeon);
    } else {
      Scene hub = scenes.load(HUB);
      Door door = scenes.load(DUNGEON).get("Door").get(Door.class);
      System.out.println("Core: " + (hub.get("Lever").get(Lever.class).door == door));
      System.out.println("Launcher: " + (hub.get("Overlay").get(Overlay.class).watched == door));
    }
  }
}
