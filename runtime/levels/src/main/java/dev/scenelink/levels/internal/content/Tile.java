package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelTile;

/** A tile as one object shows it. */
public final class Tile implements LevelTile {
  private final String tileset;
  private final int id;
  private final String image;
  private final LevelBounds region;
  private final boolean flippedX;
  private final boolean flippedY;

  public Tile(
      String tileset,
      int id,
      String image,
      LevelBounds region,
      boolean flippedX,
      boolean flippedY) {
    this.tileset = tileset;
    this.id = id;
    this.image = image;
    this.region = region;
    this.flippedX = flippedX;
    this.flippedY = flippedY;
  }

  @Override
  public String tileset() {
    return tileset;
  }

  @Override
  public int id() {
    return id;
  }

  @Override
  public String image() {
    return image;
  }

  @Override
  public LevelBounds region() {
    return region;
  }

  @Override
  public boolean flippedX() {
    return flippedX;
  }

  @Override
  public boolean flippedY() {
    return flippedY;
  }

  @Override
  public String toString() {
    return "tile " + id + " of \"" + tileset + "\"";
  }
}
