package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.internal.files.FileClaims;
import dev.scenelink.scenes.internal.graph.Trees;
import dev.scenelink.scenes.internal.values.Copier;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final LinkedScenes<Scene> links;
  private final Set<Scene> loaded = new LinkedHashSet<>();
  private final SceneHost host = new Host();
  private final CrossSceneReferenceManager manager;
  private final SceneFormat format;

  private final FileClaims files = new FileClaims();

  /** Scenes that are linked by the shared manager. */
  public Scenes() {
    this(CrossSceneReferenceManager.getInstance());
  }

  /** Scenes that are linked by this manager. */
  public Scenes(CrossSceneReferenceManager manager) {
    this.manager = manager;
    this.format = new SceneFormat(manager.entries());
    this.links = new LinkedScenes<>(manager, new BuiltInEngine(format.codecs, loaded));
  }

  /** Reads scenes from streams, or on other threads, without loading them. */
  public SceneFormat format() {
    return format;
  }

  /** A snapshot of the loaded scenes, in the order of their loading. */
  public List<Scene> loaded() {
    return loaded.stream().filter(Scene::isLoaded).toList();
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
    manager.batch(
        () -> {
          for (Scene scene : group) {
            if (scene.isLoaded() && scene.host != host) {
              throw new LinkException("The " + scene + " is loaded elsewhere. Unload it first.");
            }
          }
          links.load(group, instance);
          for (Scene scene : group) {
            scene.host = host;
            loaded.add(scene);
            files.claim(scene);
          }
        });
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
   * Reads a file on an executor, and loads it when the game next calls the manager's {@code drain}.
   * The result completes in that call, so never wait for it on the game's thread. If it has been
   * cancelled by then, nothing is loaded. Any thread may call this.
   */
  public CompletableFuture<Scene> loadInBackground(Path file, Executor executor) {
    CompletableFuture<Scene> result = new CompletableFuture<>();
    executor.execute(
        () -> {
          try {
            Scene scene = format.read(file);
            manager.post(() -> handOver(scene, result));
          } catch (IOException | RuntimeException | Error e) {
            manager.post(() -> result.completeExceptionally(e));
          }
        });
    return result;
  }

  private void handOver(Scene scene, CompletableFuture<Scene> result) {
    try {
      if (!result.isDone()) {
        result.complete(load(scene));
      }
    } catch (RuntimeException e) {
      result.completeExceptionally(e);
    }
  }

  /** Clears the links to and from a scene, without saving it. Does nothing if it is not loaded. */
  public void unload(Scene scene) {
    manager.batch(
        () -> {
          links.unload(scene);
          if (loaded.remove(scene)) {
            scene.host = null;
            files.release(scene);
          }
        });
  }

  /**
   * Saves loaded scenes to their files, in an order that leaves no link without its target after a
   * crash. Each file is replaced in one step, and only if its bytes change.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if a scene has no file, or saving would lose or copy something
   */
  public List<Scene> save(Scene... scenes) throws IOException {
    Map<Scene, Path> paths = new HashMap<>();
    for (Scene scene : scenes) {
      paths.put(
          scene,
          scene
              .file()
              .orElseThrow(() -> new LinkException("The " + scene + " has no file. Call saveAs.")));
    }
    return save(List.of(scenes), paths);
  }

  /** Saves a scene to a file, which is its file from then on. See {@link #save(Scene...)}. */
  public List<Scene> saveAs(Scene scene, Path file) throws IOException {
    List<Scene> others = save(List.of(scene), Map.of(scene, file));
    scene.file = file; // A listener may have unloaded it.
    if (scene.host == host) {
      files.claim(scene);
    }
    return others;
  }

  /** Saves a scene to a stream, and leaves it open. See {@link #save(Scene...)}. */
  public List<Scene> saveTo(Scene scene, OutputStream out) throws IOException {
    return links.save(List.of(scene), (same, guard) -> out.write(format.write(scene, guard)));
  }

  private List<Scene> save(List<Scene> scenes, Map<Scene, Path> paths) throws IOException {
    files.checkFree(paths);
    return links.save(
        scenes,
        (scene, guard) ->
            FileClaims.write(requireNonNull(paths.get(scene)), format.write(scene, guard)));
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

  /** Unloads every scene, without saving. The manager stays open. */
  @Override
  public void close() {
    manager.batch(() -> List.copyOf(loaded).forEach(this::unload));
  }

  /** Serves the loaded scenes, without adding to the public methods of this class. */
  private final class Host implements SceneHost {
    @Override
    public LinkedScenes<Scene> links() {
      return links;
    }

    @Override
    public Collection<Scene> loaded() {
      return loaded;
    }

    @Override
    public void checkThread() {
      // The manager refuses even an empty batch on another thread.
      manager.batch(() -> {});
    }

    @Override
    public GameObject copy(GameObject root, Scene to, @Nullable GameObject parent) {
      Copier.Copy copy = Copier.copy(root, to.id(), format.codecs);
      Trees.walk(List.of(copy.root())).forEach(to::adopt);
      Hierarchy.attach(copy.root(), parent);
      links.copied(root.scene, to, copy.ofOriginals());
      return copy.root();
    }
  }
}
