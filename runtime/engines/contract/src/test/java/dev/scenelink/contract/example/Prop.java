package dev.scenelink.contract.example;

import java.io.Serializable;
import java.util.function.BiConsumer;

/** An object in a {@link Level}. */
class Prop implements Serializable {
  private static final long serialVersionUID = 1;

  String name;
  Level level;

  /** Free text that is saved with the prop, as most engines offer. */
  String userData;

  /** Names each field that refers to a prop, with its value. */
  void forEachReference(BiConsumer<String, Prop> visitor) {}
}
