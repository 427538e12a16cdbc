package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.SceneFinder;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Matching;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the files of scenes that are not loaded, and keeps the last few for further visits. */
final class Sources {
  /** Older files are dropped once the kept ones have more objects than this. */
  private static final int MOST_OBJECTS = 5_000;

  /**
   * So many are kept however large they are, lest visits to a few of them take turns at reading.
   */
  private static final int FEWEST_FILES = 4;

  /** The named instances that the game has declared, whether or not the progress needs them. */
  final Map<String, SceneInstance> instances = new HashMap<>();

  /** Counts the visits, any of which may have changed the progress of a scene that is loading. */
  int visits;

  private final World world;

  /** The one that was used last comes last. */
  private final Map<String, Read> kept = new LinkedHashMap<>();

  Sources(World world) {
    this.world = world;
  }

  /** The scene that addresses call by a name, with its instance if that is a known one. */
  SceneKey keyOf(String name) {
    String label = name.substring(name.lastIndexOf('@') + 1);
    SceneInstance instance = world.progress.progress.instances.get(label);
    SceneProgress progress = world.progress.progress.get(name);
    return progress != null && progress.key.instance != null
        ? progress.key
        : SceneKey.named(name, instance != null ? instance : instances.get(label));
  }

  SceneKey keyOf(SceneKey key) {
    return key.instance != null ? key : keyOf(key.name);
  }

  @Nullable Read cached(@Nullable Host host, String id) {
    Read read = kept.get(id);
    return read != null && (host == null || read.host == host) ? read : null;
  }

  /** Reads a file for one engine, or else for the newest that knows it. Any thread may call. */
  @Nullable Read read(@Nullable Host only, String id) {
    Exception failure = null;
    for (Host host : only != null ? Collections.singletonList(only) : world.scenes.hosts()) {
      for (SceneFinder finder : host.finders) {
        SceneSource source = null;
        try {
          source = finder.read(id);
        } catch (Exception e) {
          failure =
              failure != null ? failure : e; // A game's finder may fail for all that it lacks.
        }
        if (source != null) {
          source.find(LinkId.of(0, 0)); // The first search builds the index.
          return new Read(host, source);
        }
      }
    }
    if (failure instanceof RuntimeException) {
      throw (RuntimeException) failure;
    } else if (failure != null) {
      throw new LinkException(
          "Objects of scene \""
              + id
              + "\" are needed, and it cannot be read. "
              + failure.getMessage(),
          failure);
    }
    return null;
  }

  /** Like {@link #read}, from those that are kept if it is among them. */
  @Nullable Read get(String id) {
    Read read = kept.remove(id);
    read = read != null ? read : read(null, id);
    if (read != null) {
      long objects = read.source.origins().size();
      for (Read other : kept.values()) {
        objects += other.source.origins().size();
      }
      for (Iterator<Read> oldest = kept.values().iterator();
          objects > MOST_OBJECTS && kept.size() >= FEWEST_FILES;
          oldest.remove()) {
        objects -= oldest.next().source.origins().size();
      }
      kept.put(id, read);
    }
    return read;
  }

  /** Matches the progress of a scene with its file, once for each reading. */
  void match(Read read, SceneKey key) {
    Progress progress = world.progress.progress;
    boolean isOpen = false;
    for (LoadedScene scene : world.scenes.named(key.name)) {
      isOpen |= scene.state == LoadedScene.State.LOADED; // Its own load has done that.
    }
    if (read.matched.add(key.name) && progress.get(key.name) != null && !isOpen) {
      new EditedFiles(world)
          .finish(
              new Matching(progress, progress.of(key), read.source),
              key,
              true,
              FrameBudget.UNLIMITED);
    }
  }

  @Nullable SceneSource remake(Host host, SceneKey home, Entry entry) {
    for (SceneFinder finder : host.finders) {
      SceneSource source =
          finder.remake(home.id, home.translate(entry.id), requireNonNull(entry.recipe));
      if (source != null) {
        return source;
      }
    }
    return null;
  }

  void forget(String id) {
    kept.remove(id);
  }

  void forgetAll() {
    kept.clear();
  }

  /** One reading of a file. */
  static final class Read {
    final Host host;
    final SceneSource source;

    /** The names of the scenes whose progress has been matched with it. */
    final Set<String> matched = new HashSet<>(2);

    Read(Host host, SceneSource source) {
      this.host = host;
      this.source = source;
    }
  }
}
