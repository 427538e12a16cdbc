package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Loads and unloads an engine's scenes, and keeps the links between them right. Removing it from
 * the engine unloads them all.
 *
 * <p>It belongs to its manager's thread, and drains the manager in each {@code Engine.update}. When
 * a link listener creates, loads or unloads a scene, that takes effect after the current batch.
 */
public final class SceneLinkSystem extends EntitySystem {
  final EngineScenes scenes;
  private final LinkedScenes links;

  /** A system whose scenes are linked by the shared manager. */
  public SceneLinkSystem() {
    this(CrossSceneReferenceManager.getInstance());
  }

  /** A system whose scenes are linked by this manager. */
  public SceneLinkSystem(CrossSceneReferenceManager manager) {
    this.scenes = new EngineScenes(requireNonNull(manager, "manager"));
    this.links = scenes.links;
  }

  /** Makes and loads an empty scene. */
  public AshleyScene create(String id) {
    return load(new AshleyScene(id), null);
  }

  /**
   * Sets the links of a scene that has been built, and adds those of its entities that the engine
   * lacks. If the scene is refused, none is added.
   *
   * @param instance the instance that the scene belongs to, or null for a shared scene
   * @return the scene
   * @throws LinkException if the scene's id, or one of its link IDs, is loaded already
   */
  public AshleyScene load(AshleyScene scene, @Nullable SceneInstance instance) {
    links.load(Collections.singletonList(scene.prepare(scenes, instance)));
    return scene;
  }

  /**
   * Clears the links to and from a scene and removes its entities from the engine, without saving.
   * It does nothing if the scene is not loaded.
   */
  public void unload(AshleyScene scene) {
    if (scene.host == scenes) {
      links.unload(scenes.liveOf(scene));
    }
  }

  /**
   * Unloads a scene in later updates, within the manager's frame budget. All its links are cleared
   * in one update, and its entities then leave the engine over as many as it takes.
   */
  public CompletableFuture<Void> unloadInBackground(AshleyScene scene) {
    return scene.host == scenes
        ? Futures.unload(links, scenes.liveOf(scene))
        : CompletableFuture.completedFuture(null);
  }

  /**
   * Makes the links to an entity or a component wait, or lets them resolve again. While it is
   * disabled, the game may take it out of the engine or off its entity, and it keeps its ID, its
   * links and its place in saves. Put it back before enabling it. What a pool recycles is destroyed
   * all the same. The progress keeps that an entity is disabled, and whether it is in the engine.
   *
   * @throws LinkException if it is in no loaded scene
   */
  public void setEnabled(Object entityOrComponent, boolean enabled) {
    scenes.manager.batch(() -> links.play().setEnabled(links.require(entityOrComponent), enabled));
  }

  /**
   * Saves loaded scenes in a format of the game's own. The writer finds every link field empty, and
   * stores the scene's {@link AshleyScene#records} in their place.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if saving would lose a link
   */
  public List<AshleyScene> save(List<AshleyScene> saved, SceneWriter<AshleyScene> writer)
      throws IOException {
    return scenes.save(
        saved,
        new SceneOutput() {
          @Override
          public void write(LiveScene scene, SaveGuard guard) throws IOException {
            writer.write(EngineScenes.sceneOf(scene), guard);
          }

          @Override
          public void commit() throws IOException {
            writer.commit();
          }

          @Override
          public boolean replacesFiles() {
            // A level is read from the designer's file again, and so needs its progress still.
            return writer.replacesFiles() && saved.stream().noneMatch(scene -> scene.isLevel);
          }

          @Override
          public boolean stores(Object part) {
            return scenes.isSaved(part);
          }
        });
  }

  /**
   * Leaves the components of exactly this class, and the links that they hold, out of all saves.
   */
  public void exclude(Class<? extends Component> type) {
    scenes.excluded.add(type);
  }

  /** A snapshot of the loaded scenes, in the order of their loading. */
  public List<AshleyScene> loaded() {
    return EngineScenes.scenesOf(links.loaded());
  }

  /** The loaded scene that an entity is in, or null if it is in none. */
  public @Nullable AshleyScene sceneOf(Entity entity) {
    Member member = scenes.parts.memberOf(entity);
    return member == null ? null : (AshleyScene) member.scene().front();
  }

  /**
   * Gives the components of a new copy the links, waiting ones too, that the original's components
   * of the same classes hold. Both entities must be in loaded scenes.
   */
  public void copyLinks(Entity original, Entity copy) {
    scenes.manager.batch(() -> scenes.copyLinks(original, copy));
  }

  /** Whether a loaded scene has gained or given away a link ID since it was last saved. */
  public boolean needsSave(AshleyScene scene) {
    return scenes.liveOf(scene).needsSave();
  }

  /** Derives new link IDs from scene and name, so that a generator always writes the same bytes. */
  public void useDerivedIds() {
    links.useDerivedIds();
  }

  /** The link ID of an entity or component of a loaded scene. It gets one now if it has none. */
  public LinkId idOf(Object target) {
    return links.idOf(target);
  }

  /** Chooses the link ID of an entity or component of a loaded scene that has none yet. */
  public void setId(Object target, LinkId id) {
    links.setId(target, id);
  }

  @Override
  public void addedToEngine(Engine engine) {
    scenes.attach(engine);
  }

  @Override
  public void removedFromEngine(Engine engine) {
    scenes.manager.batch(
        () -> {
          links.unloadAll();
          scenes.detach();
        });
  }

  @Override
  public void update(float deltaTime) {
    scenes.update();
  }
}
