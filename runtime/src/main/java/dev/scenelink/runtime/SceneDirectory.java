package dev.scenelink.runtime;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Knows which scenes are registered, and which resolvers have links into each. */
final class SceneDirectory {
  private final Map<SceneKey, TargetTable> locators = new LinkedHashMap<>();
  private final Set<LinkTable> resolvers = new LinkedHashSet<>();
  private final Map<SceneKey, Set<Need>> needs = new HashMap<>();

  Collection<TargetTable> locators() {
    return locators.values();
  }

  Collection<LinkTable> resolvers() {
    return resolvers;
  }

  boolean isLoaded(SceneKey scene) {
    return locators.containsKey(scene);
  }

  Collection<Need> needsOf(SceneKey scene) {
    Set<Need> found = needs.get(scene);
    return found == null ? Collections.<Need>emptySet() : found;
  }

  void add(TargetTable table) {
    locators.put(table.scene, table);
    for (Need need : needsOf(table.scene)) {
      need.targets = table;
    }
  }

  void remove(TargetTable table) {
    locators.remove(table.scene);
    for (Need need : needsOf(table.scene)) {
      need.targets = null;
    }
  }

  void add(LinkTable table) {
    resolvers.add(table);
    for (Need need : table.needs()) {
      enter(need);
    }
  }

  void remove(LinkTable table) {
    resolvers.remove(table);
    for (Need need : table.needs()) {
      leave(need);
    }
  }

  /** The need to count a new link of a registered table in. */
  Need needFor(LinkTable table, SceneKey targetScene) {
    Need need = table.needFor(targetScene);
    if (need.links == 0) {
      enter(need);
    }
    return need;
  }

  /** Forgets a need if its last link has gone, as it may name an instance that is long dead. */
  void prune(Need need) {
    if (need.links == 0) {
      leave(need);
      need.table.needs().remove(need);
    }
  }

  /** The ids of the scenes of an instance, or the shared ones, that links want and lack. */
  Set<String> missing(@Nullable SceneInstance instance) {
    Set<String> ids = new TreeSet<>();
    for (SceneKey scene : needs.keySet()) {
      if (scene.instance == instance && !isLoaded(scene)) {
        ids.add(scene.id);
      }
    }
    return ids;
  }

  /** Adds the ids of the other scenes that a table's links lead into. */
  static void addNeeded(LinkTable table, Set<String> ids) {
    for (Need need : table.needs()) {
      if (!need.scene.equals(table.scene)) {
        ids.add(need.scene.id);
      }
    }
  }

  private void enter(Need need) {
    Set<Need> others = needs.get(need.scene);
    if (others == null) {
      others = new LinkedHashSet<>(4);
      needs.put(need.scene, others);
    }
    others.add(need);
    need.targets = locators.get(need.scene);
  }

  private void leave(Need need) {
    Collection<Need> others = needsOf(need.scene);
    if (others.remove(need) && others.isEmpty()) {
      needs.remove(need.scene);
    }
    need.targets = null;
  }
}
