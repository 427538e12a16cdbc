package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.graph.Leftovers;

/**
 * Stands for a saved component whose id no class in this program has. Its fields and links are
 * written back at the next save. To drop it, {@linkplain GameObject#remove remove} it.
 */
public final class UnknownComponent {
  private final String id;
  final Leftovers fields = new Leftovers();

  UnknownComponent(String id) {
    this.id = id;
  }

  /** The component id that the file gives. */
  public String id() {
    return id;
  }

  @Override
  public String toString() {
    return "unknown component " + id;
  }
}
