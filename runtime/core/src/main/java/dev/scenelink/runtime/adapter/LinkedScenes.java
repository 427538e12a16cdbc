package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.generated.LinkEntry;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Loads, unloads and saves the scenes of one engine. It belongs to its manager's thread, unless a
 * method says otherwise. A change that a listener or a setter asks for runs after the current
 * batch. Several engines may share a manager, and link to each other's objects.
 */
public interface LinkedScenes {
  /** Connects an engine to a manager. Any thread may call. */
  static LinkedScenes of(CrossSceneReferenceManager manager, SceneEngine engine) {
    return new Adapter(manager, engine);
  }

  /** The manager. */
  CrossSceneReferenceManager manager();

  /**
   * An empty scene, to be filled and then loaded. Any thread may call.
   *
   * @throws LinkException if the instance does not list the id
   */
  LiveScene newScene(String id, @Nullable SceneInstance instance);

  /**
   * Loads scenes as one batch: all of them or, if this throws, none. Each of them then {@linkplain
   * SceneEngine#leave leaves}. A scene of the same name that is unloading finishes first.
   *
   * @throws LinkException if a scene's id, or one of its link IDs, is loaded already
   */
  void load(List<LiveScene> scenes);

  /**
   * Calls {@code read} on the executor, and loads its scene as the game drains the manager, within
   * the frame budget. A failure is also reported to the problem handler. Any thread may call.
   */
  Loading start(Callable<LiveScene> read, Executor executor, Loading.Outcome outcome);

  /** Swaps a scene in for a loaded one, as one batch. If this throws, the old one stands. */
  void reload(LiveScene old, LiveScene fresh);

  /** Unloads a scene, or gives up its load. It does nothing for one that is not there. */
  default void unload(LiveScene scene) {
    unload(Collections.singletonList(scene));
  }

  /** Unloads several scenes as one batch. */
  void unload(List<LiveScene> scenes);

  /** Unloads a scene as the game drains the manager, within the frame budget. */
  void startUnloading(LiveScene scene, Loading.Outcome outcome);

  /**
   * Cancels this engine's loads, and unloads all its scenes as one batch. Closing the manager does
   * so too. Scenes may be loaded again afterwards.
   */
  void unloadAll();

  /** A snapshot of this engine's loaded scenes, in the order of their loading. */
  List<LiveScene> loaded();

  /**
   * The member for an object or a part, in any scene of this engine that is loading, loaded,
   * leaving or visited. It takes constant time, and does not have the engine catch up.
   */
  @Nullable Member memberOf(Object object);

  /**
   * Has the engine catch up with an object, or with the one that an {@code Integer} is the handle
   * of, and gives its member.
   */
  @Nullable Member find(Object object);

  /**
   * Like {@link #find}, for an object that has to be in play.
   *
   * @throws LinkException if it is in no loaded scene
   */
  Member require(Object object);

  /** Has the engine catch up with a loaded scene, unless a setter is running. */
  void catchUp(LiveScene scene);

  /**
   * Adds a way to read scenes that are not loaded. Any thread may call. The newest is asked first.
   */
  void addFinder(SceneFinder finder);

  /**
   * The source for a format whose objects all exist once its file is read. Any thread may call.
   *
   * @param read reads the file into a new shared scene, as for a load, which is never loaded
   */
  SceneSource sourceOf(Callable<LiveScene> read, Taker taker) throws Exception;

  /** Moves an object out of the scene that was read for {@link #sourceOf}. */
  interface Taker {
    /**
     * Puts the member's object, without its children, in the engine's form of the member's scene.
     * Parents come before their children. The member has the parts and the tag that it was read
     * with.
     */
    void take(Member member);
  }

  /**
   * Records the links of loaded scenes and has them written. New IDs are written before the links
   * to them. The live fields are as before afterwards, even if this throws.
   *
   * @return this engine's other scenes that must be saved too, as their files lack IDs that these
   *     link to, or objects that have moved there from these
   * @throws LinkException if a link would be lost, or an object of another scene copied
   */
  List<LiveScene> save(List<LiveScene> scenes, SceneOutput output) throws IOException;

  /**
   * What a holder has in its link fields and their slots, by name, without proxies' routes. During
   * a write these are the values that the format itself must store.
   */
  Map<String, Object> valuesOf(Object holder);

  /**
   * Gives copies the links of their originals, waiting ones too. All have been added to scenes. A
   * copy may be shallow: it gets its own lists of links, and where a link field holds one of the
   * originals, it gets that one's copy.
   */
  void copied(Map<?, ?> originalToCopy);

  /** The ID under which an object of a loaded scene is saved. It gets one now if it has none. */
  LinkId idOf(Object object);

  /**
   * Gives an ID of the caller's choice to an object of a loaded scene.
   *
   * @throws LinkException if the object has another ID, or another object has this one
   */
  void setId(Object object, LinkId id);

  /** Derives new IDs from scene and name from now on, so that a generator writes the same bytes. */
  void useDerivedIds();

  /** Hands a matter that is about no single link to the problem handler. */
  void warn(String message);

  /** The generated entries in use, from which formats take their codecs. Any thread may call. */
  List<LinkEntry> entries();

  /** The link fields of a class, inherited ones too. Any thread may call. */
  List<HolderField> linkFieldsOf(Class<?> type);

  /**
   * Whether objects of a class can hold a link or saved state, or fit a link field. Any thread may
   * call.
   */
  boolean matters(Class<?> type);

  /** What {@code Levels} does to objects and to the progress. */
  Play play();
}
