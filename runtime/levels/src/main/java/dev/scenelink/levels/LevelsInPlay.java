package dev.scenelink.levels;

import dev.scenelink.runtime.FrameBudget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The levels that are arriving, loaded or leaving, by their ids. */
final class LevelsInPlay {
  final DesignerNames names;
  final Map<String, LevelLoad> arriving = new LinkedHashMap<>();
  private final Map<String, Level> loaded = new LinkedHashMap<>();
  private final Map<String, Level> leaving = new HashMap<>();

  LevelsInPlay(DesignerNames names) {
    this.names = names;
  }

  /** An engine may have unloaded a level's scene by itself. */
  @Nullable Level get(String id) {
    Level level = loaded.get(id);
    if (level != null && !level.isLoaded()) {
      loaded.remove(id);
      names.remove(level);
      return null;
    }
    return level;
  }

  List<Level> loaded() {
    List<Level> levels = new ArrayList<>(loaded.values());
    levels.removeIf(level -> get(level.id()) == null);
    return levels;
  }

  void arrived(LevelLoad load, Level level) {
    forget(load);
    loaded.put(level.id(), level);
  }

  void forget(LevelLoad load) {
    arriving.remove(load.id.text, load);
  }

  /** From now on the level is not listed, though its links are live until it is removed. */
  void startLeaving(Level level) {
    if (loaded.remove(level.id(), level)) {
      leaving.put(level.id(), level);
    }
  }

  /** Does as much of the unloading as fits, and returns whether nothing is left to do. */
  boolean remove(Level level, FrameBudget budget) {
    startLeaving(level);
    if (!level.scene.unload(budget)) {
      return false;
    }
    leaving.remove(level.id(), level);
    names.remove(level);
    return true;
  }

  /** Makes room for a level that comes back before it has quite left. */
  void finishUnloading(String id) {
    Level level = leaving.get(id);
    if (level != null && level.isLoaded()) {
      remove(level, FrameBudget.UNLIMITED);
    }
  }
}
