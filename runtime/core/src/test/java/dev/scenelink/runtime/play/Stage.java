package dev.scenelink.runtime.play;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkRecord;
import java.util.ArrayList;
import java.util.List;

/** A scene of actors. */
final class Stage {
  final String id;
  final List<Actor> actors = new ArrayList<>();
  List<LinkRecord> records = List.of();
  List<ForwardingNote> notes = List.of();

  Stage(String id) {
    this.id = id;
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
  public String toString() {
    return id;
  }
}
