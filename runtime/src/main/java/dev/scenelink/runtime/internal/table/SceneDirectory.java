package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.SceneInstance;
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
public final class SceneDirectory {
  private final Map<SceneKey, TargetTable> locators = new LinkedHashMap<>();
  private final Set<LinkTable> resolvers = new LinkedHashSet<>();
  private final Map<SceneKey, Set<WantedScene>> wantedScenes = new HashMap<>();

  public Collection<TargetTable> locators() {
    return locators.values();
  }

  public Collection<LinkTable> resolvers() {
    return resolvers;
  }

  public boolean isLoaded(SceneKey scene) {
    return locators.containsKey(scene);
  }

  public Collection<WantedScene> wantersOf(SceneKey scene) {
    Set<WantedScene> found = wantedScenes.get(scene);
    return found == null ? Collections.<WantedScene>emptySet() : found;
  }

  public void add(TargetTable table) {
    locators.put(table.scene, table);
    for (WantedScene wanted : wantersOf(table.scene)) {
      wanted.targets = table;
    }
  }

  public void remove(TargetTable table) {
    locators.remove(table.scene);
    for (WantedScene wanted : wantersOf(table.scene)) {
      wanted.targets = null;
    }
  }

  public void add(LinkTable table) {
    resolvers.add(table);
    for (WantedScene wanted : table.wantedScenes()) {
      enter(wanted);
    }
  }

  public void remove(LinkTable table) {
    resolvers.remove(table);
    for (WantedScene wanted : table.wantedScenes()) {
      leave(wanted);
    }
  }

  /** Where to count a new link of a registered table into this scene. */
  public WantedScene want(LinkTable table, SceneKey targetScene) {
    WantedScene wanted = table.want(targetScene);
    if (wanted.links == 0) {
      enter(wanted);
    }
    return wanted;
  }

  /** Forgets a scene that no link wants any more. It may belong to an instance that is gone. */
  public void prune(WantedScene wanted) {
    if (wanted.links == 0) {
      leave(wanted);
      wanted.table.wantedScenes().remove(wanted);
    }
  }

  /** The ids of the scenes of an instance, or the shared ones, that links want and lack. */
  public Set<String> missing(@Nullable SceneInstance instance) {
    Set<String> ids = new TreeSet<>();
    for (SceneKey scene : wantedScenes.keySet()) {
      if (scene.instance == instance && !isLoaded(scene)) {
        ids.add(scene.id);
      }
    }
    return ids;
  }

  /** Adds the ids of the other scenes that a table's links lead into. */
  public static void addNeeded(LinkTable table, Set<String> ids) {
    for (WantedScene wanted : table.wantedScenes()) {
      if (!wanted.scene.equals(table.scene)) {
        ids.add(wanted.scene.id);
      }
    }
  }

  private void enter(WantedScene wanted) {
    Set<WantedScene> others = wantedScenes.get(wanted.scene);
    if (others == null) {
      others = new LinkedHashSet<>(4);
      wantedScenes.put(wanted.scene, others);
    }
    others.add(wanted);
    wanted.targets = locators.get(wanted.scene);
  }

  private void leave(WantedScene wanted) {
    Collection<WantedScene> others = wantersOf(wanted.scene);
    if (others.remove(wanted) && others.isEmpty()) {
      wantedScenes.remove(wanted.scene);
    }
    wanted.targets = null;
  }
}
