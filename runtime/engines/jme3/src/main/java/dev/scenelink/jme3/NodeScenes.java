package dev.scenelink.jme3;

import com.jme3.app.Application;
import com.jme3.scene.Node;
import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.jme3.internal.graph.ApplicationScene;
import dev.scenelink.jme3.internal.graph.Closing;
import dev.scenelink.jme3.internal.graph.OpenScene;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.PreparedScene;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Takes scenes and levels through loading and unloading. Its callers provide the batches. */
final class NodeScenes {
  final SceneGraph graph;
  final LinkedScenes<Node> links;
  final Set<Node> loaded = new LinkedHashSet<>();

  private final Node parent;
  private final Node application;
  private final Map<Node, Departure> leaving = new HashMap<>();

  /** What a refresh found gone and took for destroyed, although it had an ID or links. */
  private final Set<Object> vanished = Collections.newSetFromMap(new WeakHashMap<>());

  NodeScenes(Application app, Node parent, CrossSceneReferenceManager manager) {
    this.parent = parent;
    this.graph = new SceneGraph(parent);
    this.links = new LinkedScenes<>(manager, graph);
    this.application = ApplicationScene.of(app);
    links.keepProgress(graph);
  }

  /** Builds a scene's tables. Any thread may call. */
  Arrival prepare(OpenScene scene, @Nullable SceneInstance instance) {
    return new Arrival(scene, links.prepare(scene.root, scene.records(), instance));
  }

  /**
   * Attaching a node marks all below it as out of date, and skips what is marked already. This does
   * that walk ahead, on the thread that has just read the scene.
   */
  static void markForRefresh(Node scene) {
    new Node().attachChild(scene);
    scene.removeFromParent();
  }

  /** Puts a scene in the place of a loaded one, which stands if this throws. */
  void replace(Node old, OpenScene fresh) {
    refresh(old);
    graph.open(fresh, FrameBudget.UNLIMITED);
    try {
      links.reload(old, fresh.root);
    } finally {
      if (!links.isLoaded(fresh.root)) {
        graph.close(fresh.root, false).advance(FrameBudget.UNLIMITED);
      }
    }
    loaded.add(fresh.root);
    fresh.root.setLocalTransform(old.getLocalTransform());
    if (old.getParent() != null) {
      old.getParent().attachChildAt(fresh.root, old.getParent().getChildIndex(old));
    }
    unload(old);
  }

  void unload(Node scene) {
    unload(scene, FrameBudget.UNLIMITED);
  }

  /** Does as much of the unloading as fits, and returns whether nothing is left. */
  boolean unload(Node scene, FrameBudget budget) {
    Departure departure = loaded.contains(scene) ? announce(scene) : leaving.get(scene);
    return departure == null || departure.advance(budget);
  }

  /** Notes that a loaded scene is on its way out, so that a load of the same id can hurry it. */
  Departure announce(Node scene) {
    return leaving.computeIfAbsent(scene, Departure::new);
  }

  /** Finishes the unloading of the scenes with the id of this one. */
  void makeWayFor(Node scene) {
    for (Node other : new ArrayList<>(leaving.keySet())) {
      if (graph.idOf(other).equals(graph.idOf(scene))) {
        unload(other);
      }
    }
  }

  void unloadAll() {
    new ArrayList<>(loaded).forEach(this::unload);
    if (graph.isOpen(application)) {
      links.unload(application);
      graph.close(application, false).advance(FrameBudget.UNLIMITED);
    }
  }

  /** Catches up with what the engine's own calls have taken out of a scene, or put back. */
  void refresh(Node scene) {
    for (Object object : new ArrayList<>(vanished)) {
      if (graph.sceneOf(object) == scene && vanished.remove(object)) {
        links.cameBack(
            scene, object, "To take it out of play for a while, call SceneLinkState.setEnabled.");
      }
    }
    graph.missed = vanished;
    try {
      links.refresh(scene);
    } finally {
      graph.missed = null;
    }
    vanished.removeIf(object -> graph.sceneOf(object) == scene); // A search has found it.
  }

  void loadApplication() {
    if (!links.isLoaded(application)) {
      graph.open(OpenScene.read(application, graph.subtreeOf(application)), FrameBudget.UNLIMITED);
      links.load(application);
    }
  }

  /** One scene on its way in. It is attached only once it is linked. */
  final class Arrival implements BackgroundLoader.Steps<Node> {
    private final OpenScene scene;
    private final PreparedScene<Node> prepared;
    private boolean opened;
    private boolean arrived;

    private Arrival(OpenScene scene, PreparedScene<Node> prepared) {
      this.scene = scene;
      this.prepared = prepared;
    }

    @Override
    public @Nullable Node advance(FrameBudget budget) {
      if (!opened) {
        makeWayFor(scene.root);
        loadApplication();
        opened = true;
      }
      if (!graph.open(scene, budget) || !links.load(prepared, budget)) {
        return null;
      }
      arrived = true;
      loaded.add(scene.root);
      if (scene.root.getParent() == null) {
        parent.attachChild(scene.root);
      }
      return scene.root;
    }

    @Override
    public boolean abandon(FrameBudget budget) {
      if (arrived) {
        return unload(scene.root, budget);
      } else if (opened) {
        opened = false;
        links.abandon(prepared);
        graph.close(scene.root, false).advance(FrameBudget.UNLIMITED);
      }
      return true;
    }
  }

  /** One scene on its way out. */
  final class Departure {
    private final Node scene;
    private boolean refreshed;
    private @Nullable Closing closing;

    private Departure(Node scene) {
      this.scene = scene;
    }

    boolean advance(FrameBudget budget) {
      if (closing == null) {
        if (!refreshed && !unloadScenesBelow(budget)) {
          return false;
        }
        refreshed = refreshed || links.refresh(scene, budget);
        if (!refreshed || !unlink(budget)) {
          return false;
        }
        loaded.remove(scene);
        scene.removeFromParent();
        closing = graph.close(scene, true);
      }
      boolean done = closing.advance(budget);
      if (done) {
        leaving.remove(scene, this);
      }
      return done;
    }

    private boolean unlink(FrameBudget budget) {
      OpenScene known = graph.known(scene);
      known.isLeaving = true;
      try {
        return links.unload(scene, budget);
      } finally {
        known.isLeaving = false;
      }
    }

    private boolean unloadScenesBelow(FrameBudget budget) {
      for (Node other : loaded) {
        if (other.getParent() != parent && graph.isBelow(other, scene)) {
          return unload(other, budget) && unloadScenesBelow(budget);
        }
      }
      return true;
    }
  }
}
