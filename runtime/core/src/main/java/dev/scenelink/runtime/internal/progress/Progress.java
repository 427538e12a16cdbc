package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that play has changed. Only this class files an entry, moves it, or takes it out. */
public final class Progress {
  private final Map<String, SceneProgress> scenes = new HashMap<>();

  /** The entries about objects that have moved, by each of their IDs. */
  private final Map<LinkId, Entry> moved = new HashMap<>();

  /** The same for links: the name of the scene that has each of those IDs now. */
  private Map<LinkId, String> whereabouts = new HashMap<>();

  /** The named instances that a save must know. */
  public final Map<String, SceneInstance> instances = new TreeMap<>();

  /** From now on this keeps the map with which links follow moved objects. */
  public void keep(Map<LinkId, String> movedInPlay) {
    movedInPlay.clear();
    movedInPlay.putAll(whereabouts);
    whereabouts = movedInPlay;
  }

  public Collection<SceneProgress> scenes() {
    return scenes.values();
  }

  public @Nullable SceneProgress get(String scene) {
    return scenes.get(scene);
  }

  public SceneProgress of(SceneKey key) {
    SceneProgress scene = scenes.get(key.name);
    if (scene == null) {
      scene = new SceneProgress(key);
      scenes.put(key.name, scene);
    } else if (key.instance != null) {
      scene.key = key;
    }
    return scene;
  }

  /** Lets go of a scene that has nothing to say. */
  public void prune(String name) {
    SceneProgress scene = scenes.get(name);
    if (scene != null && scene.isEmpty()) {
      scenes.remove(name);
    }
  }

  /** The entry about the object with an ID, which is of this scene unless it has moved. */
  public @Nullable Entry find(String scene, LinkId id) {
    Entry entry = moved.isEmpty() ? null : moved.get(id);
    SceneProgress home = entry != null ? null : scenes.get(scene);
    return home == null ? entry : home.entries.get(id);
  }

  /** The entry about an object of a scene's file, which is new if there was none. */
  public Entry open(SceneKey home, LinkId id) {
    SceneProgress scene = of(home);
    Entry entry = scene.entries.get(id);
    if (entry == null) {
      entry = new Entry(scene, id);
      scene.entries.put(id, entry);
    }
    return entry;
  }

  /** Whether this very entry is filed. */
  public boolean has(Entry entry) {
    return scenes.get(entry.home.key.name) == entry.home
        && entry.home.entries.get(entry.id) == entry;
  }

  /** Files an entry that has been taken out or copied. It may have been changed meanwhile. */
  public void add(Entry entry) {
    SceneProgress other = scenes.put(entry.home.key.name, entry.home);
    if (other != null && other != entry.home) {
      throw new IllegalStateException(entry.home.key + " was pruned while it was in use.");
    }
    Entry earlier = entry.home.entries.get(entry.id);
    if (earlier != null) {
      remove(earlier);
    }
    entry.home.entries.put(entry.id, entry);
    list(entry);
  }

  /** Takes an entry out, if it is filed. */
  public void remove(Entry entry) {
    if (has(entry)) {
      unlist(entry);
      entry.home.entries.remove(entry.id);
    }
  }

  /** Says where an entry's object is, and with which other IDs. */
  public void move(Entry entry, @Nullable String scene, List<LinkId> otherIds) {
    unlist(entry);
    entry.at = scene;
    entry.otherIds = otherIds;
    list(entry);
  }

  /** Notes an object's death. One that was spawned in play is forgotten. */
  public void kill(Entry entry) {
    if (entry.recipe != null) {
      remove(entry);
      return;
    }
    unlist(entry);
    entry.dead = true;
    entry.clearState();
    list(entry);
  }

  private void list(Entry entry) {
    if (entry.doubtful) {
      return;
    }
    if (entry.isAway() || entry.recipe != null) {
      of(new SceneKey(entry.scene(), null)).guests.add(entry);
    }
    for (int i = -1; entry.at != null && i < entry.otherIds.size(); i++) {
      LinkId id = i < 0 ? entry.id : entry.otherIds.get(i);
      moved.put(id, entry);
      whereabouts.put(id, entry.at);
    }
  }

  private void unlist(Entry entry) {
    SceneProgress host = scenes.get(entry.scene());
    if (host != null) {
      host.guests.remove(entry);
    }
    for (int i = -1; entry.at != null && i < entry.otherIds.size(); i++) {
      LinkId id = i < 0 ? entry.id : entry.otherIds.get(i);
      if (moved.get(id) == entry) {
        moved.remove(id);
        whereabouts.remove(id);
      }
    }
  }

  /**
   * Forgets what play has done in a scene. Its guests go back to their own scenes, with their
   * state. Those of its objects that have left are the progress of where they are.
   *
   * @param inPlay if given, those that have left are forgotten too, unless they are in one of these
   * @return the addresses that links to the objects which have moved must lead to now
   */
  public List<LinkAddress> forget(String name, @Nullable Set<String> inPlay) {
    SceneProgress scene = scenes.get(name);
    List<Entry> all = new ArrayList<>();
    if (scene != null) {
      all.addAll(scene.guests);
      all.addAll(scene.entries.values());
    }
    List<LinkAddress> homes = new ArrayList<>();
    for (Entry entry : all) {
      boolean isGuest = entry.home != scene;
      if (!has(entry)
          || (!isGuest && entry.isAway() && (inPlay == null || inPlay.contains(entry.at)))) {
        continue;
      }
      for (int i = -1; entry.at != null && i < entry.otherIds.size(); i++) {
        homes.add(entry.home.key.address(i < 0 ? entry.id : entry.otherIds.get(i)));
      }
      if (isGuest) {
        move(entry, entry.home.key.name, entry.otherIds);
      } else {
        remove(entry);
      }
    }
    Map<LinkId, LinkAddress> changes = new HashMap<>();
    for (LinkAddress home : homes) {
      changes.put(home.id(), home);
    }
    redirectLinks(changes);
    return homes;
  }

  /** The address that each object which has moved has in its file, under each of its IDs. */
  public List<LinkAddress> homesOfMoved() {
    List<LinkAddress> homes = new ArrayList<>();
    for (Map.Entry<LinkId, Entry> each : moved.entrySet()) {
      homes.add(each.getValue().home.key.address(each.getKey()));
    }
    return homes;
  }

  /** Has the links of all entries that lead to some IDs lead to other addresses. */
  public void redirectLinks(Map<LinkId, LinkAddress> changes) {
    for (List<SavedLink> links :
        changes.isEmpty() ? new ArrayList<List<SavedLink>>() : allLinks()) {
      for (int i = 0; i < links.size(); i++) {
        LinkAddress to = changes.get(links.get(i).target());
        if (to != null) {
          links.set(i, new SavedLink(links.get(i).field(), to.scene(), to.id()));
        }
      }
    }
  }

  /** The links of every field of every entry. */
  public List<List<SavedLink>> allLinks() {
    List<List<SavedLink>> all = new ArrayList<>();
    for (SceneProgress scene : scenes.values()) {
      for (Entry entry : scene.entries.values()) {
        if (entry.links != null) {
          all.addAll(entry.links.values());
        }
      }
    }
    return all;
  }
}
