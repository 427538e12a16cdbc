package dev.scenelink.artemis;

import static dev.scenelink.runtime.FrameBudget.UNLIMITED;
import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Creates, loads, saves and unloads a world's scenes, and keeps the links between them right.
 *
 * <p>It belongs to its manager's thread, and drains the manager in each {@code World.process}. If a
 * link listener creates, loads or unloads a scene, that happens once all listeners have been told.
 */
public final class SceneLinkSystem extends BaseSystem {
  private final CrossSceneReferenceManager manager;
  private final BackgroundLoader background;

  /** What else has to stop with this system, such as the background loads of levels. */
  final List<Runnable> onDispose = new ArrayList<>();

  volatile @Nullable KeptProgress progress;
  private Consumer<JsonArtemisSerializer> serializerSetup = serializer -> {};
  private @Nullable Membership membership;

  /** A system whose scenes are linked by the shared manager. */
  public SceneLinkSystem() {
    this(CrossSceneReferenceManager.getInstance());
  }

  /** A system whose scenes are linked by this manager. */
  public SceneLinkSystem(CrossSceneReferenceManager manager) {
    this.manager = requireNonNull(manager, "manager");
    this.background = new BackgroundLoader(manager);
  }

  /**
   * Configures each serializer before it is used, as by {@code register}. Every load and save has a
   * new one, because a serializer that has thrown once is of no more use.
   */
  public void setSerializerSetup(Consumer<JsonArtemisSerializer> setup) {
    serializerSetup = requireNonNull(setup, "setup");
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
  public ArtemisScene create(String id, FileHandle file) {
    ArtemisScene scene = new ArtemisScene(membership(), id, file);
    manager.batch(
        () -> {
          try {
            membership().makeWayFor(id);
            new Arrival(scene, Collections.emptyList(), null).advance(UNLIMITED);
          } finally {
            if (!scene.isLoaded()) {
              scene.leave(UNLIMITED);
            }
          }
        },
        () -> scene.leave(UNLIMITED));
    return scene;
  }

  /** Reads a file and loads it as a shared scene. If this throws, nothing has been loaded. */
  public ArtemisScene load(FileHandle file) throws IOException {
    return load(ParsedScene.read(file), null);
  }

  /**
   * Makes the entities of a parsed file and sets their links. If this throws, the entities that it
   * made are deleted before any system sees them.
   *
   * @param instance the instance that the scene belongs to, or null for a shared scene
   * @throws LinkException if artemis cannot read the entities, or if the scene's id or one of its
   *     link IDs is loaded already
   */
  public ArtemisScene load(ParsedScene parsed, @Nullable SceneInstance instance) {
    JsonLoad load = newLoad(parsed);
    enter(
        load,
        parsed,
        () -> new Arrival(load.scene, load.records, instance).advance(UNLIMITED),
        () -> load.scene.leave(UNLIMITED));
    return load.scene;
  }

  /**
   * Reads a file on the executor, and loads it in later calls of {@code World.process}, within the
   * manager's frame budget. With a budget, the systems get its entities over several frames, and
   * all links are set in the last. The future completes there, so the world's thread must not wait
   * for it. If it is cancelled first, the scene is not loaded.
   */
  public CompletableFuture<ArtemisScene> loadInBackground(FileHandle file, Executor executor) {
    membership();
    return background.load(
        () -> {
          ParsedScene parsed = ParsedScene.read(file);
          return new BackgroundLoad(newLoad(parsed), parsed, executor);
        },
        executor);
  }

  /**
   * Reads a loaded scene's file again, and swaps it in as one batch, with new entities. If this
   * throws, the old scene stands.
   *
   * @return the scene that takes the place of the old one
   */
  public ArtemisScene reload(ArtemisScene scene) throws IOException {
    ParsedScene parsed = ParsedScene.read(scene.file());
    JsonLoad load = newLoad(parsed);
    enter(load, parsed, () -> Arrival.replace(scene, load.scene, load.records), () -> {});
    return load.scene;
  }

  /**
   * Clears the links to and from a scene and deletes its entities, without saving. It does nothing
   * if the scene is not loaded.
   */
  public void unload(ArtemisScene scene) {
    manager.batch(
        () -> {
          if (!scene.isArriving()) {
            scene.leave(UNLIMITED);
          }
        });
  }

  /**
   * {@linkplain #unload Unloads} a scene in later calls of {@code World.process}, within the
   * manager's frame budget. All its links are cleared before the first entity is deleted.
   */
  public CompletableFuture<Void> unloadInBackground(ArtemisScene scene) {
    membership().leaving.add(scene);
    return background.unload(scene::leave);
  }

  /**
   * Has the manager's progress keep what play changes about the scenes that are loaded from now on:
   * links made and ended, and entities deleted or moved. Their files are then not meant to be
   * saved.
   *
   * @param files gives the file of the scene with an id, or null, to read the entities that have
   *     moved out of it
   */
  public void keepProgress(Function<String, @Nullable FileHandle> files) {
    progress = new KeptProgress(requireNonNull(files, "files"), this::newSerializer);
  }

  /**
   * Saves loaded scenes to their files, in an order that leaves no link without its target after a
   * crash. No file is replaced until all can be. A file that another program has changed since its
   * scene was read is left alone if the scene is untouched; otherwise a copy of it is kept, with a
   * warning.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if two scenes have one file, or if saving would lose a link or copy an
   *     entity from outside the scene
   */
  public List<ArtemisScene> save(ArtemisScene... scenes) throws IOException {
    return new JsonSaver(membership(), this::newSerializer).save(scenes);
  }

  /** A snapshot of the loaded scenes, in the order of their loading. */
  public List<ArtemisScene> loaded() {
    return membership == null ? new ArrayList<>() : new ArrayList<>(membership.loaded);
  }

  /** The scene that an entity is in, or null if it is in none. */
  public @Nullable ArtemisScene sceneOf(int entity) {
    ArtemisScene scene = membership().sceneAt(entity);
    return scene != null && membership().loaded.contains(scene) ? scene : null;
  }

  /**
   * Makes the links to an entity and its components wait, or lets them resolve again. The entity
   * keeps its IDs and its own links, and artemis goes on processing it.
   */
  public void setEnabled(int entity, boolean enabled) {
    setEnabled(entity, membership().withParts(entity), enabled);
  }

  /** Like {@link #setEnabled(int, boolean)}, for one component of an entity. */
  public void setEnabled(Component component, boolean enabled) {
    setEnabled(
        membership().watches.ownerOf(component), Collections.singletonList(component), enabled);
  }

  private void setEnabled(int entity, List<?> objects, boolean enabled) {
    ArtemisScene scene = membership().requireScene(entity);
    if (enabled) {
      membership().links.enabled(scene, objects);
    } else {
      membership().links.disabled(scene, objects);
    }
  }

  /**
   * Has each link to an entity look again for the component that fits its field. It is needed only
   * after adding a component of a class that no link has met yet.
   */
  public void partsChanged(int entity) {
    membership().links.partsChanged(membership().requireScene(entity), world.getEntity(entity));
  }

  /**
   * Gives the components of a new copy the links, waiting ones too, that the original's components
   * of the same classes hold. Both entities must be in scenes.
   */
  public void copyLinks(int original, int copy) {
    membership().copyLinks(original, copy);
  }

  /** Whether a loaded scene has gained or given away a link ID since it was last saved. */
  public boolean needsSave(ArtemisScene scene) {
    return membership().links.needsSave(scene);
  }

  /**
   * Derives new link IDs from scene and entity, so that a generator always writes the same bytes.
   */
  public void useDerivedIds() {
    membership().links.useDerivedIds();
  }

  /** The link ID of an entity in a scene. It gets one now if it has none. */
  public LinkId idOf(int entity) {
    return membership().links.idOf(world.getEntity(entity));
  }

  /** Chooses the link ID of an entity that is in a scene and has none yet. */
  public void setId(int entity, LinkId id) {
    membership().links.setId(world.getEntity(entity), id);
  }

  @Override
  protected void setWorld(World world) {
    super.setWorld(world);
    // Not in initialize, since a system that is initialized earlier may load scenes.
    membership = new Membership(world, manager);
  }

  @Override
  protected void processSystem() {
    manager.drain();
  }

  @Override
  protected void dispose() {
    new ArrayList<>(onDispose).forEach(Runnable::run);
    background.cancelAll();
    manager.batch(() -> loaded().forEach(this::unload));
  }

  /** Any thread may call. */
  private JsonLoad newLoad(ParsedScene parsed) {
    ArtemisScene scene = new ArtemisScene(membership(), parsed.id(), parsed.file);
    scene.customMembers = parsed.content.customMembers();
    scene.notes = parsed.content.notes();
    scene.baseline = parsed.newBaseline();
    scene.source = parsed.file;
    KeptProgress kept = progress;
    if (kept != null) {
      scene.fetcher = (from, ids) -> kept.fetch(scene, from, ids);
    }
    return new JsonLoad(scene, parsed, this::newSerializer);
  }

  private void enter(JsonLoad load, ParsedScene parsed, Runnable link, Runnable undo) {
    manager.batch(
        () -> {
          try {
            membership().makeWayFor(parsed.id());
            membership().watches.syncPooled();
            load.make(parsed.whole());
            link.run();
          } finally {
            if (!load.scene.isLoaded()) {
              load.scene.leave(UNLIMITED);
              load.giveBackTags();
            }
          }
        },
        () -> {
          undo.run();
          if (!load.scene.isLoaded()) {
            load.giveBackTags();
          }
        });
  }

  private JsonArtemisSerializer newSerializer() {
    JsonArtemisSerializer serializer = new JsonArtemisSerializer(world).prettyPrint(true);
    serializerSetup.accept(serializer);
    return serializer;
  }

  Membership membership() {
    if (membership == null) {
      throw new IllegalStateException(
          "This SceneLinkSystem is in no world. Add it to the configuration, and make the world.");
    }
    return membership;
  }
}
