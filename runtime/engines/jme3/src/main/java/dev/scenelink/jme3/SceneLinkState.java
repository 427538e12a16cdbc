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
import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.jme3.internal.file.J3oReader;
import dev.scenelink.jme3.internal.file.J3oSaver;
import dev.scenelink.jme3.internal.graph.OpenScene;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.Subtree;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.SceneWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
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
  private static final Logger LOG = Logger.getLogger(SceneLinkState.class.getName());

  private final CrossSceneReferenceManager manager;
  private final SceneGraph graph;
  private final LinkedScenes<Node> links;
  private final SpatialEdits edits;
  private final J3oSaver saver;
  private final BackgroundLoader background;

  /** The scenes that have kept progress, and so hold the changes of play already. */
  private final Set<Node> played =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  final AssetManager assets;
  final J3oReader reader;
  final NodeScenes scenes;
  volatile @Nullable KeptProgress progress;

  /** What else has to stop with this state, such as the background loads of levels. */
  final List<Runnable> onCleanup = new ArrayList<>();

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
    this.scenes = new NodeScenes(app, requireNonNull(parent, "parent"), manager);
    this.graph = scenes.graph;
    this.links = scenes.links;
    this.edits = new SpatialEdits(this, graph, links);
    this.saver = new J3oSaver(graph, links, reader, manager::warn);
    this.background = new BackgroundLoader(manager);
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
    return new ArrayList<>(scenes.loaded);
  }

  /** The loaded scene that a spatial is in, or null if there is none. */
  public @Nullable Node sceneOf(Spatial spatial) {
    Node scene = graph.sceneOf(spatial);
    return scenes.loaded.contains(scene) ? scene : null;
  }

  /** Makes an empty scene with this id and name, and loads it. */
  public Node create(String id) {
    Node scene = new Node(id);
    UserDataRecords.setSceneId(scene, requireNonNull(id, "id"));
    enter(scene, () -> OpenScene.read(scene, graph.subtreeOf(scene)), null);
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
    enter(scene, () -> inspect(scene, graph.subtreeOf(scene)), instance);
    return scene;
  }

  /**
   * {@linkplain #read Reads} a scene on the executor, and loads it in later calls of {@link
   * #update}, within the manager's frame budget. The future completes there, so the render thread
   * must not wait for it. If it is cancelled first, the scene is not loaded. A failure completes
   * the future and is logged.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Logging does not fail.
  public CompletableFuture<Node> loadInBackground(String asset, Executor executor) {
    CompletableFuture<Node> result =
        background.load(
            () -> {
              Node scene = read(asset);
              NodeScenes.markForRefresh(scene);
              return scenes.prepare(inspect(scene, Subtree.ofNew(scene)), null);
            },
            executor);
    result.whenComplete(
        (scene, failure) -> {
          if (failure != null && !(failure instanceof CancellationException)) {
            LOG.log(Level.WARNING, failure, () -> asset + " was not loaded.");
          }
        });
    return result;
  }

  /** Reads a loaded scene's asset again, and {@linkplain #reload(Node, Node) swaps} it in. */
  public Node reload(Node scene) {
    String asset = reader.assetOf(scene);
    if (asset == null) {
      throw new LinkException(
          "Scene \""
              + graph.idOf(scene)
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
          requireUnloaded(fresh);
          scenes.replace(old, inspect(fresh, graph.subtreeOf(fresh)));
        });
    return fresh;
  }

  /**
   * Clears the links to and from a scene, and detaches it. Scenes below it are unloaded too. The
   * node keeps its records and may be loaded again. It does nothing if the scene is not loaded.
   */
  public void unload(Node scene) {
    manager.batch(() -> scenes.unload(scene));
  }

  /**
   * {@linkplain #unload Unloads} a scene in later calls of {@link #update}, within the manager's
   * frame budget. The scene stays whole until the frame in which it goes.
   */
  public CompletableFuture<Void> unloadInBackground(Node scene) {
    if (!scenes.loaded.contains(scene)) {
      return CompletableFuture.completedFuture(null);
    }
    return background.unload(scenes.announce(scene)::advance);
  }

  /**
   * Has the manager's progress keep what play changes about the scenes that are loaded from now on:
   * links made and ended, and objects destroyed or moved. Their files are then not meant to be
   * saved.
   *
   * @param assets gives the asset of the scene with an id, or null, to read the objects that have
   *     moved out of it
   */
  public void keepProgress(Function<String, @Nullable String> assets) {
    progress = new KeptProgress(reader, requireNonNull(assets, "assets"));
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
    prepareSave(files.keySet());
    return saver.toFiles(files);
  }

  /**
   * Saves a loaded scene to a stream, which is left open. If the save is refused, nothing is
   * written. Otherwise it is as {@link #save(Map)}.
   */
  public List<Node> save(Node scene, OutputStream out) throws IOException {
    prepareSave(Collections.singleton(scene));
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
    prepareSave(scenes);
    return saver.toWriter(scenes, requireNonNull(writer, "writer"));
  }

  /** Whether a loaded scene has gained or given away an ID since it was last saved. */
  public boolean needsSave(Node scene) {
    return links.needsSave(scene);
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
    edits.setEnabled(control, control::setEnabled, enabled);
  }

  /** Calls the light's own {@code setEnabled}. While it is disabled, the links to it wait. */
  public void setEnabled(Light light, boolean enabled) {
    edits.setEnabled(light, light::setEnabled, enabled);
  }

  /**
   * Call this after adding a control or light to a spatial, or removing one. Each link to the
   * spatial then looks again for the one that fits its field.
   */
  public void partsChanged(Spatial spatial) {
    Node scene = sceneOf(spatial);
    if (scene != null) {
      links.partsChanged(scene, spatial);
    }
  }

  /**
   * Catches up with objects that left a scene by the engine's own calls, such as {@code
   * removeControl} or {@code attachChild}. Saving and unloading do this by themselves.
   */
  public void refresh(Node scene) {
    manager.batch(
        () -> {
          scenes.refresh(scene);
          edits.enableAttached();
        });
  }

  /**
   * Lets levels link to a spatial as {@code scene#name}, where {@code scene} is the id of the
   * spatial's scene. It gives the spatial the ID that follows from the two, so save the scene.
   *
   * @throws LinkException if the spatial has another ID, or one of its name has this one
   */
  public void setIdFromName(Spatial spatial) {
    String scene = graph.idOf(edits.requireScene(spatial));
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
    new ArrayList<>(onCleanup).forEach(Runnable::run);
    background.cancelAll();
    manager.batch(scenes::unloadAll);
  }

  private void enter(Node scene, Supplier<OpenScene> opener, @Nullable SceneInstance instance) {
    manager.batch(
        () -> {
          scenes.makeWayFor(scene);
          requireUnloaded(scene);
          NodeScenes.Arrival arrival = scenes.prepare(opener.get(), instance);
          try {
            arrival.advance(FrameBudget.UNLIMITED);
          } finally {
            if (!links.isLoaded(scene)) {
              played.remove(scene);
              arrival.abandon(FrameBudget.UNLIMITED);
            }
          }
        },
        () -> scenes.unload(scene));
  }

  /** Any thread may call. */
  private OpenScene inspect(Node root, Subtree subtree) {
    OpenScene scene = OpenScene.read(root, subtree);
    KeptProgress kept = progress;
    if (kept != null) {
      if (!played.add(root)) {
        throw new LinkException(
            "Scene \""
                + graph.idOf(root)
                + "\" keeps its progress, which applies to the scene as its file has it. Read it"
                + " again, and load that.");
      }
      kept.follow(scene, subtree);
    }
    return scene;
  }

  private void prepareSave(Collection<Node> saved) {
    for (Node scene : saved) {
      if (!links.isLoaded(scene)) {
        return; // The runtime says so.
      }
    }
    graph.surveyShared(saved);
    manager.batch(() -> saved.forEach(this::refresh));
  }

  private void requireUnloaded(Node scene) {
    if (graph.isOpen(scene) && !links.isLoaded(scene)) {
      scenes.unload(scene); // The manager has been reset.
    } else if (graph.isOpen(scene)) {
      throw new LinkException(
          "Scene \""
              + graph.idOf(scene)
              + "\" is loaded already. To have it twice, read it a second time.");
    }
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
