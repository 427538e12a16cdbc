package dev.scenelink.runtime;

import static org.junit.jupiter.api.Assertions.assertThrows;

/** The start of most stories: a lever in the hub, and a door in the dungeon, both loaded. */
abstract class LeverAndDoor {
  final Toy toy = new Toy();
  final CrossSceneReferenceManager manager = toy.manager;
  final Toy.Rooms scenes = toy.scenes;
  final Room hub = toy.create("hub");
  final Room dungeon = toy.create("dungeon");
  final Thing lever = hub.add("lever");
  final Thing door = dungeon.add("door");

  void linkAndSave() {
    lever.link = door;
    toy.save(hub, dungeon);
  }

  static String refusal(org.junit.jupiter.api.function.Executable action) {
    return assertThrows(LinkException.class, action).getMessage();
  }
}
