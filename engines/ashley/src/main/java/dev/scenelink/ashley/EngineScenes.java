package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the loaded scenes in step with the engine. */
final class EngineScenes implements EntityListener {
  final LinkedScenes<AshleyScene> links;
  final Set<AshleyScene> loaded = new LinkedHashSet<>();
  final SceneView view;

  private final PartOwners owners;
  private @Nullable Engine engine;

  EngineScenes(CrossSceneReferenceManager manager) {
    this.owners = new PartOwners(manager, this::componentRemoved);
    this.view = new SceneView(owners, loaded);
    this.links = new LinkedScenes<>(manager, view);
  }

  void attach(Engine engine) {
    this.engine = engine;
    // Last, so that the game's listeners can still read the links of a removed entity.
    engine.addEntityListener(Integer.MAX_VALUE, this);
  }

  void detach() {
    new ArrayList<>(loaded).forEach(this::unload);
    engine().removeEntityListener(this);
    engine = null;
  }

  Engine engine() {
    if (engine == null) {
      throw new IllegalStateException(
          "This SceneLinkSystem is in no engine. Call addSystem first.");
    }
    return engine;
  }

  void load(AshleyScene scene, @Nullable SceneInstance instance) {
    checkLoadable(scene);
    if (engine() instanceof PooledEngine) {
      // A component that was recycled in this update must not get the link that it waited for.
      for (AshleyScene other : loaded) {
        if (links.scenesNeededBy(other).contains(scene.id())) {
          other.members.values().forEach(owners::dropRemoved);
        }
      }
    }
    scene.members.values().forEach(owners::add);
    try {
      links.load(Collections.singletonList(scene), instance);
    } catch (RuntimeException refused) {
      scene.members.values().forEach(owners::remove);
      throw refused;
    }
    scene.host = this;
    loaded.add(scene);
    absentFromEngine(scene).forEach(engine()::addEntity);
  }

  /** Ashley throws if an entity is added twice, and has no quick way to ask. */
  private Set<Entity> absentFromEngine(AshleyScene scene) {
    Set<Entity> absent = new LinkedHashSet<>(scene.members.keySet());
    if (scene.stored != null) {
      return absent; // Only a scene that the game built can have entities in the engine.
    }
    ImmutableArray<Entity> present = engine().getEntities();
    for (int i = 0; i < present.size(); i++) {
      if (!present.get(i).isScheduledForRemoval()) {
        absent.remove(present.get(i));
      }
    }
    return absent;
  }

  private void checkLoadable(AshleyScene scene) {
    scene.checkNotUnloaded();
    if (scene.host != null) {
      throw new LinkException("The " + scene + " is loaded already. To have it twice, build two.");
    }
    for (SceneEntity member : scene.members.values()) {
      if (owners.of(member.entity) != null) {
        throw new LinkException(
            String.format(
                "%s of %s is in %s too. To move it, add it after both scenes are loaded.",
                member.name, scene, view.sceneOf(member.entity)));
      }
    }
  }

  void unload(AshleyScene scene) {
    if (loaded.remove(scene)) {
      List<SceneEntity> members = new ArrayList<>(scene.members.values());
      members.forEach(owners::sync);
      links.unload(scene);
      members.forEach(this::dismiss);
      scene.host = null;
      scene.stored = null;
      scene.unloaded = true;
      scene.setRecords(Collections.emptyList());
      members.forEach(member -> engine().removeEntity(member.entity));
    }
  }

  void put(Entity entity, String name, AshleyScene scene) {
    SceneEntity known = owners.of(entity);
    SceneEntity member = known != null ? known : new SceneEntity(entity, name, scene);
    AshleyScene from = requireNonNull(member.scene);
    member.name = name;
    owners.newest = member;
    if (known == null) {
      scene.members.put(entity, member);
      owners.add(member);
    } else if (from != scene) {
      from.members.remove(entity);
      scene.members.put(entity, member);
      member.scene = scene;
      links.moved(from, scene, member.parts());
    }
  }

  @Override
  public void entityAdded(Entity entity) {}

  /** A {@code PooledEngine} recycles the entity and its components right after this. */
  @Override
  public void entityRemoved(Entity entity) {
    SceneEntity member = owners.of(entity);
    if (member != null) {
      AshleyScene scene = requireNonNull(member.scene);
      dismiss(member);
      links.destroyed(scene, member.parts());
    }
  }

  private void dismiss(SceneEntity member) {
    requireNonNull(member.scene).members.remove(member.entity);
    member.scene = null;
    owners.remove(member);
  }

  /**
   * The component may be on another entity by now, so its fields are left alone, unless a pool is
   * about to hand it out without a reset.
   */
  private void componentRemoved(AshleyScene scene, Component component) {
    if (engine instanceof PooledEngine && !(component instanceof Poolable)) {
      links.destroyed(scene, Collections.singleton(component));
    } else {
      links.released(scene, Collections.singleton(component));
    }
  }

  /** Does now what Ashley has put off until the end of the running system. */
  void prepareToSave() {
    for (AshleyScene scene : loaded) {
      for (SceneEntity member : new ArrayList<>(scene.members.values())) {
        owners.sync(member);
        if (member.entity.isScheduledForRemoval()) {
          entityRemoved(member.entity);
        }
      }
    }
  }

  void copyLinks(Entity original, Entity copy) {
    SceneEntity from = require(original);
    SceneEntity to = require(copy);
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Component component : from.components) {
      Component twin = copy.getComponent(component.getClass());
      if (twin != null && twin != component) {
        copies.put(component, twin);
      }
    }
    links.copied(requireNonNull(from.scene), requireNonNull(to.scene), copies);
  }

  private SceneEntity require(Entity entity) {
    SceneEntity member = owners.of(entity);
    if (member == null) {
      throw new LinkException("An entity is in no loaded scene. Add both to scenes first.");
    }
    owners.sync(member);
    return member;
  }
}
