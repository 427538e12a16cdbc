package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.scenes.internal.graph.Trees;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final LoadedScenes loaded;
  private final LinkedScenes<Scene> links;
  private final BackgroundLoader background;

  /** Scenes that are linked by the shared manager. */
  public Scenes() {
    this(CrossSceneReferenceManager.getInstance());
  }

  /** Scenes that are linked by this manager. */
  public Scenes(CrossSceneReferenceManager manager) {
    this.manager = manager;
    this.format = new SceneFormat(manager.entries());
    this.loaded = new LoadedScenes(manager, format.codecs);
    this.links = loaded.links;
    this.background = new BackgroundLoader(manager);
  }

  /** Reads scenes from streams, or on other threads, without loading them. */
  public SceneFormat format() {
    return format;
  }

  /** A snapshot of the loaded scenes, in the order of their loading. */
  public List<Scene> loaded() {
    return loaded.all().stream().filter(Scene::isLoaded).toList();
  }

  /** Makes and loads an empty scene that has no file. */
  public Scene create(String id) {
    return load(new Scene(id));
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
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
    manager.batch(() -> loaded.load(group, instance), () -> group.forEach(this::unload));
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
    return background.load(() -> loaded.prepare(read.call(), instance), executor);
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
    manager.batch(() -> loaded.reload(scene, fresh));
    return fresh;
  }

  /** Clears the links to and from a scene, without saving it. Does nothing if it is not loaded. */
  public void unload(Scene scene) {
    manager.batch(() -> loaded.unload(scene, FrameBudget.UNLIMITED));
  }

  /**
   * Unloads a scene as the game calls the manager's {@code drain}, within the frame budget. All its
   * links are cleared in one frame. Do not load it again until the result has completed.
   */
  public CompletableFuture<Void> unloadInBackground(Scene scene) {
    return background.unload(budget -> loaded.unload(scene, budget));
  }

  /**
   * Makes the links to a component, or to an object and all that is now below it, wait until it is
   * enabled again. It keeps its ID and its own links. This lasts until its scene unloads, and is
   * not saved.
   *
   * @throws LinkException if it is in no loaded scene
   */
  public void setEnabled(Object target, boolean enabled) {
    GameObject owner = loaded.ownerOf(target);
    if (owner == null || !links.isLoaded(owner.scene)) {
      throw new LinkException(
          "This %s is in no loaded scene. Add it to one first."
              .formatted(target.getClass().getName()));
    }
    List<Object> parts =
        target == owner ? Hierarchy.partsOf(Trees.walk(List.of(owner))) : List.of(target);
    if (enabled) {
      links.enabled(owner.scene, parts);
    } else {
      links.disabled(owner.scene, parts);
    }
  }

  /**
   * Makes the scenes that are read and loaded from now on keep their part of the manager's
   * progress: the links made and ended in play, and the objects destroyed or moved.
   *
   * @param source is asked, on the game's thread, for a scene that objects have moved out of
   */
  public void keepProgress(SceneSource source) {
    loaded.keepProgress(requireNonNull(source, "source"));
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
    return save(List.of(scenes), paths);
  }

  /** Saves a scene to a file, which is its file from then on. See {@link #save(Scene...)}. */
  public List<Scene> saveAs(Scene scene, Path file) throws IOException {
    List<Scene> others = save(List.of(scene), Map.of(scene, file));
    scene.file = file; // A listener may have unloaded it.
    if (links.isLoaded(scene)) {
      loaded.files.claim(scene);
    }
    return others;
  }

  /** Saves a scene to a stream, and leaves it open. See {@link #save(Scene...)}. */
  public List<Scene> saveTo(Scene scene, OutputStream out) throws IOException {
    return links.save(List.of(scene), (same, guard) -> out.write(format.write(scene, guard)));
  }

  private List<Scene> save(List<Scene> scenes, Map<Scene, Path> paths) throws IOException {
    loaded.files.checkFree(paths);
    try (StagedFiles files = new StagedFiles()) {
      return links.save(
          scenes,
          new SceneWriter<>() {
            @Override
            public void write(Scene scene, SaveGuard guard) {
              files.add(
                  requireNonNull(paths.get(scene)), format.write(scene, guard), scene.baseline);
            }

            @Override
            public void commit() throws IOException {
              files.commit(manager::warn);
            }
          });
    }
  }

  private static Path fileOf(Scene scene, String advice) {
    return scene
        .file()
        .orElseThrow(() -> new LinkException("The " + scene + " has no file. " + advice));
  }

  /** The ids of the other scenes that a scene links into. It need not be loaded. */
  public Set<String> scenesNeededBy(Scene scene) {
    return links.scenesNeededBy(scene);
  }

  /**
   * Whether a loaded scene has gained or given away a link ID since it was last saved. Edits to
   * fields are not tracked.
   */
  public boolean needsSave(Scene scene) {
    return links.needsSave(scene);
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
    manager.batch(
        () -> {
          background.cancelAll();
          loaded.all().forEach(this::unload);
        });
  }
}
