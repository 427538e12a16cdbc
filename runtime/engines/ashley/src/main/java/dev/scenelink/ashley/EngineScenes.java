package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.internal.parts.WeakParts;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the runtime what becomes of the entities and components of the loaded scenes. */
final class EngineScenes implements EntityListener, PartOwners.Changes {
  private static final String HOW_TO_DISABLE =
      "To take it out for a while, call SceneLinkSystem.setEnabled with false first, and with true"
          + " once it is back.";

  final CrossSceneReferenceManager manager;
  final LinkedScenes<AshleyScene> links;
  final Set<AshleyScene> loaded = new LinkedHashSet<>();

  /** The scenes that are loaded, loading or unloading. */
  final Set<AshleyScene> open = new LinkedHashSet<>();

  final PartOwners owners;
  final SceneView view;
  final EnginePace adding = new EnginePace();
  final EnginePace removing = new EnginePace();

  /** Whether our own system is running, before which Ashley has announced every change. */
  boolean isCaughtUp;

  /** The entity that Ashley announced last, until it is removed. */
  @Nullable Entity lastAdded;

  /** The name of each removed entity that had an ID or links, in case it comes back. */
  private final WeakParts<String> removed = new WeakParts<>();

  private @Nullable Engine engine;

  EngineScenes(CrossSceneReferenceManager manager) {
    this.manager = manager;
    this.owners = new PartOwners(manager, this);
    this.view = new SceneView(owners, loaded);
    this.links = new LinkedScenes<>(manager, view);
    links.keepProgress(view);
  }

  void attach(Engine engine) {
    this.engine = engine;
    // Last, so that the game's listeners can still read the links of a removed entity.
    engine.addEntityListener(Integer.MAX_VALUE, this);
  }

  void detach() {
    engine().removeEntityListener(this);
    engine = null;
    lastAdded = null;
  }

  Engine engine() {
    if (engine == null) {
      throw new IllegalStateException(
          "This SceneLinkSystem is in no engine. Call addSystem first.");
    }
    return engine;
  }

  /** Puts an entity in a scene that is loaded or loading, from another or from none. */
  void put(Entity entity, String name, AshleyScene scene) {
    SceneEntity known = owners.of(entity);
    if (known != null && requireNonNull(known.scene).unloaded) {
      owners.dismiss(known); // Its scene is unloading, and would have removed it next.
      known = null;
    }
    SceneEntity member = known != null ? known : new SceneEntity(entity, name);
    AshleyScene from = member.scene;
    member.name = name;
    owners.newest = member;
    if (from == null) {
      scene.add(member);
      owners.watch(member);
      manager.batch(() -> owners.sync(member));
    } else if (from != scene) {
      from.remove(member);
      scene.add(member);
      List<Object> parts = member.parts();
      from.whenLinked(() -> scene.whenLinked(() -> links.moved(from, scene, parts)));
    }
  }

  @Override
  public void entityAdded(Entity entity) {
    adding.announce();
    lastAdded = entity;
    String name = entity instanceof Poolable ? null : removed.remove(entity);
    if (name != null) {
      manager.warn(
          name
              + " was taken for destroyed and has come back to the engine, without its IDs and its links. "
              + HOW_TO_DISABLE);
    }
  }

  @Override
  public void entityRemoved(Entity entity) {
    removing.announce();
    lastAdded = null;
    SceneEntity member = owners.of(entity);
    if (member != null && member.diesWhenRemoved()) {
      destroy(member);
    } else if (member != null) {
      member.removalIsSpared = false;
    }
  }

  /** A {@code PooledEngine} recycles the entity and its components right after this. */
  private void destroy(SceneEntity member) {
    AshleyScene scene = requireNonNull(member.scene);
    List<Object> parts = member.parts();
    owners.dismiss(member);
    if (scene.unloaded) {
      return;
    }
    for (int i = 0; !member.isPooled() && i < parts.size(); i++) {
      if (links.isLinked(scene, parts.get(i))) {
        removed.put(member.entity, member.name + " in " + scene);
        break;
      }
    }
    scene.whenLinked(
        () -> manager.batch(() -> view.whileLeaving(member, () -> links.destroyed(scene, parts))));
  }

  @Override
  public void componentAdded(SceneEntity member, Component component) {
    AshleyScene scene = requireNonNull(member.scene);
    if (!links.isLoaded(scene)) {
      return;
    }
    if (member.forgetRemoved(component)) {
      links.cameBack(scene, component, HOW_TO_DISABLE);
    }
    if (member.isDisabled(member.entity)) {
      links.disabled(scene, Collections.singleton(component));
    }
    links.partsChanged(scene, member.entity);
  }

  /**
   * The component may be on another entity by now, so its fields are left alone, unless a pool is
   * about to hand it out without a reset.
   */
  @Override
  public void componentRemoved(SceneEntity member, Component component) {
    AshleyScene scene = requireNonNull(member.scene);
    Set<Component> gone = Collections.singleton(component);
    boolean isEmptied = engine instanceof PooledEngine && !(component instanceof Poolable);
    if (!member.isPooled() && links.isLinked(scene, component)) {
      member.rememberRemoved(component);
    }
    scene.whenLinked(
        () -> {
          view.whileLeaving(
              member,
              isEmptied ? () -> links.destroyed(scene, gone) : () -> links.released(scene, gone));
          if (member.object != null) {
            member.object.remove(component); // If a pool hands it out again, it is another.
          }
        });
  }

  void setEnabled(Object target, boolean enabled) {
    SceneEntity member = require(target);
    if (enabled && target == member.entity && member.isDisabled(target)) {
      member.removalIsSpared = member.entity.isScheduledForRemoval();
    }
    member.setDisabled(target, !enabled);
    owners.sync(member);
    for (Object part : member.parts()) {
      if (member.isDisabled(member.entity) || member.isDisabled(part)) {
        links.disabled(requireNonNull(member.scene), Collections.singleton(part));
      } else {
        links.enabled(requireNonNull(member.scene), Collections.singleton(part));
      }
    }
  }

  /**
   * Does now what Ashley has put off until the end of the running system, for some scenes and for
   * all that their link fields hold.
   */
  void prepareToSave(Iterable<AshleyScene> scenes) {
    boolean mayBeBehind = isUpdating();
    for (AshleyScene scene : scenes) {
      if (links.isLoaded(scene)) {
        scene.members.snapshot().forEach(this::settle);
      }
    }
    for (AshleyScene scene : scenes) {
      for (Object part : links.isLoaded(scene) ? view.objectsOf(scene) : Collections.emptyList()) {
        if (!manager.linkFieldsOf(part.getClass()).isEmpty()) {
          for (Object value : links.valuesOf(scene, part).values()) {
            if (mayBeBehind) {
              view.catchUp(value);
            }
            settle(owners.of(value));
          }
        }
      }
    }
  }

  /** Ashley does not say, but it puts off a removal then. That of a stranger has no effect. */
  private boolean isUpdating() {
    Entity stranger = new Entity();
    if (engine != null) {
      engine.removeEntity(stranger);
    }
    return stranger.isScheduledForRemoval();
  }

  private void settle(@Nullable SceneEntity member) {
    owners.sync(member);
    if (member != null
        && member.scene != null
        && member.entity.isScheduledForRemoval()
        && member.diesWhenRemoved()) {
      destroy(member);
    }
  }

  void copyLinks(Entity original, Entity copy) {
    SceneEntity from = require(original);
    SceneEntity to = require(copy);
    owners.sync(from);
    owners.sync(to);
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Component component : from.components) {
      Component twin = copy.getComponent(component.getClass());
      if (twin != null && twin != component) {
        copies.put(component, twin);
      }
    }
    links.copied(requireNonNull(from.scene), requireNonNull(to.scene), copies);
  }

  private SceneEntity require(Object part) {
    view.catchUp(part);
    SceneEntity member = owners.of(part);
    if (member == null || !links.isLoaded(requireNonNull(member.scene))) {
      throw new LinkException(
          (part instanceof Entity ? "An entity" : "This " + part.getClass().getName())
              + " is in no loaded scene. Add it to one first.");
    }
    return member;
  }
}
