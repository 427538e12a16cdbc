package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects of a loading scene that its file lacks: moved there, or spawned there in play.
 */
final class Guests {
  private final World world;
  private final Sources sources;
  private final LoadedScene scene;
  private final Restorer restorer;

  /** The files that have been read for this load, or null for one that no finder knows. */
  private final Map<String, Sources.@Nullable Read> files = new HashMap<>();

  private final Set<Entry> tried = new HashSet<>();
  private final Deque<Fetch> due = new ArrayDeque<>();

  /** The objects that have been made, with the scenes whose files have them. */
  private final Map<Node, SceneKey> made = new LinkedHashMap<>();

  Guests(World world, Sources sources, LoadedScene scene, Restorer restorer) {
    this.world = world;
    this.sources = sources;
    this.scene = scene;
    this.restorer = restorer;
  }

  boolean has(Node whole) {
    return !made.isEmpty() && made.containsKey(whole);
  }

  /** The ids of the files that are needed, and that nobody has at hand. */
  Set<String> homesToRead() {
    Set<String> ids = new TreeSet<>();
    for (Entry entry : entries()) {
      String id = sources.keyOf(entry.home.key).id;
      Sources.Read read = entry.recipe != null ? null : sources.cached(scene.host, id);
      if (read != null) {
        files.put(id, read);
      } else if (entry.recipe == null) {
        ids.add(id);
      }
    }
    return ids;
  }

  /** Any thread may call. */
  void read(Set<String> ids) {
    for (String id : ids) {
      files.put(id, sources.read(scene.host, id));
    }
  }

  /** Makes as many as fit, and returns whether all are made. A visit meanwhile may add to them. */
  boolean spawn(FrameBudget budget) {
    while (!due.isEmpty() || plan()) {
      if (budget.isSpent()) {
        return false;
      }
      Fetch next = due.remove();
      scene.rows.setFile(next.home);
      try {
        Member member = next.source.spawn(next.position, scene);
        if (member != null) {
          made.put((Node) member, next.home);
        }
      } finally {
        scene.rows.setFile(scene.key);
      }
    }
    return true;
  }

  /** Finds the guests that have not been tried, in the order of their files. */
  private boolean plan() {
    Map<String, TreeMap<Integer, Fetch>> byHome = new TreeMap<>();
    for (Entry entry : entries()) {
      if (!tried.add(entry) || adoptResumed(entry)) {
        continue;
      }
      SceneKey home = sources.keyOf(entry.home.key);
      SceneSource source =
          entry.recipe != null ? sources.remake(scene.host, home, entry) : matchedFile(home);
      int[] found =
          source == null || entry.doubtful ? new int[0] : source.find(home.translate(entry.id));
      if (source == null) {
        world.progress.warn(
            scene.key,
            entry.describe()
                + " has come from "
                + world.linking.messages.scene(home)
                + ", whose file is not known. Say where it is with keepProgress, or restore it.");
      } else if (found.length == 1 && source.origins().get(found[0]).respawns()) {
        world.progress.progress.remove(entry);
      } else if (found.length == 1 && entry.recipe != null) {
        due.add(new Fetch(source, found[0], home));
      } else if (found.length == 1) {
        if (!byHome.containsKey(home.name)) {
          byHome.put(home.name, new TreeMap<Integer, Fetch>());
        }
        requireNonNull(byHome.get(home.name)).put(found[0], new Fetch(source, found[0], home));
      }
    }
    for (TreeMap<Integer, Fetch> ofOneFile : byHome.values()) {
      due.addAll(ofOneFile.values());
    }
    return !due.isEmpty();
  }

  /** A scene that comes back from memory has its guests still. */
  private boolean adoptResumed(Entry entry) {
    for (int row = 0; scene.resumed != null && row < scene.targets.size(); row++) {
      if (scene.targets.hasObject(row) && scene.targets.id(row).equals(entry.id)) {
        Node node = requireNonNull(scene.memberOf(scene.targets.object(row)));
        node.origin = node.origin != null ? node.origin : Origin.of(entry.id);
        made.put(node, entry.home.key);
        return true;
      }
    }
    return false;
  }

  private @Nullable SceneSource matchedFile(SceneKey home) {
    if (!files.containsKey(home.id)) {
      read(Collections.singleton(home.id));
    }
    Sources.Read read = files.get(home.id);
    if (read != null) {
      sources.match(read, home);
    }
    return read == null ? null : read.source;
  }

  /** Gives the guests their state. Call it when all are made. */
  void restore() {
    for (Map.Entry<Node, SceneKey> each : made.entrySet()) {
      Node whole = each.getKey();
      Entry entry = whole.isGone() ? null : restorer.entryOf(whole, each.getValue());
      if (entry != null && !entry.dead && entry.scene().equals(scene.key.name)) {
        restorer.restore(whole, entry);
      } else if (!whole.isGone()) {
        restorer.takeOut(whole, entry);
      }
    }
    Set<String> lost = new TreeSet<>();
    for (Entry entry : tried) {
      Sources.Read read = files.get(sources.keyOf(entry.home.key).id);
      if (entry.oldName != null
          && !entry.oldName.isEmpty()
          && read != null
          && world.progress.progress.has(entry)) {
        lost.add(
            entry.oldName
                + " has come from "
                + world.linking.messages.scene(entry.home.key)
                + ", which no longer makes it.");
      }
    }
    for (String what : lost) {
      world.progress.warn(scene.key, what);
    }
    files.clear();
  }

  /** Forgets what play has done in the scene. See {@link Progress#forget}. */
  void sendHome(boolean evenThoseWhoLeft) {
    SceneDirectory directory = world.linking.directory;
    Set<String> inPlay = new HashSet<>();
    for (TargetTable loaded :
        evenThoseWhoLeft ? directory.locators() : Collections.<TargetTable>emptySet()) {
      inPlay.add(loaded.scene.name);
    }
    for (LinkAddress home :
        world.progress.progress.forget(scene.key.name, evenThoseWhoLeft ? inPlay : null)) {
      world.linking.absences.redirectAll(home);
    }
  }

  private List<Entry> entries() {
    SceneProgress progress = world.progress.progress.get(scene.key.name);
    return progress == null ? Collections.<Entry>emptyList() : new ArrayList<>(progress.guests);
  }

  private static final class Fetch {
    final SceneSource source;
    final int position;
    final SceneKey home;

    Fetch(SceneSource source, int position, SceneKey home) {
      this.source = source;
      this.position = position;
      this.home = home;
    }
  }
}
