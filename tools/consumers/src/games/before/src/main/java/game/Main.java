package game;

import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;

public final class Main {
  public static void main(String[] args) throws IOException {
    Scenes scenes = new Scenes();
    Scene hub = scenes.create("hub", Path.of(args[0], "hub.scene"));
    Scene dungeon = scenes.create("dungeon", Path.of(args[0], "dungeon.scene"));
    Door front = dungeon.spawn("Front").add(new Door());
    Door back = dungeon.spawn("Back").add(new Door());
    front.name = "the front door";
    front.state = Door.State.AJAR;
    front.hitPoints = 3;
    back.name = "the back door";
    Lever lever = hub.spawn("Lever").add(new Lever());
    lever.door = front;
    lever.hatch = back;
    front.opener = lever;
    hub.spawn("Plate").add(new Plate()).trap = back;
    scenes.save(hub, dungeon);
  }
}
