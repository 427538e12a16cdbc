package dev.scenelink.levels.model;

import java.util.List;

/**
 * What is known of a level before it is read: its names, and its place in the world. Places are in
 * the editor's pixels, with y pointing down. A glTF level's place is the box around its meshes on
 * the ground, in metres, with glTF's z for y.
 */
public interface LevelInfo {
  /**
   * The scene id by which links know this level. In LDtk it is the iid. Otherwise it is the file's
   * path from the folder that was opened, or from the folder of the file that was opened. A level
   * keeps its id through {@code scenelink rename}.
   */
  String id();

  /** The level's name in LDtk, or the file's name without its extension. */
  String name();

  /** The path of the file that has the level's objects, as {@link LevelFiles} takes it. */
  String file();

  /** The name of the LDtk world or the Tiled world file. It is empty if there is none. */
  String world();

  /** Whether a world gives this level a place. If none does, its x and y are 0. */
  boolean isPlaced();

  /** Where the level's x of 0 lies in the world. That is its left edge, unless it is infinite. */
  float x();

  /** Where the level's y of 0 lies in the world. */
  float y();

  /**
   * As {@link LevelContent#width} has it, but for an infinite map it is that of the painted part.
   * For a map that has no place and was not read yet, asking reads the start of its file.
   */
  float width();

  /** See {@link #width}. */
  float height();

  /** LDtk's world depth, which is the floor that the level is on. It is 0 in other editors. */
  int depth();

  /**
   * How far a point of this level's world is from the level. It is 0 within the level, and infinite
   * if the level has no place.
   */
  float distanceTo(float worldX, float worldY);

  /** The ids of the levels of the same world that touch or overlap this one. */
  List<String> neighbours();
}
