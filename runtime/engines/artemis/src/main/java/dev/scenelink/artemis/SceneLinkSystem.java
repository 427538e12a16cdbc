package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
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
  /** About a tenth of a millisecond's work, beside which a slice's own cost is small. */
  private static final int ENTITIES_A_SLICE = 128;

  private final CrossSceneReferenceManager manager;
  private final SceneFiles files = new SceneFiles();
  private @Nullable EntityEngine engine;

  /** A system whose scenes are linked by the shared manager. */
  public SceneLinkSystem() {
    this(CrossSceneReferenceManager.getInstance());
  }

  /** A system whose scenes are linked by this manager. */
  public SceneLinkSystem(CrossSceneReferenceManager manager) {
    this.manager = requireNonNull(manager, "manager");
  }

  /**
   * Configures each serializer before it is used, as by {@code register}. Every load and save has a
   * new one, because a serializer that has thrown once is of no more use.
   */
  public void setSerializerSetup(Consumer<JsonArtemisSerializer> setup) {
    files.setup = requireNonNull(setup, "setup");
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
  public ArtemisScene create(String id, FileHandle file) {
    LiveScene live = engine().links.newScene(requireNonNull(id, "id"), null);
    ArtemisScene scene = new ArtemisScene(engine(), live, file, false);
    live.addNotes(Collections.emptyList());
    engine().links.load(Collections.singletonList(live));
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
    ArtemisScene scene = files.open(engine(), parsed, parsed.whole(), instance);
    engine().links.load(Collections.singletonList(scene.live));
    return scene;
  }

  /**
   * Reads a file on the executor, and loads it in later calls of {@code World.process}, within the
   * manager's frame budget. With a budget, the systems get its entities over several frames, and
   * all links are set in the last. The future completes there, so the world's thread must not wait
   * for it. If it is cancelled first, the scene is not loaded.
   */
  public CompletableFuture<ArtemisScene> loadInBackground(FileHandle file, Executor executor) {
    return Futures.load(
        engine().links,
        () -> {
          ParsedScene parsed = ParsedScene.read(file);
          return files.open(engine(), parsed, parsed.slices(ENTITIES_A_SLICE), null).live;
        },
        executor,
        ArtemisScene.class);
  }

  /**
   * Reads a loaded scene's file again, and swaps it in as one batch, with new entities. If this
   * throws, the old scene stands.
   *
   * @return the scene that takes the place of the old one
   */
  public ArtemisScene reload(ArtemisScene scene) throws IOException {
    ParsedScene parsed = ParsedScene.read(scene.file());
    ArtemisScene fresh = files.open(engine(), parsed, parsed.whole(), scene.live.instance());
    engine().links.reload(scene.live, fresh.live);
    return fresh;
  }

  /**
   * Clears the links to and from a scene and deletes its entities, without saving. It does nothing
   * if the scene is not loaded.
   */
  public void unload(ArtemisScene scene) {
    engine().links.unload(scene.live);
  }

  /**
   * {@linkplain #unload Unloads} a scene in later calls of {@code World.process}, within the
   * manager's frame budget. All its links are cleared before the first entity is deleted.
   */
  public CompletableFuture<Void> unloadInBackground(ArtemisScene scene) {
    return Futures.unload(engine().links, scene.live);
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
    this.files.given = requireNonNull(files, "files");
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
    return fronts(JsonSaver.save(engine(), files, Arrays.asList(scenes)));
  }

  /** A snapshot of the loaded scenes, in the order of their loading. */
  public List<ArtemisScene> loaded() {
    return engine == null ? new ArrayList<>() : fronts(engine.links.loaded());
  }

  /** The scene that an entity is in, or null if it is in none. */
  public @Nullable ArtemisScene sceneOf(int entity) {
    Member member = engine().memberAt(entity);
    return member != null && member.scene().isLoaded() ? ArtemisScene.of(member.scene()) : null;
  }

  /**
   * Makes the links to an entity and its components wait, or lets them resolve again. The entity
   * keeps its IDs and its own links, and artemis goes on processing it.
   */
  public void setEnabled(int entity, boolean enabled) {
    engine().require(entity).setEnabled(enabled);
  }

  /** Like {@link #setEnabled(int, boolean)}, for one component of an entity. */
  public void setEnabled(Component component, boolean enabled) {
    engine().links.require(component).setEnabled(enabled);
  }

  /**
   * Has each link to an entity look for the component that fits its field now, and not when artemis
   * next announces its changes.
   */
  public void partsChanged(int entity) {
    engine().sync(entity);
  }

  /**
   * Gives the components of a new copy the links, waiting ones too, that the original's components
   * of the same classes hold. Both entities must be in scenes.
   */
  public void copyLinks(int original, int copy) {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    engine().require(copy);
    for (Object part : engine().require(original).parts()) {
      Component twin =
          part instanceof Component
              ? world.getMapper(((Component) part).getClass()).get(copy)
              : null;
      if (twin != null) {
        copies.put(part, twin);
      }
    }
    engine().links.copied(copies);
  }

  /** Whether a loaded scene has gained or given away a link ID since it was last saved. */
  public boolean needsSave(ArtemisScene scene) {
    return scene.live.needsSave();
  }

  /**
   * Derives new link IDs from scene and entity, so that a generator always writes the same bytes.
   */
  public void useDerivedIds() {
    engine().links.useDerivedIds();
  }

  /** The link ID of an entity in a scene. It gets one now if it has none. */
  public LinkId idOf(int entity) {
    return engine().links.idOf(world.getEntity(entity));
  }

  /** Chooses the link ID of an entity that is in a scene and has none yet. */
  public void setId(int entity, LinkId id) {
    engine().links.setId(world.getEntity(entity), id);
  }

  @Override
  protected void setWorld(World world) {
    super.setWorld(world);
    // Not in initialize, since a system that is initialized earlier may load scenes.
    engine = new EntityEngine(world, manager);
    engine.links.addFinder(id -> files.read(engine(), id));
  }

  @Override
  protected void processSystem() {
    engine().frame++;
    engine().watches.announced();
    manager.drain();
  }

  @Override
  protected void dispose() {
    if (!manager.isClosed()) {
      engine().links.unloadAll();
    }
  }

  private static List<ArtemisScene> fronts(List<LiveScene> scenes) {
    List<ArtemisScene> fronts = new ArrayList<>();
    scenes.forEach(scene -> fronts.add(ArtemisScene.of(scene)));
    return fronts;
  }

  EntityEngine engine() {
    if (engine == null) {
      throw new IllegalStateException(
          "This SceneLinkSystem is in no world. Add it to the configuration, and make the world.");
    }
    return engine;
  }
}
