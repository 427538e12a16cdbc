package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Creates, loads, saves and unloads a world's scenes, and keeps the links between them right.
 *
 * <p>It belongs to its manager's thread, and drains the manager in each {@code World.process}. A
 * scene that a link listener creates, loads or unloads is so only after the current batch.
 */
public final class SceneLinkSystem extends BaseSystem {
  private final CrossSceneReferenceManager manager;
  private final Set<ArtemisScene> loaded = new LinkedHashSet<>();
  private Consumer<JsonArtemisSerializer> serializerSetup = serializer -> {};
  private @Nullable Membership membership;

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
    serializerSetup = requireNonNull(setup, "setup");
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
  public ArtemisScene create(String id, FileHandle file) {
    ArtemisScene scene = new ArtemisScene(membership(), id, file);
    manager.batch(() -> admit(scene, null));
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
    ArtemisScene scene = new ArtemisScene(membership(), parsed.id(), parsed.file);
    scene.customMembers = parsed.content.customMembers();
    scene.notes = parsed.content.notes();
    scene.baseline = parsed.newBaseline();
    scene.source = parsed.file;
    manager.batch(
        () -> {
          membership().watches.syncPooled();
          try (JsonLoad loading = new JsonLoad(world, parsed)) {
            loading.fill(scene, newSerializer());
            admit(scene, instance);
            loading.keep();
          }
        });
    return scene;
  }

  private void admit(ArtemisScene scene, @Nullable SceneInstance instance) {
    try {
      membership().links.load(Collections.singletonList(scene), instance);
    } catch (RuntimeException refused) {
      scene.close();
      throw refused;
    }
    loaded.add(scene);
  }

  /**
   * Clears the links to and from a scene and deletes its entities, without saving. It does nothing
   * if the scene is not loaded.
   */
  public void unload(ArtemisScene scene) {
    manager.batch(
        () -> {
          if (loaded.remove(scene)) {
            membership().links.unload(scene);
            scene.close();
          }
        });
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
    return new ArrayList<>(loaded);
  }

  /** The scene that an entity is in, or null if it is in none. */
  public @Nullable ArtemisScene sceneOf(int entity) {
    return membership().sceneAt(entity);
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
    manager.batch(() -> loaded().forEach(this::unload));
  }

  private JsonArtemisSerializer newSerializer() {
    JsonArtemisSerializer serializer = new JsonArtemisSerializer(world).prettyPrint(true);
    serializerSetup.accept(serializer);
    return serializer;
  }

  private Membership membership() {
    if (membership == null) {
      throw new IllegalStateException(
          "This SceneLinkSystem is in no world. Add it to the configuration, and make the world.");
    }
    return membership;
  }
}
