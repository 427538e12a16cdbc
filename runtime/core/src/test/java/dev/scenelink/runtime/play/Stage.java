package dev.scenelink.runtime.play;

import dev.scenelink.runtime.Shelf;
import java.util.ArrayList;
import java.util.List;

/** A scene of actors. */
final class Stage extends Shelf {
  final List<Actor> actors = new ArrayList<>();

  Stage(String id) {
    super(id);
    notes = List.of();
  }

  Actor add(Actor actor) {
    actor.stage = this;
    actors.add(actor);
    return actor;
  }

  void remove(Actor actor) {
    actors.remove(actor);
    actor.stage = null;
  }

  Actor get(String name) {
    return actors.stream().filter(actor -> actor.name.equals(name)).findAny().orElse(null);
  }

  @Override
  protected List<?> objects() {
    return actors;
  }

  @Override
  protected void drop(Object object) {
    remove((Actor) object);
  }
}
