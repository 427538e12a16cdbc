package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.content.Tiling;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.runtime.LinkAddress;
import org.jspecify.annotations.Nullable;

/** A spot, worked out on its map's grid. */
public final class Place implements LevelPlace {
  private final LevelInfo level;
  private final LinkAddress address;
  private final Spot spot;
  private final int[] cell;
  private final float[] pixel;

  public Place(LevelInfo level, LinkAddress address, Spot spot, Tiling tiling) {
    this.level = level;
    this.address = address;
    this.spot = spot;
    this.cell = tiling.cellOf(spot);
    this.pixel = tiling.pixelOf(spot);
  }

  @Override
  public LevelInfo level() {
    return level;
  }

  @Override
  public LinkAddress address() {
    return address;
  }

  @Override
  public boolean hasCell() {
    return spot.isPoint();
  }

  @Override
  public int column() {
    return cell[0];
  }

  @Override
  public int row() {
    return cell[1];
  }

  @Override
  public float x() {
    return pixel[0];
  }

  @Override
  public float y() {
    return pixel[1];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place && ((Place) other).address.equals(address);
  }

  @Override
  public int hashCode() {
    return address.hashCode();
  }

  @Override
  public String toString() {
    return spot.isPoint() ? spot + " of " + level : level.toString();
  }
}
