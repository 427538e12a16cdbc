package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Knows which scenes are registered, and which resolvers have links into each. */
public final class SceneDirectory {
  public final HandMadeTables<TargetTable> handMadeLocators = new HandMadeTables<>();
  public final HandMadeTables<LinkTable> handMadeResolvers = new HandMadeTables<>();
  private final Map<SceneKey, TargetTable> locators = new LinkedHashMap<>();
  private final Set<LinkTable> resolvers = new LinkedHashSet<>();
  private final Map<SceneKey, Set<WantedScene>> wantedScenes = new HashMap<>();

  /** The name of the scene that each target is in, if play has ever moved it. Its ID stays. */
  public final Map<LinkId, String> movedInPlay = new HashMap<>();

  /** Where the progress or a note says that the target of an address has gone, or null. */
  public @Nullable LinkAddress destinationOf(LinkAddress address, @Nullable SceneKey holders) {
    String now = movedInPlay.isEmpty() ? null : movedInPlay.get(address.id());
    if (now != null) {
      return now.equals(address.scene()) ? null : LinkAddress.of(now, address.id());
    }
    TargetTable targets = locator(address.scene());
    return targets == null ? null : targets.notes.destinationOf(address.id(), holders);
  }

  /** Whether it can be told what has become of the targets of a scene that links want. */
  public boolean knowsOf(WantedScene wanted) {
    return wanted.targets != null || !movedInPlay.isEmpty();
  }

  public Collection<TargetTable> locators() {
    return locators.values();
  }

  /** A copy of the list of resolvers, without those whose scenes are arriving or leaving. */
  public List<LinkTable> resolvers() {
    List<LinkTable> settled = new ArrayList<>();
    for (LinkTable table : resolvers) {
      if (!table.inTransit) {
        settled.add(table);
      }
    }
    return settled;
  }

  public boolean isLoaded(SceneKey scene) {
    return locators.containsKey(scene);
  }

  /** The targets of the scene that addresses call by this name, if it is loaded. */
  public @Nullable TargetTable locator(String name) {
    return locators.get(new SceneKey(name, null));
  }

  public Collection<WantedScene> wantersOf(SceneKey scene) {
    Set<WantedScene> found = wantedScenes.get(scene);
    return found == null ? Collections.<WantedScene>emptySet() : found;
  }

  public void add(TargetTable table) {
    locators.put(table.scene, table);
    if (table.owner == null) {
      handMadeLocators.add(table);
    }
    for (WantedScene wanted : wantersOf(table.scene)) {
      wanted.targets = table;
    }
  }

  public void remove(TargetTable table) {
    locators.remove(table.scene);
    if (table.owner == null) {
      handMadeLocators.remove(table);
    }
    for (WantedScene wanted : wantersOf(table.scene)) {
      wanted.targets = null;
    }
  }

  public void add(LinkTable table) {
    resolvers.add(table);
    if (table.owner == null) {
      handMadeResolvers.add(table);
    }
    for (Iterator<WantedScene> each = table.wantedScenes().iterator(); each.hasNext(); ) {
      WantedScene wanted = each.next();
      if (wanted.links > 0) {
        enter(wanted);
      } else {
        each.remove();
      }
    }
  }

  public void remove(LinkTable table) {
    resolvers.remove(table);
    if (table.owner == null) {
      handMadeResolvers.remove(table);
    }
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

  /** The scenes that links want from outside the scenes' own instances, and that are not loaded. */
  public Set<String> missing() {
    Set<String> names = new TreeSet<>();
    for (Map.Entry<SceneKey, Set<WantedScene>> entry : wantedScenes.entrySet()) {
      SceneKey scene = entry.getKey();
      if (!isLoaded(scene) && scene.isLasting() && anyFromOutside(entry.getValue())) {
        names.add(scene.name);
      }
    }
    return names;
  }

  /** The ids of an instance's scenes that links want, and that are not loaded. */
  public Set<String> missing(SceneInstance instance) {
    Set<String> ids = new TreeSet<>();
    for (String id : instance.sceneIds()) {
      SceneKey scene = new SceneKey(id, instance);
      for (WantedScene wanted :
          isLoaded(scene) ? Collections.<WantedScene>emptySet() : wantersOf(scene)) {
        if (!wanted.table.inTransit) {
          ids.add(id);
        }
      }
    }
    return ids;
  }

  private static boolean anyFromOutside(Set<WantedScene> wanters) {
    for (WantedScene wanted : wanters) {
      if (wanted.scene.instance == null && !wanted.table.inTransit) {
        return true;
      }
    }
    return false;
  }

  /** Adds the ids of the other scenes that a table's links lead into. */
  public static void addNeeded(LinkTable table, Set<String> ids) {
    for (WantedScene wanted : table.wantedScenes()) {
      if (!wanted.scene.equals(table.scene)) {
        ids.add(wanted.scene.idToLoad());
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
