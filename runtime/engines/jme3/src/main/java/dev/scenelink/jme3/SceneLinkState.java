package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.asset.AssetManager;
import com.jme3.light.Light;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.jme3.internal.file.J3oReader;
import dev.scenelink.jme3.internal.file.J3oSaver;
import dev.scenelink.jme3.internal.graph.ApplicationScene;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.SceneSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Loads, unloads and saves the scenes of a game, and keeps the links between them. A scene is a
 * {@link Node} with an id. Its spatials, their controls and lights, and the cameras and motion
 * events in their user data can hold links and be targets.
 *
 * <p>The state can be used as soon as it is made, on the render thread only, and a manager serves
 * one state at a time. Detaching it unloads every scene. A change that a link's listener asks for
 * takes effect once all listeners have been told.
 */
public final class SceneLinkState extends AbstractAppState {
  final AssetManager assets;
  final SceneGraph graph;

  private final CrossSceneReferenceManager manager;
  private final LinkedScenes links;
  private final J3oReader reader;
  private final J3oSaver saver;
  private final SpatialEdits edits;

  /** What the game has given to {@link #keepProgress}. */
  private volatile @Nullable Function<String, @Nullable String> assetsById;

  /**
   * Shows scenes below the root node, and links them through the shared manager. Call it in {@code
   * simpleInitApp} or later.
   */
  public SceneLinkState(SimpleApplication app) {
    this(app, app.getRootNode(), CrossSceneReferenceManager.getInstance());
  }

  /** Shows scenes below {@code parent}, and links them through {@code manager}. */
  public SceneLinkState(Application app, Node parent, CrossSceneReferenceManager manager) {
    if (app.getCamera() == null) {
      throw new LinkException(
          "The application has not started. Make the SceneLinkState in simpleInitApp or later.");
    }
    this.manager = requireNonNull(manager, "manager");
    this.assets = app.getAssetManager();
    this.reader = new J3oReader(assets);
    this.graph = new SceneGraph(app, requireNonNull(parent, "parent"), manager);
    this.links = graph.links;
    this.edits = new SpatialEdits(graph);
    this.saver = new J3oSaver(graph, reader);
    links.addFinder(this::findFile);
  }

  /** The manager, for listeners, {@code link}, {@code unlink} and the state of links. */
  public CrossSceneReferenceManager manager() {
    return manager;
  }

  /** The id of a scene, or null if the spatial is not the root of one. */
  public static @Nullable String sceneIdOf(Spatial scene) {
    return UserDataRecords.sceneId(scene);
  }

  /** The loaded scenes, oldest first. */
  public List<Node> loaded() {
    List<Node> roots = new ArrayList<>();
    for (LiveScene scene : links.loaded()) {
      if (!ApplicationScene.is(scene)) {
        roots.add(SceneGraph.rootOf(scene));
      }
    }
    return roots;
  }

  /** The loaded scene that a spatial is in, or null if there is none. */
  public @Nullable Node sceneOf(Spatial spatial) {
    Node root = graph.rootAbove(spatial);
    LiveScene scene = root == null ? null : graph.sceneWithRoot(root);
    return scene != null && scene.isLoaded() ? root : null;
  }

  /** Makes an empty scene with this id and name, and loads it. */
  public Node create(String id) {
    Node scene = new Node(id);
    UserDataRecords.setSceneId(scene, requireNonNull(id, "id"));
    enter(graph.models.ofEmpty(scene));
    return scene;
  }

  /**
   * Reads a scene through the asset manager, past its cache, and does not load it. Any thread may
   * call. A file that has no scene id gets the asset's name as its id.
   *
   * @throws com.jme3.asset.AssetNotFoundException if no locator has the asset
   * @throws com.jme3.asset.AssetLoadException if the engine cannot read all of it
   */
  public Node read(String asset) {
    return reader.read(asset);
  }

  /** {@linkplain #read Reads} a scene and loads it. */
  public Node load(String asset) {
    return load(read(asset));
  }

  /** Loads a scene that is in memory, as the one copy that all other scenes link to. */
  public Node load(Node scene) {
    return load(scene, null);
  }

  /**
   * Makes a scene's links, and attaches it unless it has a parent already.
   *
   * @param instance the instance that the scene is part of, or null for the shared scene
   * @throws LinkException if the scene is loaded already or one of its IDs is taken; nothing
   *     changes
   */
  public Node load(Node scene, @Nullable SceneInstance instance) {
    requireId(scene);
    if (graph.sceneWithRoot(scene) == null) {
      enter(modelOf(scene, instance));
    } else {
      manager.batch(() -> enter(modelOf(scene, instance))); // A listener may just have unloaded it.
    }
    return scene;
  }

  /**
   * {@linkplain #read Reads} a scene on the executor, and loads it in later calls of {@link
   * #update}, within the manager's frame budget. The future completes there, so the render thread
   * must not wait for it. If it is cancelled first, the scene is not loaded. A failure completes
   * the future, and goes to the problem handler.
   */
  public CompletableFuture<Node> loadInBackground(String asset, Executor executor) {
    Callable<LiveScene> read =
        () -> {
          Node scene = read(asset);
          // Attaching a node marks all below it as out of date, and skips what is marked already.
          new Node().attachChild(scene);
          scene.removeFromParent();
          return withProgress(graph.models.ofNew(scene));
        };
    return Futures.load(links, read, executor, Node.class);
  }

  /** Reads a loaded scene's asset again, and {@linkplain #reload(Node, Node) swaps} it in. */
  public Node reload(Node scene) {
    String asset = reader.assetOf(scene);
    if (asset == null) {
      throw new LinkException(
          "Scene \""
              + sceneIdOf(scene)
              + "\" was not read by this state. Call reload(scene, read(asset)), or for a level,"
              + " Levels.reload.");
    }
    return reload(scene, read(asset));
  }

  /**
   * Loads a scene in place of a loaded one, as one batch, and returns it. It takes over the old
   * one's parent, transform and instance. Scenes that were attached inside the old one are
   * unloaded. If the new scene is refused, the old one stands.
   */
  public Node reload(Node old, Node fresh) {
    requireId(fresh);
    manager.batch(
        () -> {
          LiveScene scene = graph.requireLoaded(old);
          LiveScene successor = modelOf(fresh, scene.instance());
          graph.expect(successor);
          links.reload(scene, successor);
        });
    return fresh;
  }

  /**
   * Clears the links to and from a scene, and detaches it. Scenes below it are unloaded too. The
   * node keeps its records and may be loaded again. It does nothing if the scene is not loaded.
   */
  public void unload(Node scene) {
    manager.batch(
        () -> {
          LiveScene known = graph.sceneWithRoot(scene);
          if (known != null) {
            links.unload(known);
          }
        });
  }

  /**
   * {@linkplain #unload Unloads} a scene in later calls of {@link #update}, within the manager's
   * frame budget. The scene stays whole until the frame in which it goes.
   */
  public CompletableFuture<Void> unloadInBackground(Node scene) {
    LiveScene known = graph.sceneWithRoot(scene);
    if (known == null || known.isOver()) {
      return CompletableFuture.completedFuture(null);
    }
    graph.known(known).isLeaving = true;
    return Futures.unload(links, known);
  }

  /**
   * Has the progress apply to the scenes that are loaded from now on, even if the game never asks
   * the manager for it, and says where their files are. These are then not meant to be saved.
   *
   * @param assets gives the asset of the scene with an id, or null, to read the objects that have
   *     moved out of it or are visited
   */
  public void keepProgress(Function<String, @Nullable String> assets) {
    assetsById = requireNonNull(assets, "assets");
  }

  /**
   * Has the progress keep the local transform of a spatial that a level or a file has, once it
   * differs from the one that it has now. It is back there before its scene is next shown. A
   * spawner may call this, and so may any thread that is reading the spatial.
   */
  public void keepTransform(Spatial spatial) {
    graph.transforms.keep(requireNonNull(spatial, "spatial"));
  }

  /** Saves one scene, as {@link #save(Map)} does. */
  public List<Node> save(Node scene, Path file) throws IOException {
    return save(Collections.singletonMap(scene, file));
  }

  /**
   * Records the links of loaded scenes, and writes each as a {@code .j3o} file. No file is replaced
   * until all can be, and new IDs are written before the links to them. A file that another program
   * has changed since its scene was read is left alone if the scene is untouched; otherwise a copy
   * of it is kept, with a warning.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if a link or a value would be lost, an object of another scene copied, or
   *     a file of another format replaced
   */
  public List<Node> save(Map<Node, Path> files) throws IOException {
    return saver.toFiles(files);
  }

  /**
   * Saves a loaded scene to a stream, which is left open. If the save is refused, nothing is
   * written. Otherwise it is as {@link #save(Map)}.
   */
  public List<Node> save(Node scene, OutputStream out) throws IOException {
    return saver.toStream(scene, requireNonNull(out, "out"));
  }

  /**
   * Saves loaded scenes through the game's own exporter, such as {@code SaveGame}. While the writer
   * runs, a scene's user data holds its current links, and the fields that lead into other scenes
   * are empty. The writer may be called twice for a scene, and then the second call counts.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if a link or a value would be lost, or an object of another scene copied
   */
  public List<Node> save(List<Node> scenes, SceneWriter<Node> writer) throws IOException {
    return saver.toWriter(scenes, requireNonNull(writer, "writer"));
  }

  /** Whether a loaded scene has gained or given away an ID since it was last saved. */
  public boolean needsSave(Node scene) {
    return graph.requireLoaded(scene).needsSave();
  }

  /**
   * Clones a spatial as {@link Spatial#clone()} does, and attaches the copy to a node of a loaded
   * scene. Nothing outside the spatial is cloned. The copy has the original's links, waiting ones
   * too, and nothing links to it.
   */
  public <T extends Spatial> T copy(T original, Node newParent) {
    return edits.copy(original, newParent);
  }

  /** Attaches a spatial to a node of any loaded scene. It keeps its IDs and links. */
  public void move(Spatial spatial, Node newParent) {
    edits.move(spatial, newParent);
  }

  /** Detaches a spatial for good. Its links end, and links to it are cleared and reported. */
  public void destroy(Spatial spatial) {
    edits.destroy(spatial);
  }

  /**
   * Takes a spatial out of play for a while, or puts it back. A disabled spatial is detached, and
   * is still saved with its scene. It keeps its IDs and links, and the links to it wait.
   */
  public void setEnabled(Spatial spatial, boolean enabled) {
    edits.setEnabled(spatial, enabled);
  }

  /** Calls the control's own {@code setEnabled}. While it is disabled, the links to it wait. */
  public void setEnabled(AbstractControl control, boolean enabled) {
    edits.setPartEnabled(control, enabled);
  }

  /** Calls the light's own {@code setEnabled}. While it is disabled, the links to it wait. */
  public void setEnabled(Light light, boolean enabled) {
    edits.setPartEnabled(light, enabled);
  }

  /**
   * Call this after adding a control or light to a spatial, or removing one. Each link to the
   * spatial then looks again for the one that fits its field.
   */
  public void partsChanged(Spatial spatial) {
    manager.batch(() -> graph.catchUp(spatial));
  }

  /**
   * Catches up with objects that left a scene by the engine's own calls, such as {@code
   * removeControl} or {@code attachChild}. Saving and unloading do this by themselves.
   */
  public void refresh(Node scene) {
    manager.batch(() -> links.catchUp(graph.requireLoaded(scene)));
  }

  /**
   * Lets levels link to a spatial as {@code scene#name}, where {@code scene} is the id of the
   * spatial's scene. It gives the spatial the ID that follows from the two, so save the scene.
   *
   * @throws LinkException if the spatial has another ID, or one of its name has this one
   */
  public void setIdFromName(Spatial spatial) {
    String scene = edits.require(spatial).scene().id();
    String name = requireNonNull(spatial.getName(), "The spatial has no name.");
    setId(spatial, LinkId.derive(scene, Normalizer.normalize(name.trim(), Normalizer.Form.NFC)));
  }

  /**
   * Gives an ID of the caller's choice to an object of a loaded scene.
   *
   * @throws LinkException if the object has another ID, or another object has this one
   */
  public void setId(Object object, LinkId id) {
    links.setId(object, id);
  }

  /** Derives new IDs from scene and path, so that a generator writes the same bytes every time. */
  public void useDerivedIds() {
    links.useDerivedIds();
  }

  /** Runs the work that other threads have handed to the manager. */
  @Override
  public void update(float tpf) {
    manager.drain();
  }

  /** Cleans up at once before the state's first frame, since the engine then never would. */
  @Override
  public void stateDetached(AppStateManager stateManager) {
    if (!isInitialized()) {
      cleanup();
    }
  }

  /** Cancels background loads and unloads every scene. */
  @Override
  public void cleanup() {
    super.cleanup();
    links.unloadAll();
  }

  private void enter(LiveScene scene) {
    graph.loadApplication();
    links.load(Collections.singletonList(scene));
  }

  private LiveScene modelOf(Node root, @Nullable SceneInstance instance) {
    LiveScene known = graph.sceneWithRoot(root);
    if (known != null && (known.isOver() || graph.known(known).isLeaving)) {
      links.unload(known);
    } else if (known != null) {
      throw new LinkException(
          "Scene \""
              + known.id()
              + "\" is loaded already. To have it twice, read it a second time.");
    }
    return withProgress(graph.models.of(root, instance));
  }

  private LiveScene withProgress(LiveScene scene) {
    if (assetsById != null) {
      scene.keepProgress();
    }
    return scene;
  }

  /** Any thread may call. */
  private @Nullable SceneSource findFile(String id) throws Exception {
    Function<String, @Nullable String> named = assetsById;
    Callable<Node> file = reader.find(id, named == null ? null : named.apply(id));
    return file == null
        ? null
        : links.sourceOf(() -> graph.models.ofPieces(file.call()), graph.models::take);
  }

  private static void requireId(Node scene) {
    if (sceneIdOf(scene) == null) {
      throw new LinkException(
          "The node \""
              + scene.getName()
              + "\" is no scene. Get one from create or read, or give it the user data "
              + UserDataRecords.SCENE_ID
              + " with its id.");
    }
  }
}
