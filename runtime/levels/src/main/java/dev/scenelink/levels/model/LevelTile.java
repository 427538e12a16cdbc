package dev.scenelink.levels.model;

/** The picture that an object shows: a part of a tileset's image. */
public interface LevelTile {
  /** The tileset's name. It is empty if the tileset's file is missing. */
  String tileset();

  /** The tile's number within its tileset. In LDtk it is that of the region's top left tile. */
  int id();

  /** The image's path, as {@link LevelFiles} takes it. It is empty if the image is no file. */
  String image();

  /** The part of the image that the tile is. */
  LevelBounds region();

  /** Whether left and right are swapped. */
  boolean flippedX();

  /** Whether top and bottom are swapped. */
  boolean flippedY();
}
