package dev.scenelink.levels;

import dev.scenelink.levels.internal.play.LevelGuide;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the runtime the designer's words for its messages. */
final class DesignerNames implements LinkNames {
  private final Function<String, @Nullable LevelInfo> levelWithId;

  /** The guides of the levels in play, by their files' ids. The newest of each comes last. */
  private final Map<String, List<LevelGuide>> guides = new HashMap<>();

  DesignerNames(Function<String, @Nullable LevelInfo> levelWithId) {
    this.levelWithId = levelWithId;
  }

  void add(Level level) {
    guides.computeIfAbsent(level.info().id(), id -> new ArrayList<>(1)).add(level.guide());
  }

  void remove(Level level) {
    List<LevelGuide> copies = guides.get(level.info().id());
    if (copies != null && copies.remove(level.guide) && copies.isEmpty()) {
      guides.remove(level.info().id());
    }
  }

  @Override
  public @Nullable String scene(String id) {
    LevelInfo level = levelWithId.apply(id);
    return level == null ? null : level.toString();
  }

  @Override
  public @Nullable String object(Object object, @Nullable LinkAddress address) {
    LevelGuide home = address == null ? null : guideOf(address);
    LevelObject drawn = address == null || home == null ? null : home.spawnedAs(address.id());
    return drawn == null ? null : drawn + (drawn.line() > 0 ? " on line " + drawn.line() : "");
  }

  @Override
  public @Nullable String whyMissing(LinkAddress address) {
    LevelGuide home = guideOf(address);
    if (home == null) {
      return null;
    }
    String why = home.whyMissing(address.id());
    return why != null ? why : home.noSuchObject(address.id(), typedTarget(address));
  }

  private @Nullable LevelGuide guideOf(LinkAddress address) {
    List<LevelGuide> copies = guides.get(address.scene());
    return copies == null ? null : copies.get(copies.size() - 1);
  }

  private @Nullable String typedTarget(LinkAddress address) {
    for (List<LevelGuide> copies : guides.values()) {
      String typed = copies.get(copies.size() - 1).typedTarget(address);
      if (typed != null) {
        return typed;
      }
    }
    return null;
  }
}
