package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.light.Light;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import com.jme3.scene.control.LightControl;
import com.jme3.system.JmeVersion;
import dev.scenelink.jme3.internal.graph.Attachments;
import dev.scenelink.jme3.internal.graph.OpenScene;
import dev.scenelink.jme3.internal.graph.Subtree;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.engine.MovedObjects;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One level as a node of the scene graph. */
final class NodeLevel implements LevelScene {
  private final SceneLinkState state;
  private final String id;
  private final MovedObjects moved;
  private final OpenScene scene;

  /** The model whose nodes are being spawned: this level's, or one that objects have moved from. */
  private @Nullable GltfModel model;

  /** While objects of another level are being spawned, their spatials. */
  private @Nullable Set<Spatial> borrowed;

  private volatile NodeScenes.@Nullable Arrival arrival;

  /** Reads the model. Any thread may call. */
  NodeLevel(SceneLinkState state, LevelInfo level, MovedObjects moved) {
    this.state = state;
    this.id = level.id();
    this.moved = moved;
    this.model = read(state, level);
    this.scene = new OpenScene(model.root);
    UserDataRecords.setSceneId(scene.root, id);
    scene.expect(Subtree.ofNew(scene.root));
    scene.fetcher = this::fetch;
  }

  private static boolean isGltf(LevelInfo level) {
    String name = level.id().toLowerCase(Locale.ROOT);
    return name.endsWith(".glb") || name.endsWith(".gltf");
  }

  private static GltfModel read(SceneLinkState state, LevelInfo level) {
    if (isGltf(level) && JmeVersion.VERSION_NUMBER.matches("3\\.[0-6]\\..*")) {
      throw new LevelException(
          level.file(),
          0,
          JmeVersion.FULL_NAME
              + " names an object after its mesh, so links would find the wrong one. Use jMonkeyEngine 3.9 for glTF levels.");
    }
    try {
      return isGltf(level)
          ? GltfModel.read(state.assets, level.id())
          : GltfModel.empty(level.name());
    } catch (AssetNotFoundException | AssetLoadException e) {
      throw new LevelException(
          level.file(),
          0,
          "jMonkeyEngine cannot load the asset \""
              + level.id()
              + "\". A locator must have it under that name, and jme3-plugins must be on the class"
              + " path. If both are so, export it again. The cause is "
              + (e.getCause() != null ? e.getCause() : e),
          e);
    }
  }

  @Override
  public List<?> spawn(LevelObject object, @Nullable Spawner spawner) {
    if (model == null) {
      model = read(state, object.level());
      model.hasGivenRoot = true;
    }
    Spatial node = nodeOf(object, model, spawner != null);
    if (node == null) {
      return new ArrayList<>();
    }
    Object made =
        spawner instanceof SpatialSpawner
            ? ((SpatialSpawner) spawner).function.apply(object, node)
            : spawner == null ? null : spawner.spawn(object);
    List<Light> lights = new ArrayList<>();
    for (Object part : made instanceof List ? (List<?>) made : Collections.singleton(made)) {
      if (part instanceof Spatial) {
        node = substitute(node, (Spatial) part);
      } else if (part instanceof Control) {
        node.addControl((Control) part);
      } else if (part instanceof Light) {
        lights.add((Light) part);
      } else if (part != null) {
        throw new IllegalArgumentException(
            "The spawner returned a "
                + part.getClass().getName()
                + ". Return a Control, a Light, a Spatial, a list of those, or null.");
      }
    }
    List<Object> parts = new ArrayList<>(Collections.singleton(node));
    parts.addAll(Attachments.of(node));
    for (Light light : lights) {
      scene.root.addLight(light);
      scene.expect(light, scene.root);
      node.addControl(new LightControl(light));
      parts.add(light);
    }
    if (borrowed != null) {
      borrowed.add(node);
    } else if (spawner != null) {
      for (Object part : Attachments.of(node)) {
        scene.expect(part, node);
      }
    }
    return parts;
  }

  private static @Nullable Spatial nodeOf(LevelObject object, GltfModel from, boolean wanted) {
    if (!from.hasGivenRoot) {
      from.hasGivenRoot = true;
      return from.root;
    } else if (isGltf(object.level())) {
      return from.take(object);
    } else if (!wanted) {
      return null;
    }
    Node node = new Node(object.name());
    node.setLocalTranslation(object.x(), object.y(), object.z());
    from.root.attachChild(node);
    return node;
  }

  private Spatial substitute(Spatial node, Spatial fresh) {
    Node parent = node.getParent();
    if (fresh == node) {
      return node;
    } else if (parent == null) {
      throw new IllegalArgumentException(
          "A level's root cannot be replaced. Attach to it instead.");
    }
    fresh.setName(node.getName());
    fresh.setLocalTransform(node.getLocalTransform());
    List<Spatial> children = new ArrayList<>();
    if (node instanceof Node) {
      children.addAll(((Node) node).getChildren());
      children.removeIf(GltfModel::isMesh);
    }
    if (!children.isEmpty() && !(fresh instanceof Node)) {
      throw new IllegalArgumentException("It has children, so only a Node can take its place.");
    }
    children.forEach(child -> ((Node) fresh).attachChild(child));
    while (node.getNumControls() > 0) {
      Control control = node.getControl(0);
      node.removeControl(control);
      fresh.addControl(control);
    }
    parent.attachChildAt(fresh, parent.getChildIndex(node));
    node.removeFromParent();
    return fresh;
  }

  private List<LinkRecord> fetch(String fromScene, Set<LinkId> ids) {
    Set<Spatial> wanted = Collections.newSetFromMap(new IdentityHashMap<>());
    borrowed = wanted;
    model = null;
    try {
      List<LinkRecord> records = moved.fetch(fromScene, ids);
      GltfModel source = model;
      KeptProgress kept = state.progress;
      if (source == null) {
        return kept == null || fromScene.equals(id) ? records : kept.fetch(scene, fromScene, ids);
      }
      List<Spatial> all = Subtree.ofNew(source.root).spatials;
      for (Spatial spatial : all) {
        if (!source.isNode(spatial) && wanted.contains(spatial.getParent())) {
          wanted.add(spatial);
        }
      }
      scene.adopt(all, wanted);
      return records;
    } finally {
      borrowed = null;
      model = null;
    }
  }

  @Override
  public void prepare(List<LinkRecord> records, @Nullable SceneInstance instance) {
    scene.records = records;
    arrival = state.scenes.prepare(scene, instance);
  }

  @Override
  public boolean load(FrameBudget budget) {
    model = null;
    if (requireNonNull(arrival).advance(budget) != null) {
      arrival = null;
    }
    return arrival == null;
  }

  @Override
  public void replace(LevelScene old, List<LinkRecord> records) {
    model = null;
    scene.records = records;
    state.scenes.replace(((NodeLevel) old).scene.root, scene);
  }

  @Override
  public boolean unload(FrameBudget budget) {
    NodeScenes.Arrival pending = arrival;
    return pending != null ? pending.abandon(budget) : state.scenes.unload(scene.root, budget);
  }

  @Override
  public boolean isLoaded() {
    return state.scenes.links.isLoaded(scene.root);
  }

  @Override
  public List<?> objects() {
    return state.scenes.graph.subtreeOf(scene.root).objects;
  }

  @Override
  public Object handle() {
    return scene.root;
  }

  /** See {@link Jme3Levels#withSpatial}. */
  static final class SpatialSpawner implements Spawner {
    final BiFunction<LevelObject, Spatial, @Nullable Object> function;

    SpatialSpawner(BiFunction<LevelObject, Spatial, @Nullable Object> function) {
      this.function = function;
    }

    @Override
    public Object spawn(LevelObject object) {
      throw new IllegalStateException(
          "This spawner needs a spatial. Give it, unwrapped, to the levels of Jme3Levels.of.");
    }
  }
}
