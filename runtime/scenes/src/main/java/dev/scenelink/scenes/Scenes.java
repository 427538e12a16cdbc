package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.scenes.internal.files.KnownScenes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Creates, loads, saves and unloads a game's scenes, and keeps the links between them right.
 *
 * <pre>{@code
 * Scenes scenes = new Scenes();
 * Scene hub = scenes.create("hub", Path.of("hub.scene"));
 * Scene dungeon = scenes.load(Path.of("dungeon.scene"));
 * hub.spawn("Lever").add(new Lever()).door = dungeon.get("Hall/Door").get(Door.class);
 * scenes.save(hub, dungeon);
 * }</pre>
 *
 * <p>It belongs to its manager's thread. When a link listener creates, loads or unloads a scene,
 * the change takes effect after the current batch has ended.
 */
public final class Scenes implements AutoCloseable {
  private final CrossSceneReferenceManager manager;
  private final SceneFormat format;
  private final BuiltInEngine engine;
  private final LinkedScenes links;
  private final KnownScenes<Path> files = new FilesNearby();
  private volatile boolean keepsProgress;

  /** Scenes that are linked by the shared manager. */
  public Scenes() {
    this(CrossSceneReferenceManager.getInstance());
  }

  /** Scenes that are linked by this manager. */
  public Scenes(CrossSceneReferenceManager manager) {
    this.manager = manager;
    this.engine = new BuiltInEngine(manager);
    this.links = engine.links;
    this.format = new SceneFormat(engine.bytes);
    engine.addFinder(files::find);
  }

  /** Reads scenes from streams, or on other threads, without loading them. */
  public SceneFormat format() {
    return format;
  }

  /** A snapshot of the loaded scenes, in the order of their loading. */
  public List<Scene> loaded() {
    return scenesOf(links.loaded());
  }

  /** Makes and loads an empty scene that has no file. */
  public Scene create(String id) {
    return load(new Scene(id));
  }

  /**
   * Makes and loads an empty scene. Its first save replaces the file, with a copy if that is
   * another scene's.
   */
  public Scene create(String id, Path file) {
    Scene scene = new Scene(id);
    scene.file = file;
    return load(scene);
  }

  /**
   * Reads and loads a file. If this throws, nothing has been loaded.
   *
   * @throws SceneFormatException if the file is malformed
   * @throws LinkException if the scene's id, or one of its link IDs, is loaded already
   */
  public Scene load(Path file) throws IOException {
    return load(format.read(file));
  }

  /** Loads a scene that has been read, built or unloaded, and returns it. */
  public Scene load(Scene scene) {
    load(List.of(scene), null);
    return scene;
  }

  /**
   * Loads scenes as one batch: all of them or, if this throws, none.
   *
   * @param instance the instance that they belong to, or null for shared scenes
   */
  public void load(List<Scene> scenes, @Nullable SceneInstance instance) {
    List<Scene> group = List.copyOf(scenes);
    Runnable load =
        () -> links.load(group.stream().map(scene -> prepare(scene, instance)).toList());
    if (group.stream().anyMatch(Scene::isLoaded)) {
      manager.batch(load); // A listener may just have asked for its unload.
    } else {
      load.run();
    }
  }

  private LiveScene prepare(Scene scene, @Nullable SceneInstance instance) {
    LiveScene live = engine.prepare(scene, instance);
    if (keepsProgress) {
      live.keepProgress();
    }
    scene.file().filter(Files::exists).ifPresent(file -> files.add(scene.id(), file));
    return live;
  }

  /**
   * Loads files as a new instance, as often as you like. Links among them stay within the instance,
   * and other links go to the shared scenes. Returns the scenes in the order of the files.
   */
  public List<Scene> loadInstance(Path... paths) throws IOException {
    List<Scene> group = new ArrayList<>();
    for (Path file : paths) {
      group.add(format.read(file));
    }
    load(group, new SceneInstance(group.stream().map(Scene::id).toList()));
    return List.copyOf(group);
  }

  /**
   * Reads a file on an executor, and loads it as the game calls the manager's {@code drain}, within
   * the frame budget. The result completes in such a call, so never wait for it on the game's
   * thread. If it is cancelled first, nothing is loaded. Any thread may call this.
   */
  public CompletableFuture<Scene> loadInBackground(Path file, Executor executor) {
    return loadInBackground(() -> format.read(file), null, executor);
  }

  /**
   * Loads a scene as {@link #loadInBackground(Path, Executor)} does, from a stream or into an
   * instance.
   *
   * @param read reads or builds a new scene, on the executor
   * @param instance the instance that it belongs to, or null for a shared scene
   */
  public CompletableFuture<Scene> loadInBackground(
      Callable<Scene> read, @Nullable SceneInstance instance, Executor executor) {
    return Futures.load(links, () -> prepare(read.call(), instance), executor, Scene.class);
  }

  /**
   * Reads a loaded scene's file again, and swaps the result in as one batch. Unsaved changes are
   * dropped, but for the progress.
   *
   * @return the scene that has taken its place
   * @throws SceneFormatException if the file is malformed; the old scene then stands
   * @throws LinkException if the scene has no file, or the new one cannot be loaded; likewise
   */
  public Scene reload(Scene scene) throws IOException {
    Scene fresh = format.read(fileOf(scene, "Unload it, and load what you have read."));
    LiveScene old = liveOf(scene);
    links.reload(old, prepare(fresh, old.instance()));
    return fresh;
  }

  /** Clears the links to and from a scene, without saving it. Does nothing if it is not loaded. */
  public void unload(Scene scene) {
    manager.batch(
        () -> {
          if (has(scene)) {
            links.unload(liveOf(scene));
          }
        });
  }

  /**
   * Unloads a scene as the game calls the manager's {@code drain}, within the frame budget. All its
   * links are cleared in one frame. Do not load it again until the result has completed.
   */
  public CompletableFuture<Void> unloadInBackground(Scene scene) {
    return has(scene)
        ? Futures.unload(links, liveOf(scene))
        : CompletableFuture.completedFuture(null);
  }

  /**
   * Makes the links to a component, or to an object and all below it, wait until it is enabled
   * again. It keeps its ID and its own links. The progress keeps this for an object, and a scene's
   * file does not.
   *
   * @throws LinkException if it is in no loaded scene
   */
  public void setEnabled(Object target, boolean enabled) {
    Member member = links.require(target);
    GameObject owner = (GameObject) member.whole().object();
    owner.scene.change(
        () -> {
          member.setEnabled(enabled);
          Hierarchy.hideBelowDisabled(owner);
        });
  }

  /**
   * Says how to read a scene that is not loaded, for visits and for the objects that have moved out
   * of it. It also has the manager's progress apply to the scenes that are loaded from now on, even
   * if the game has not asked for any.
   *
   * @param source may be asked on the executor of a load in the background
   */
  public void keepProgress(SceneSource source) {
    engine.addFinder(requireNonNull(source, "source")::read);
    keepsProgress = true;
  }

  /**
   * Saves loaded scenes to their files, in an order that leaves no link without its target after a
   * crash. No file is replaced until all can be, and only if its bytes change.
   *
   * <p>A file that another program has changed is left alone if its scene is untouched. If both
   * have changed, its bytes are kept beside it, and the problem handler is warned.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if a scene has no file, or saving would lose or copy something
   */
  public List<Scene> save(Scene... scenes) throws IOException {
    Map<Scene, Path> paths = new LinkedHashMap<>();
    for (Scene scene : scenes) {
      paths.put(scene, fileOf(scene, "Call saveAs."));
    }
    return save(List.of(scenes), paths, null);
  }

  /** Saves a scene to a file, which is its file from then on. See {@link #save(Scene...)}. */
  public List<Scene> saveAs(Scene scene, Path file) throws IOException {
    return save(List.of(scene), Map.of(scene, file), null);
  }

  /**
   * Saves a scene to a stream, and leaves it open. If the scene has a file, this is a copy, and the
   * file still needs its own save. See {@link #save(Scene...)}.
   */
  public List<Scene> saveTo(Scene scene, OutputStream out) throws IOException {
    return save(List.of(scene), Map.of(), out);
  }

  private List<Scene> save(List<Scene> scenes, Map<Scene, Path> paths, @Nullable OutputStream out)
      throws IOException {
    try (StagedFiles staged = new StagedFiles()) {
      List<LiveScene> others =
          links.save(
              scenes.stream().map(this::liveOf).toList(),
              new SceneSave(engine, paths, out, staged));
      paths.forEach((scene, file) -> files.add(scene.id(), file));
      return scenesOf(others);
    }
  }

  private boolean has(Scene scene) {
    return scene.host == engine && scene.isLoaded();
  }

  /** A scene that is not loaded gets an empty model, which the runtime refuses in its own words. */
  private LiveScene liveOf(Scene scene) {
    return has(scene) ? requireNonNull(scene.live) : links.newScene(scene.id(), null);
  }

  private static List<Scene> scenesOf(List<LiveScene> scenes) {
    return scenes.stream().map(BuiltInEngine::sceneOf).toList();
  }

  private static Path fileOf(Scene scene, String advice) {
    return scene
        .file()
        .orElseThrow(() -> new LinkException("The " + scene + " has no file. " + advice));
  }

  /** The ids of the other scenes that a scene links into. It need not be loaded. */
  public Set<String> scenesNeededBy(Scene scene) {
    if (scene.isLoaded()) {
      return requireNonNull(scene.live).scenesNeeded();
    }
    Set<String> ids = new TreeSet<>();
    scene.storedRecords().forEach(record -> record.links().forEach(link -> ids.add(link.scene())));
    ids.remove(scene.id());
    return ids;
  }

  /**
   * Whether a loaded scene has gained or given away a link ID since it was last saved. Edits to
   * fields are not tracked.
   */
  public boolean needsSave(Scene scene) {
    return liveOf(scene).needsSave();
  }

  /** Derives new link IDs from scene and path, so that a generator always writes the same bytes. */
  public void useDerivedIds() {
    links.useDerivedIds();
  }

  /** The link ID of a loaded object, transform or component. It gets one now if it has none. */
  public LinkId idOf(Object target) {
    return links.idOf(target);
  }

  /** Chooses the link ID of a loaded object, transform or component that has none yet. */
  public void setId(Object target, LinkId id) {
    links.setId(target, id);
  }

  /**
   * Cancels the background loads and unloads every scene, without saving. The manager stays open.
   */
  @Override
  public void close() {
    links.unloadAll();
  }

  private final class FilesNearby extends KnownScenes<Path> {
    @Override
    protected String nameOf(Path file) {
      return String.valueOf(file.getFileName());
    }

    @Override
    protected Path sibling(Path file, String name) {
      return file.resolveSibling(name);
    }

    @Override
    protected @Nullable Scene readIfThere(Path file) throws IOException {
      return Files.isRegularFile(file) ? format.read(file) : null;
    }
  }
}
