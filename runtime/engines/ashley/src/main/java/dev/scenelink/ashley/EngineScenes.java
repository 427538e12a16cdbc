package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.adapter.SceneOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Ashley as the runtime sees it. An entity is a member, and its components are parts. */
final class EngineScenes implements SceneEngine, EntityListener {
  final CrossSceneReferenceManager manager;
  final LinkedScenes links;
  final EntityParts parts;
  final Set<Class<?>> excluded = new HashSet<>();

  /** The name of each removed entity that had an ID or links, in case it comes back. */
  private final Map<Entity, String> removed = new WeakHashMap<>();

  /** Null while the system is in no engine. */
  private @Nullable EntityTraffic traffic;

  /** Whether our own system is running, before which Ashley has announced every change. */
  private boolean isDraining;

  EngineScenes(CrossSceneReferenceManager manager) {
    this.manager = manager;
    this.links = LinkedScenes.of(manager, this);
    this.parts = new EntityParts(links);
  }

  static AshleyScene sceneOf(LiveScene live) {
    return (AshleyScene) requireNonNull(live.front());
  }

  static List<AshleyScene> scenesOf(List<LiveScene> all) {
    List<AshleyScene> scenes = new ArrayList<>();
    all.forEach(live -> scenes.add(sceneOf(live)));
    return scenes;
  }

  /**
   * A scene that this system lacks gets an empty model, which the runtime refuses in its own words.
   */
  LiveScene liveOf(AshleyScene scene) {
    return scene.host == this && scene.live != null ? scene.live : links.newScene(scene.id(), null);
  }

  List<AshleyScene> save(List<AshleyScene> scenes, SceneOutput output) throws IOException {
    List<LiveScene> all = new ArrayList<>();
    scenes.forEach(scene -> all.add(liveOf(scene)));
    return scenesOf(links.save(all, output));
  }

  boolean isSaved(Object part) {
    return excluded.isEmpty() || !excluded.contains(part.getClass());
  }

  void attach(Engine engine) {
    traffic = new EntityTraffic(new EngineQueue(engine), parts, this::removedByGame);
    parts.hasPools = engine instanceof PooledEngine;
    // Last, so that the game's listeners can still read the links of a removed entity.
    engine.addEntityListener(Integer.MAX_VALUE, this);
  }

  void detach() {
    engine().removeEntityListener(this);
    traffic = null;
  }

  Engine engine() {
    return traffic().queue.engine;
  }

  private EntityTraffic traffic() {
    if (traffic == null) {
      throw new IllegalStateException(
          "This SceneLinkSystem is in no engine. Call addSystem first.");
    }
    return traffic;
  }

  void update() {
    traffic().startFrame();
    isDraining = true;
    try {
      manager.drain();
    } finally {
      isDraining = false;
    }
  }

  /** Makes the model of a scene that the game has built. */
  LiveScene modelOf(
      AshleyScene scene, Map<Entity, String> entities, @Nullable SceneInstance instance) {
    catchUpWithPools();
    LiveScene live = links.newScene(scene.id(), instance);
    entities.forEach(
        (entity, name) -> {
          Member other = parts.memberOf(entity);
          if (other != null) {
            throw new LinkException(
                String.format(
                    "%s of %s is in scene \"%s\" too. To move it, add it after both scenes are loaded.",
                    name, scene, other.scene().id()));
          }
          Member member = live.add(entity, null);
          member.setTag(new SceneEntity(entity, name));
          for (int i = 0; i < entity.getComponents().size(); i++) {
            Component component = entity.getComponents().get(i);
            if (live.memberOf(component) == null && parts.isFree(component)) {
              member.addPart(component, null);
            }
          }
        });
    return live;
  }

  /**
   * Call it before a load. A component that was recycled in this update must not get its old link.
   */
  void catchUpWithPools() {
    if (traffic().queue.isBehind() && parts.hasPools && !isDraining) {
      links.play().now(() -> links.loaded().forEach(scene -> scene.members().forEach(parts::sync)));
    }
  }

  /** Puts an entity in a scene that is loaded or loading, from another or from none. */
  void put(Entity entity, String name, LiveScene scene) {
    Member member = links.memberOf(entity);
    if (member == null || member.scene().isOver()) {
      SceneEntity tag = new SceneEntity(entity, name);
      tag.due = false;
      if (member != null) {
        tag.announced = SceneEntity.of(member).announced; // Its scene would have removed it next.
        parts.unwatch(entity);
      }
      Member added = scene.add(entity, null);
      added.setTag(tag);
      parts.watch(entity);
      parts.newest = added;
      manager.batch(() -> parts.sync(added));
    } else {
      SceneEntity.of(member).name = name;
      parts.newest = member;
      member.moveTo(scene);
      manager.batch(() -> place(member));
    }
  }

  void copyLinks(Entity original, Entity copy) {
    Member from = links.require(original);
    links.require(copy);
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Object part : from.parts()) {
      Object twin =
          part instanceof Component ? copy.getComponent(((Component) part).getClass()) : null;
      if (twin != null && twin != part) {
        copies.put(part, twin);
      }
    }
    links.copied(copies);
  }

  @Override
  public void entityAdded(Entity entity) {
    traffic().adding.announce();
    Member member = parts.memberOf(entity);
    if (member == null) {
      traffic().strangers.add(entity);
    } else {
      SceneEntity.of(member).announced = true;
      if (!member.isEnabled() && !SceneEntity.of(member).due && !SceneEntity.of(member).isKeptOut) {
        member.setNote(null);
      }
    }
    String name = removed.isEmpty() ? null : removed.remove(entity);
    if (name != null) {
      links.warn(name + EntityParts.CAME_BACK);
    }
  }

  @Override
  public void entityRemoved(Entity entity) {
    traffic().removing.announce();
    traffic().strangers.remove(entity);
    Member member = links.memberOf(entity);
    if (member != null) {
      SceneEntity tag = SceneEntity.of(member);
      tag.announced = false;
      removedByGame(member);
      tag.removalIsSpared = false;
    }
  }

  /**
   * A {@code PooledEngine} recycles the entity and its components right after it announces this.
   */
  private void removedByGame(Member member) {
    SceneEntity tag = SceneEntity.of(member);
    boolean isOver = member.scene().isOver();
    if (tag.hasLeft) {
      return;
    } else if (!isOver && !tag.isPooled() && (!member.isEnabled() || tag.removalIsSpared)) {
      member.setNote(member.isEnabled() ? null : EntityTraffic.OUT);
      return;
    }
    tag.hasLeft = true;
    parts.unwatch(tag.entity);
    if (!isOver) {
      if (!tag.isPooled() && parts.isLinked(member)) {
        removed.put(tag.entity, EntityParts.describe(member));
      }
      member.remove();
    }
  }

  @Override
  public boolean enter(LiveScene live, FrameBudget budget) {
    AshleyScene scene = sceneOf(live);
    if (scene.passing == null) {
      scene.passing = new ArrayDeque<>(live.members());
      scene.hasEntered = true;
      scene.built = null;
      scene.setRecords(Collections.emptyList());
    }
    boolean done = traffic().add(scene.passing, scene.firstOfEachKind, budget);
    scene.passing = done ? null : scene.passing;
    return done;
  }

  /**
   * Ashley searches each of its lists from the front for an entity, and fills the gap with the last
   * one. So the first of each kind goes first, and then the others from the last. Each is then in
   * the scene's first place when its turn comes, and no search goes further than that.
   */
  @Override
  public boolean leave(LiveScene live, FrameBudget budget) {
    AshleyScene scene = sceneOf(live);
    Map<Entity, String> built = scene.built;
    if (!scene.unloaded) {
      scene.passing = new ArrayDeque<>(live.members());
      for (Member first : scene.firstOfEachKind.values()) {
        if (first.scene().equals(live)) {
          scene.passing.add(first);
        }
      }
      scene.firstOfEachKind.clear();
      scene.unloaded = built == null;
    }
    Deque<Member> due = requireNonNull(scene.passing);
    if (built != null) {
      due.removeIf(member -> built.containsKey(member.object())); // It stays as the game built it.
    }
    if (traffic != null && !traffic.remove(due, built != null ? FrameBudget.UNLIMITED : budget)) {
      return false;
    }
    scene.close();
    return true;
  }

  @Override
  public void place(Member member) {
    Member whole = member.whole();
    SceneEntity tag = SceneEntity.of(whole);
    if (tag.wasDisabled && whole.isEnabled()) {
      tag.removalIsSpared = tag.entity.isScheduledForRemoval();
      whole.setNote(null);
    }
    tag.wasDisabled = !whole.isEnabled();
    if (whole.scene().isVisit() || !sceneOf(whole.scene()).hasEntered) {
      return;
    } else if (tag.due) {
      Deque<Member> one = new ArrayDeque<>(Collections.singleton(whole));
      traffic().add(one, sceneOf(whole.scene()).firstOfEachKind, FrameBudget.UNLIMITED);
    } else {
      parts.sync(whole);
    }
  }

  @Override
  public void remove(Member member) {
    SceneEntity tag = SceneEntity.of(member.whole());
    Object object = member.object();
    if (object == tag.entity && traffic != null) {
      traffic.remove(member);
    } else if (object instanceof Component) {
      if (tag.stored != null) {
        tag.stored.remove(object);
      }
      if (tag.entity.getComponent(((Component) object).getClass()) == object) {
        tag.entity.remove(((Component) object).getClass());
      }
    }
  }

  /** Does now what Ashley has put off until the end of the running system. */
  @Override
  public boolean catchUp(LiveScene scene, FrameBudget budget) {
    boolean isAnnounced = isDraining && budget != FrameBudget.UNLIMITED;
    if (scene.isVisit() || (!isAnnounced && traffic != null && traffic.queue.isBehind())) {
      for (Member member : scene.members()) {
        parts.sync(member);
        if (!member.isGone() && ((Entity) member.object()).isScheduledForRemoval()) {
          removedByGame(member);
        }
      }
    }
    return true;
  }

  @Override
  public void catchUp(Object object) {
    if (object instanceof Component || object instanceof Entity) {
      parts.sync(parts.memberOf(object));
    }
    if (object instanceof Component
        && parts.memberOf(object) == null
        && traffic != null
        && traffic.queue.isBehind()) {
      parts.sync(parts.search((Component) object));
    }
  }

  @Override
  public String nameOf(Member member) {
    String name = SceneEntity.nameOf(member.whole());
    Object object = member.object();
    SceneEntity.Stored stored = SceneEntity.of(member.whole()).stored;
    String unknown = stored != null ? stored.unknownId(object) : null;
    String kind = unknown != null ? unknown : object.getClass().getSimpleName();
    return object instanceof Entity ? name : name + " (" + kind + ")";
  }
}
