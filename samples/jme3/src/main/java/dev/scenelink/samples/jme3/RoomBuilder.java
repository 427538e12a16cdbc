package dev.scenelink.samples.jme3;

import static dev.scenelink.samples.jme3.Room.CRYPT;
import static dev.scenelink.samples.jme3.Room.GALLERY;
import static dev.scenelink.samples.jme3.Room.HALL;
import static dev.scenelink.samples.jme3.Room.LIBRARY;
import static dev.scenelink.samples.jme3.Room.SIZE;
import static dev.scenelink.samples.jme3.Room.TOWER;
import static dev.scenelink.samples.jme3.Room.VAULT;
import static java.util.Objects.requireNonNull;

import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.control.LightControl;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stands in for a level editor: builds all rooms but the tower, assigns the levers' fields, and
 * saves.
 */
final class RoomBuilder {
  /** The node of a room whose children stop the player. */
  static final String SOLIDS = "Solids";

  private static final List<Set<Room>> PASSAGES =
      List.of(
          Set.of(HALL, GALLERY),
          Set.of(GALLERY, LIBRARY),
          Set.of(GALLERY, VAULT),
          Set.of(VAULT, TOWER),
          Set.of(VAULT, CRYPT));
  private static final List<Vector3f> SIDES =
      List.of(Vector3f.UNIT_X, Vector3f.UNIT_Z, Vector3f.UNIT_X.negate(), Vector3f.UNIT_Z.negate());
  private static final float TO_WALL = 5.5f;
  private static final float DOORWAY = 3.6f;
  private static final int STONE = 0xa9aebb;
  private static final int IRON = 0x3a3f4a;

  private final SceneLinkState scenes;
  private final Shapes shapes;
  private final Map<Room, Node> rooms = new EnumMap<>(Room.class);

  RoomBuilder(SceneLinkState scenes, Shapes shapes) {
    this.scenes = scenes;
    this.shapes = shapes;
  }

  void generate(Path folder, Levels levels) throws IOException {
    Map<Node, Path> files = new HashMap<>();
    for (Room room : EnumSet.complementOf(EnumSet.of(TOWER))) {
      Node scene = scenes.create(room.asset());
      rooms.put(room, scene);
      files.put(scene, folder.resolve(room.asset()));
      build(room);
    }
    furnish();

    LeverControl red = addLever(HALL, 0xe5533d);
    red.door.set(addDoor(VAULT, GALLERY, 0xe5533d));
    red.lamp.set(addLamp(VAULT));

    // In Blender, the tower's lever has the properties crypt.j3o#Door and crypt.j3o#Lamp.
    addDoor(CRYPT, VAULT, 0xc667e8);
    addLamp(CRYPT);
    scenes.setIdFromName(scene(CRYPT).getChild("Door"));
    scenes.setIdFromName(scene(CRYPT).getChild("Lamp"));

    Level drawn = levels.load(TOWER.asset());
    LeverControl blue = addLever(LIBRARY, 0x4b8df8);
    blue.door.set(drawn.get("Door", DoorControl.class));
    blue.lamp.set(drawn.get("Lamp", LampControl.class));

    scenes.save(files);
    files.keySet().forEach(scenes::unload);
    levels.unload(drawn);
  }

  private LeverControl addLever(Room room, int color) {
    Vector3f foot = room.at(-2, -1);
    solids(room).attachChild(shapes.box(foot, 1.6f, 0.6f, 1, IRON));
    Node arm = new Node("Lever");
    arm.setLocalTranslation(foot.add(0, 0.4f, 0));
    arm.attachChild(shapes.box(Vector3f.ZERO, 0.2f, 1.8f, 0.2f, 0xe8e8e8));
    arm.attachChild(shapes.ball(new Vector3f(0, 1.9f, 0), 0.42f, color));
    LeverControl lever = new LeverControl();
    arm.addControl(lever);
    scene(room).attachChild(arm);
    return lever;
  }

  private DoorControl addDoor(Room room, Room neighbour, int color) {
    Vector3f side = neighbour.middle().subtract(room.middle()).normalize();
    Node slab = new Node("Door");
    slab.setLocalTranslation(room.middle().add(side.mult(TO_WALL)));
    slab.attachChild(along(side, Vector3f.ZERO, DOORWAY, DoorControl.HEIGHT, 0.5f, color));
    DoorControl door = new DoorControl();
    slab.addControl(door);
    solids(room).attachChild(slab);
    return door;
  }

  private LampControl addLamp(Room room) {
    Vector3f foot = room.at(1.2f, 1.9f);
    solids(room).attachChild(shapes.box(foot, 0.3f, 1.4f, 0.3f, IRON));
    scene(room).attachChild(shapes.ball(foot.add(0, 1.7f, 0), 0.45f, 0xa09a8c));
    PointLight lamp = Shapes.lamp();
    scene(room).addLight(lamp);
    Node flame = new Node("Lamp");
    flame.setLocalTranslation(foot.add(0, 3, 0.6f));
    flame.addControl(new LightControl(lamp));
    LampControl control = new LampControl();
    flame.addControl(control);
    scene(room).attachChild(flame);
    return control;
  }

  private void build(Room room) {
    scene(room).attachChild(new Node(SOLIDS));
    layFloor(room);
    for (Vector3f side : SIDES) {
      Vector3f foot = room.middle().add(side.mult(TO_WALL));
      Vector3f across = side.cross(Vector3f.UNIT_Y);
      solids(room).attachChild(shapes.box(foot.add(across.mult(TO_WALL)), 1.2f, 1.9f, 1.2f, STONE));
      if (hasPassage(room, side)) {
        float length = TO_WALL - DOORWAY / 2;
        for (int end : new int[] {-1, 1}) {
          Vector3f part = foot.add(across.mult(end * (DOORWAY + length) / 2));
          solids(room).attachChild(along(side, part, length, 1.3f, 1, STONE));
        }
      } else {
        solids(room).attachChild(along(side, foot, 2 * TO_WALL, 1.3f, 1, STONE));
      }
    }
  }

  private void layFloor(Room room) {
    for (int x = 0; x < SIZE / 2; x++) {
      for (int z = 0; z < SIZE / 2; z++) {
        int color = room.floorColor - (x + z) % 2 * 0x070707;
        scene(room)
            .attachChild(shapes.box(room.at(2 * x - 5, 2 * z - 5).setY(-0.6f), 2, 0.6f, 2, color));
      }
    }
  }

  private void furnish() {
    scene(GALLERY).attachChild(shapes.box(GALLERY.middle(), 10, 0.04f, 2.4f, 0x8f3b46));
    for (float x : new float[] {-3.2f, 3.2f}) {
      for (float z : new float[] {-3.2f, 3.2f}) {
        solids(GALLERY).attachChild(shapes.box(GALLERY.at(x, z), 1, 1.2f, 1, STONE));
        scene(GALLERY).attachChild(shapes.ball(GALLERY.at(x, z).setY(1.6f), 0.45f, 0xf0ece2));
      }
      solids(LIBRARY)
          .attachChild(shapes.box(LIBRARY.at(x * 0.8f, -4.5f), 3.6f, 2.2f, 0.8f, 0x6b4630));
      solids(VAULT).attachChild(shapes.box(VAULT.at(x, -3.6f), 1.8f, 1.1f, 1.2f, 0x8a5a2e));
    }
    solids(HALL).attachChild(shapes.box(HALL.at(-1, 3), 4.5f, 0.9f, 1.4f, 0x8a5a2e));
    solids(CRYPT).attachChild(shapes.box(CRYPT.at(2, -1), 2.6f, 0.8f, 2.6f, IRON));
    scene(CRYPT).attachChild(shapes.ball(CRYPT.at(2, -1).setY(1.7f), 0.9f, 0xffc933));
  }

  /** A box that runs along one side of a room. */
  private Geometry along(
      Vector3f side, Vector3f foot, float length, float height, float thickness, int rgb) {
    return side.x == 0
        ? shapes.box(foot, length, height, thickness, rgb)
        : shapes.box(foot, thickness, height, length, rgb);
  }

  private static boolean hasPassage(Room room, Vector3f side) {
    Vector3f beyond = room.middle().add(side.mult(SIZE));
    return PASSAGES.stream()
        .filter(passage -> passage.contains(room))
        .flatMap(Set::stream)
        .anyMatch(other -> other.middle().distance(beyond) < 1);
  }

  private Node scene(Room room) {
    return requireNonNull(rooms.get(room));
  }

  private Node solids(Room room) {
    return (Node) scene(room).getChild(SOLIDS);
  }
}
