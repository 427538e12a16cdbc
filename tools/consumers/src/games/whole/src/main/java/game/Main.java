package game;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

public final class Main {
  private static final Path HUB = Path.of("target/hub.scene");
  private static final Path DUNGEON = Path.of("target/dungeon.scene");

  public static void main(String[] args) throws IOException {
    if (args[0].equals("save")) {
      save(new Scenes());
    } else {
      load(new Scenes());
    }
  }

  private static void save(Scenes scenes) throws IOException {
    Scene hub = scenes.create("hub", HUB);
    Scene dungeon = scenes.create("dungeon", DUNGEON);
    Door door = dungeon.spawn("Door").add(new Door());
    door.state = Door.State.AJAR;
    door.hinge.angle = 30;
    Lever lever = hub.spawn("Lever").add(new Lever());
    lever.door = door;
    lever.row = new Door[] {null, door};
    lever.list.add(door);
    lever.weak = door;
    lever.setHidden(door);
    hub.spawn("Camera").add(new Camera()).subject = door;
    scenes.save(hub, dungeon);
  }

  private static void load(Scenes scenes) throws IOException {
    Scene hub = scenes.load(HUB);
    Door door = scenes.load(DUNGEON).get("Door").get(Door.class);
    Lever lever = hub.get("Lever").get(Lever.class);
    Door subject = hub.get("Camera").get(Camera.class).subject;
    CrossSceneReferenceManager.getInstance().assertAllResolved();
    long linked =
        Arrays.asList(
                lever.door, lever.row[1], lever.list.get(0), lever.weak, lever.getHidden(), subject)
            .stream()
            .filter(target -> target == door)
            .count();
    System.out.println(linked + " links to a door " + door.state + " at " + door.hinge.angle);
  }
}
