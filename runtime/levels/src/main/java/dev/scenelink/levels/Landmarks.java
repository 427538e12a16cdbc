package dev.scenelink.levels;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.content.Tiling;
import dev.scenelink.levels.internal.play.Place;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Landmark;
import org.jspecify.annotations.Nullable;

/** Makes the levels and places that warps lead to, from their addresses. */
final class Landmarks {
  private Landmarks() {}

  /** A level that is away is given as one that is not loaded. */
  static @Nullable Landmark at(LinkAddress address, LevelsInPlay inPlay) {
    Level level = inPlay.listed(address.scene());
    // Only an instance's mask can hide that an ID is a spot's, so others need no search.
    boolean mayBeSpot = address.scene().indexOf('@') >= 0 || Spot.of(address.id()) != null;
    LevelId id =
        level != null ? level.id : mayBeSpot ? new LevelNames(inPlay).find(address.scene()) : null;
    if (id == null || !id.text.equals(address.scene())) {
      return null;
    }
    LinkId saved = (id.instance == null ? address : id.instance.sourceOf(address)).id();
    Spot spot = Spot.of(saved);
    if (spot == null) {
      return null;
    } else if (spot.isLevel()) {
      return level != null ? level : new Level(inPlay, id);
    }
    Info info = (Info) id.info;
    Tiling tiling = info.tiling();
    tiling = tiling != null ? tiling : ((Info) inPlay.project.read(info).info()).tiling();
    return tiling == null || tiling.problemOf(spot, info) != null
        ? null
        : new Place(info, address, spot, tiling);
  }
}
