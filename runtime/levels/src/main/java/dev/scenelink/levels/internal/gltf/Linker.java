package dev.scenelink.levels.internal.gltf;

import dev.scenelink.levels.internal.content.Item;
import java.util.function.UnaryOperator;

/** Finds the links among properties, for which it has to know the project's other files. */
public interface Linker {
  /**
   * Adds an object's references.
   *
   * @param inOwnFile turns a name that a link gives in the object's own file into the one it means
   */
  void addTo(Item item, UnaryOperator<String> inOwnFile);

  /** Whether a property's value has a link in it. */
  boolean hasLink(Object value);
}
