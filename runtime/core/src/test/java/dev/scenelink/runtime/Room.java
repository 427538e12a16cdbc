package dev.scenelink.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A scene of the toy engine. */
final class Room extends Shelf {
  final List<Thing> things = new ArrayList<>();

  /** Hears of each thing that is added. */
  Consumer<Thing> announcer = thing -> {};

  /** Its objects that are no things. */
  final List<Object> others = new ArrayList<>();

  Room(String id) {
    super(id);
  }

  Thing add(String name) {
    return add(name, new Thing());
  }

  <T extends Thing> T add(String name, T thing) {
    thing.name = name;
    thing.room = this;
    things.add(thing);
    announcer.accept(thing);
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
  protected List<?> objects() {
    return others.isEmpty() ? things : Stream.concat(things.stream(), others.stream()).toList();
  }

  @Override
  protected void drop(Object object) {
    remove((Thing) object);
  }
}
