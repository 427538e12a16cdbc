package dev.scenelink.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.math.Vector3;
import dev.scenelink.scenes.Game.Body;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Follower;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Numbers;
import dev.scenelink.scenes.Game.Panel;
import dev.scenelink.scenes.Game.Sign;
import dev.scenelink.scenes.Game.Stop;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A scene with every feature of the format, and the frozen file that version 1 wrote for it. */
final class Sample {
  private Sample() {}

  static String frozen() throws IOException {
    return text("version-1");
  }

  static String text(String name) throws IOException {
    try (InputStream in = Sample.class.getResourceAsStream("/samples/" + name + ".scene")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** Builds the scene "hub", and "dungeon" for it to link into. */
  static Scene build(Scenes scenes) {
    scenes.useDerivedIds();
    Scene hub = scenes.create("hub");
    GameObject gate = scenes.create("dungeon").spawn("Gate");
    GameObject cafe = hub.spawn("Café");
    cafe.transform().setPosition(new Vec3(1, -2.5f, 0.1f));
    cafe.transform().setRotation(new Quat(0, 1, 0, 0));
    cafe.transform().setScale(new Vec3(2, 2, 2));
    Door door = cafe.spawn("Door").add(new Door());
    door.open = true;
    scenes.idOf(door);

    GameObject controls = cafe.spawn("Controls #1");
    controls.add(new Lever()).door = gate.add(new Door());
    Panel panel = controls.add(new Panel());
    panel.object = gate;
    panel.place = gate.transform();
    panel.doors.addAll(List.of(door, gate.get(Door.class)));

    GameObject waiter = hub.spawn("Waiter");
    Sign sign = waiter.add(new Sign());
    sign.text = "Déjà vu: \"門\"\n";
    sign.lines = List.of("plain words", "yes", "");
    Numbers numbers = waiter.add(new Numbers());
    numbers.mass = 1e-30;
    numbers.grid = new int[][] {{1, 2}, {}};
    Body body = waiter.add(new Body());
    body.path.add(new Vector3(1, 2, 3));
    body.range = new Game.Range((byte) 1, 2, true, "m");
    Follower follower = waiter.add(new Follower());
    follower.leader = cafe;
    follower.stop = new Stop();
    follower.stop.next = List.of(new Stop());
    follower.stop.door = door;
    return hub;
  }
}
