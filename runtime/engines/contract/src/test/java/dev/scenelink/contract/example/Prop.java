package dev.scenelink.contract.example;

import java.io.Serializable;
import java.util.UUID;
import java.util.function.BiConsumer;

/** An object in a {@link Room}. */
class Prop implements Serializable {
  private static final long serialVersionUID = 1;

  final UUID uuid = UUID.randomUUID();
  String name = "";
  Room room;

  /** Free text that is saved with the prop, as most engines offer. */
  String userData;

  /** Puts it in a room, or in none. */
  void moveTo(Room to) {
    if (room != to) {
      if (room != null) {
        room.props.remove(this);
      }
      if (to != null) {
        to.props.add(this);
      }
      room = to;
    }
  }

  /** Names each field that refers to a prop, with its value. */
  void forEachReference(BiConsumer<String, Prop> visitor) {}
}
