package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.signals.Listener;
import com.badlogic.ashley.signals.Signal;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the parts of members in step with the components of their entities. Ashley's signals do not
 * name the component, and come late during an update, so this compares the two. Call it in a batch,
 * so that no link listener runs in the middle.
 */
final class EntityParts implements Listener<Entity> {
  static final String CAME_BACK =
      " was taken for destroyed and has come back, without its IDs and its links. To take it out for a"
          + " while, call SceneLinkSystem.setEnabled with false first, and with true once it is back.";

  /** Whether the engine has pools, which hand out even the components that they cannot reset. */
  boolean hasPools;

  /** The member that was last put in a loaded scene, until it leaves. */
  @Nullable Member newest;

  private final LinkedScenes links;

  EntityParts(LinkedScenes links) {
    this.links = links;
  }

  /** The member for an entity or a part, unless its scene has unloaded. */
  @Nullable Member memberOf(Object object) {
    Member member = links.memberOf(object);
    return member == null || member.scene().isOver() ? null : member;
  }

  /**
   * Puts the components that were read on their entity. Only the game's thread may, as Ashley
   * numbers component classes in a table that it does not lock.
   */
  static void assemble(Member whole) {
    SceneEntity tag = SceneEntity.of(whole);
    for (Object part : tag.unassembled ? whole.parts() : Collections.emptyList()) {
      if (part instanceof Component) {
        tag.entity.add((Component) part);
      }
    }
    tag.unassembled = false;
  }

  void watch(Entity entity) {
    entity.componentAdded.add(this);
    entity.componentRemoved.add(this);
  }

  void unwatch(Entity entity) {
    newest = newest != null && newest.object() == entity ? null : newest;
    entity.componentAdded.remove(this);
    entity.componentRemoved.remove(this);
  }

  @Override
  public void receive(Signal<Entity> signal, Entity entity) {
    links.manager().batch(() -> sync(memberOf(entity)));
  }

  /** Compares the parts of a member, or of the whole that it is a part of. */
  void sync(@Nullable Member member) {
    if (member == null || member.isGone() || SceneEntity.of(member.whole()).unassembled) {
      return;
    }
    Member whole = member.whole();
    whole.changeParts(() -> compare(whole));
  }

  private void compare(Member whole) {
    SceneEntity tag = SceneEntity.of(whole);
    ImmutableArray<Component> components = tag.entity.getComponents();
    if (dropRemoved(whole) == components.size()) {
      return;
    }
    for (int i = 0; i < components.size(); i++) {
      Component component = components.get(i);
      if (isFree(component)) {
        if (tag.forgetRemoved(component)) {
          links.warn(
              "The " + component.getClass().getName() + " of " + describe(whole) + CAME_BACK);
        }
        whole.addPart(component, null);
      }
    }
  }

  /** Whether no member has a component. One that entities share stays a part of the first. */
  boolean isFree(Component component) {
    Member earlier = memberOf(component);
    if (earlier != null && !SceneEntity.of(earlier.whole()).unassembled) {
      dropRemoved(earlier.whole()); // A pool may have taken it from there.
    }
    return earlier == null || earlier.isGone();
  }

  /** Returns how many of the member's parts are on its entity. */
  private int dropRemoved(Member whole) {
    SceneEntity tag = SceneEntity.of(whole);
    int present = 0;
    for (Object part : whole.parts()) {
      if (part instanceof Component) {
        Component now = tag.entity.getComponent(((Component) part).getClass());
        if (now == part) {
          present++;
        } else {
          drop(tag, (Component) part, now != null);
        }
      }
    }
    return present;
  }

  /** A disabled component counts as still there, unless another has its place or a pool has it. */
  private void drop(SceneEntity tag, Component component, boolean isReplaced) {
    Member part = memberOf(component);
    if (part == null || (!part.isEnabled() && !isReplaced && !tag.isPooled())) {
      return;
    }
    if (!tag.isPooled() && part.isLinked()) {
      tag.rememberRemoved(component);
    }
    if (tag.stored != null) {
      tag.stored.remove(component); // If a pool hands it out again, it is another.
    }
    if (hasPools && !(component instanceof Poolable)) {
      part.remove();
    } else {
      part.release(); // It may be on another entity by now.
    }
  }

  /** Finds a component that Ashley has not announced yet, most often on the entity spawned last. */
  @Nullable Member search(Component component) {
    ComponentMapper<?> mapper = ComponentMapper.getFor(component.getClass());
    if (newest != null && mapper.get((Entity) newest.object()) == component) {
      return newest;
    }
    for (LiveScene scene : links.loaded()) {
      for (Member member : scene.members()) {
        if (mapper.get((Entity) member.object()) == component) {
          return member;
        }
      }
    }
    return null;
  }

  /** Whether taking an entity for destroyed loses an ID or a link. */
  boolean isLinked(Member whole) {
    boolean linked = whole.isLinked();
    for (Object object : linked ? Collections.emptyList() : whole.parts()) {
      Member part = memberOf(object);
      linked |= part != null && part.isLinked();
    }
    return linked;
  }

  static String describe(Member whole) {
    return SceneEntity.nameOf(whole) + " in scene \"" + whole.scene().id() + "\"";
  }
}
