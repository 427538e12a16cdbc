package dev.scenelink.levels.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of any kind, or a group of layers, with its own properties. Only Tiled's have any. */
public interface LevelLayer extends LevelProperties {
  /** The name, which several layers of a Tiled map may share. */
  String name();

  /** The layer's class in Tiled, which may be empty. It is empty in other editors. */
  String type();

  /** Whether the editor shows it. It is false within a hidden group. */
  boolean visible();

  /** From 0 to 1, with that of its groups applied. */
  float opacity();

  /** The group that it is in, or null. */
  @Nullable LevelLayer group();

  /** The objects that are directly in this layer, in the order of the file. */
  List<LevelObject> objects();

  /**
   * The links among its properties. No field takes them, but a game can travel to one's address.
   */
  List<LevelReference> references();
}
