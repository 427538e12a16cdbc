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
import com.jme3.util.clone.Cloner;
import dev.scenelink.jme3.internal.graph.Attachments;
import dev.scenelink.jme3.internal.graph.FilePlace;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.Spatials;
import dev.scenelink.jme3.internal.graph.Torches;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the objects of levels into nodes: those of a glTF file's model, or else empty ones. */
final class NodeLevel implements LevelEngine {
  private final SceneLinkState state;
  private final SceneGraph graph;

  /** The level and the model of one reading, or null for objects that are spawned in play. */
  private final @Nullable LevelContent level;

  private final @Nullable GltfModel model;

  /** If only single objects are wanted, the model is taken apart and each is cloned from it. */
  private final @Nullable GltfPieces pieces;

  /** The IDs that the file's lights have as lights of its root. Saved scenes may link by those. */
  private final IdentityHashMap<Object, LinkId> idsOnRoot = new IdentityHashMap<>();

  NodeLevel(SceneLinkState state) {
    this(state, null, null, null);
  }

  private NodeLevel(
      SceneLinkState state,
      @Nullable LevelContent level,
      @Nullable GltfModel model,
      @Nullable GltfPieces pieces) {
    this.state = state;
    this.graph = state.graph;
    this.level = level;
    this.model = model;
    this.pieces = pieces;
    if (level != null && model != null) {
      List<Light> lights = new ArrayList<>();
      for (Light light : model.root.getLocalLightList()) {
        lights.add(light);
        idsOnRoot.put(light, idOfLast(lights, light.getClass(), level.root()));
      }
    }
  }

  @Override
  public LevelEngine open(LevelContent content, @Nullable LiveScene scene) {
    GltfModel read = read(content.info());
    if (scene != null) {
      UserDataRecords.setSceneId(read.root, content.info().id());
      scene.setFront(read.root);
    }
    return new NodeLevel(state, content, read, scene == null ? new GltfPieces(read) : null);
  }

  private static boolean isGltf(LevelInfo level) {
    String name = level.file().toLowerCase(Locale.ROOT);
    return name.endsWith(".glb") || name.endsWith(".gltf");
  }

  private GltfModel read(LevelInfo level) {
    if (isGltf(level) && JmeVersion.VERSION_NUMBER.matches("3\\.[0-6]\\..*")) {
      throw new LevelException(
          level.file(),
          0,
          JmeVersion.FULL_NAME
              + " names an object after its mesh, so links would find the wrong one. Use jMonkeyEngine 3.9 for glTF levels.");
    }
    String asset = ((Info) level).path();
    try {
      return isGltf(level) ? GltfModel.read(state.assets, asset) : GltfModel.empty(level.name());
    } catch (AssetNotFoundException | AssetLoadException e) {
      throw new LevelException(
          level.file(),
          0,
          "jMonkeyEngine cannot load the asset \""
              + asset
              + "\". A locator must have it under that name, and jme3-plugins must be on the class"
              + " path. If both are so, export it again. The cause is "
              + (e.getCause() != null ? e.getCause() : e),
          e);
    }
  }

  @Override
  public List<?> spawn(LevelObject object, @Nullable Spawner spawner, LiveScene into) {
    Node root = (Node) into.front();
    Spatial drawn = drawnAs(object);
    if (drawn == null) {
      return spawner == null ? Collections.emptyList() : spawnUndrawn(object, spawner, into);
    } else if (pieces != null) {
      return spawnClone(object, spawner, into, pieces.placeOf(drawn), clonerFor(into).clone(drawn));
    } else if (drawn == root) {
      graph.known(into).isLevel = true;
    }
    List<Light> exported = drawn == root ? Collections.emptyList() : Torches.movedBy(drawn);
    List<Object> parts = assemble(drawn, call(spawner, object, drawn), into);
    for (Light light : exported) {
      graph.torches.add(light, (Spatial) parts.get(0), root);
      parts.add(light);
    }
    return parts;
  }

  /** For an object of Tiled or LDtk, or one that the game spawns or adds in play. */
  private List<?> spawnUndrawn(LevelObject object, Spawner spawner, LiveScene into) {
    Node node = new Node(object.name());
    node.setLocalTranslation(object.x(), object.y(), object.z());
    Object made = call(spawner, object, node);
    if (made == null && !(spawner instanceof SpatialSpawner)) {
      return Collections.emptyList();
    }
    Object first =
        made instanceof List && !((List<?>) made).isEmpty() ? ((List<?>) made).get(0) : made;
    boolean isAdded = level == null && object.type().isEmpty() && first instanceof Spatial;
    List<Object> parts = assemble(isAdded ? (Spatial) requireNonNull(first) : node, made, into);
    Spatial result = (Spatial) parts.get(0);
    if (!into.isVisit()) {
      SceneGraph.rootOf(into).attachChild(result);
    } else if (!isAdded) {
      result.removeFromParent(); // The spawner may have attached it.
    }
    return parts;
  }

  private List<?> spawnClone(
      LevelObject object,
      @Nullable Spawner spawner,
      LiveScene into,
      FilePlace place,
      Spatial clone) {
    List<Light> exported = Torches.movedBy(clone);
    place.put(clone, into);
    List<Object> parts;
    try {
      parts = assemble(clone, call(spawner, object, clone), into);
    } catch (RuntimeException e) {
      clone.removeFromParent();
      throw e;
    }
    place.handOut((Spatial) parts.get(0));
    exported.forEach(light -> graph.torches.add(light, (Spatial) parts.get(0), null));
    graph.torches.show(exported, (Node) into.front());
    parts.addAll(exported);
    return parts;
  }

  private static @Nullable Object call(
      @Nullable Spawner spawner, LevelObject object, Spatial node) {
    return spawner instanceof SpatialSpawner
        ? ((SpatialSpawner) spawner).function.apply(object, node)
        : spawner == null ? null : spawner.spawn(object);
  }

  @Override
  public Spawner observed(Spawner spawner, Consumer<@Nullable Object> hook) {
    return spawner instanceof SpatialSpawner
        ? new SpatialSpawner(
            (object, node) -> {
              Object made = call(spawner, object, node);
              hook.accept(made);
              return made;
            })
        : LevelEngine.super.observed(spawner, hook);
  }

  @Override
  public void added(LevelObject object, Member whole) {
    for (Object part : idsOnRoot.isEmpty() ? Collections.emptyList() : whole.parts()) {
      LinkId onRoot = idsOnRoot.get(part);
      if (onRoot != null) {
        Member light = requireNonNull(whole.scene().memberOf(part));
        whole.scene().addId(light, idOfLast(whole.parts(), part.getClass(), object));
        whole.scene().addId(light, onRoot);
      }
    }
  }

  /** The ID of the last of an object's parts of some class. Saved scenes hold these. */
  private static LinkId idOfLast(List<?> parts, Class<?> type, LevelObject object) {
    long number = parts.stream().filter(part -> part.getClass() == type).count();
    return LinkId.derive(object.address().id().toString(), type.getSimpleName() + number);
  }

  @Override
  public void skip(LevelObject object, LiveScene into) {
    Spatial node = drawnAs(object);
    Node root = SceneGraph.rootOf(into);
    if (node == root) {
      graph.known(into).isLevel = true;
      into.add(root, null);
    } else if (node != null) {
      liftNodesBelow(node, root);
      Torches.movedBy(node).forEach(root::removeLight);
      node.removeFromParent();
    }
  }

  /** Each of those has its own fate. */
  private void liftNodesBelow(Spatial spatial, Node root) {
    for (Spatial child : graph.childrenOf(spatial)) {
      if (requireNonNull(model).isNode(child)) {
        Spatials.lift(child, root, graph.parking::parentOf);
      } else {
        liftNodesBelow(child, root);
      }
    }
  }

  /** The spatial that the model has for an object, or null if it has none. */
  private @Nullable Spatial drawnAs(LevelObject object) {
    if (level == null || model == null) {
      return null;
    }
    return object == level.root() ? model.root : model.take(object);
  }

  /**
   * Nodes that have moved together share one, so that an animation of them all still finds them.
   */
  private Cloner clonerFor(LiveScene into) {
    return into.isVisit()
        ? GltfPieces.newCloner()
        : graph.known(into).cloners.computeIfAbsent(this, key -> GltfPieces.newCloner());
  }

  /** Gives a node what its spawner made. Returns it or what took its place, and then its parts. */
  private List<Object> assemble(Spatial start, @Nullable Object made, LiveScene into) {
    Node root = (Node) into.front();
    Spatial node = start;
    List<Light> lights = new ArrayList<>();
    for (Object part : made instanceof List ? (List<?>) made : Collections.singleton(made)) {
      if (part instanceof Spatial) {
        node = substitute(node, (Spatial) part, root);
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
    Collections.addAll(parts, Attachments.of(node));
    parts.removeIf(idsOnRoot::containsKey); // They are parts of their own nodes.
    for (Light light : lights) {
      LightControl mover = new LightControl(light);
      node.addControl(mover);
      graph.torches.add(light, node, null);
      Collections.addAll(parts, light, mover);
    }
    graph.torches.show(lights, root);
    graph.transforms.start(node, start);
    graph.spawned(into);
    return parts;
  }

  private static Spatial substitute(Spatial node, Spatial fresh, @Nullable Node root) {
    Node parent = node.getParent();
    if (fresh == node) {
      return node;
    } else if (node == root) {
      throw new IllegalArgumentException(
          "A level's root cannot be replaced. Attach to it instead.");
    }
    fresh.setName("".equals(node.getName()) ? fresh.getName() : node.getName());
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
    if (parent != null) {
      int index = parent.getChildIndex(node);
      parent.detachChildAt(index);
      parent.attachChildAt(fresh, index);
    }
    return fresh;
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
