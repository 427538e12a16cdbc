package dev.scenelink.runtime;

import java.util.ArrayList;
import java.util.List;

/** A scene of the toy engine. */
final class Room {
  final String id;
  final List<Thing> things = new ArrayList<>();
  List<LinkRecord> records = List.of();

  Room(String id) {
    this.id = id;
  }

  Thing add(String name) {
    return add(name, new Thing());
  }

  <T extends Thing> T add(String name, T thing) {
    thing.name = name;
    thing.room = this;
    things.add(thing);
    return thing;
  }

  Thing get(String name) {
    return things.stream().filter(thing -> thing.name.equals(name)).findFirst().orElseThrow();
  }

  void remove(Thing thing) {
    things.remove(thing);
    thing.room = null;
  }

  @Override
  public String toString() {
    return id;
  }
}
