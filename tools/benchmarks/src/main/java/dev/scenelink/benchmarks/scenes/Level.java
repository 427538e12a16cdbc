package dev.scenelink.benchmarks.scenes;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Rooms of props. It has no references between components, which {@code Json} would copy. */
final class Level {
  static final int ROOMS = 100;
  static final int PROPS_IN_ROOM = 20;

  enum Rarity {
    COMMON,
    RARE,
    UNIQUE
  }

  @SceneComponent("body")
  static final class Body {
    float mass;
    boolean sleeping;
    Vector3 velocity = new Vector3();
    Color tint = new Color();
  }

  @SceneComponent("item")
  static final class Item {
    String title = "";
    String mesh = "";
    int price;
    Rarity rarity = Rarity.COMMON;
    ArrayList<String> tags = new ArrayList<>();
  }

  /** What a libGDX game would write in place of a {@link GameObject}. */
  static final class Prop {
    String name = "";
    Vector3 position = new Vector3();
    ArrayList<Object> components = new ArrayList<>();
    ArrayList<Prop> children = new ArrayList<>();
  }

  private final Random random = new Random(1);

  void fill(Scene scene) {
    GameObject root = scene.spawn("Level");
    for (int room = 0; room < ROOMS; room++) {
      GameObject parent = root.spawn("Room " + room);
      for (int i = 0; i < PROPS_IN_ROOM; i++) {
        GameObject prop = parent.spawn("Crate " + i);
        prop.transform().setPosition(new Vec3(number(), number(), number()));
        prop.add(body());
        prop.add(item(i));
      }
    }
  }

  /** The same tree with the very same components. */
  static Prop toProp(GameObject object) {
    Prop prop = new Prop();
    prop.name = object.name();
    Vec3 position = object.transform().position();
    prop.position.set(position.x(), position.y(), position.z());
    prop.components.addAll(object.components());
    object.children().forEach(child -> prop.children.add(toProp(child)));
    return prop;
  }

  private Body body() {
    Body body = new Body();
    body.mass = number();
    body.sleeping = random.nextBoolean();
    body.velocity.set(number(), number(), number());
    body.tint.set(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1);
    return body;
  }

  private Item item(int index) {
    Item item = new Item();
    item.title = "Miner's crate, no. " + random.nextInt(1000);
    item.mesh = "props/crate" + index + ".g3db";
    item.price = random.nextInt(500);
    item.rarity = Rarity.values()[random.nextInt(3)];
    item.tags.addAll(List.of("wood", "breakable"));
    return item;
  }

  private float number() {
    return random.nextFloat() * 100;
  }
}
