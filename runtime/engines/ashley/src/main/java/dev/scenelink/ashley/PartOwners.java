package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.signals.Listener;
import com.badlogic.ashley.signals.Signal;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.internal.parts.PartIndex;
import org.jspecify.annotations.Nullable;

/**
 * Knows the member that each entity and component belongs to. Ashley's signals do not name the
 * component, and come late during an update, so this compares each entity with what it last saw. It
 * does so inside a batch, so that no link listener runs in the middle.
 */
final class PartOwners implements Listener<Entity> {
  /** Hears what the comparisons find. */
  interface Changes {
    void componentAdded(SceneEntity member, Component component);

    void componentRemoved(SceneEntity member, Component component);
  }

  final PartIndex<SceneEntity> index = new PartIndex<>();

  /** The member that was last put in a loaded scene, until it leaves. */
  @Nullable SceneEntity newest;

  private final CrossSceneReferenceManager manager;
  private final Changes changes;

  PartOwners(CrossSceneReferenceManager manager, Changes changes) {
    this.manager = manager;
    this.changes = changes;
  }

  @Nullable SceneEntity of(Object part) {
    return index.ownerOf(part);
  }

  /**
   * Starts to follow a member. Components that were read are put on its entity only now, on the
   * game's thread, as Ashley numbers component classes in a table that it does not lock.
   */
  void watch(SceneEntity member) {
    for (int i = 0; member.unassembled && i < member.components.size(); i++) {
      member.entity.add(member.components.get(i));
    }
    member.unassembled = false;
    member.entity.componentAdded.add(this);
    member.entity.componentRemoved.add(this);
  }

  void unwatch(SceneEntity member) {
    newest = newest == member ? null : newest;
    member.entity.componentAdded.remove(this);
    member.entity.componentRemoved.remove(this);
  }

  /** Takes a member out of its scene for good. */
  void dismiss(SceneEntity member) {
    requireNonNull(member.scene).remove(member);
    unwatch(member);
  }

  @Override
  public void receive(Signal<Entity> signal, Entity entity) {
    manager.batch(() -> sync(of(entity)));
  }

  void sync(@Nullable SceneEntity member) {
    if (member == null || member.scene == null || member.unassembled) {
      return;
    }
    dropRemoved(member);
    ImmutableArray<Component> components = member.entity.getComponents();
    for (int i = 0; i < components.size(); i++) {
      Component component = components.get(i);
      SceneEntity earlier = member.knows(component) ? member : of(component);
      if (earlier != null && earlier != member) {
        dropRemoved(earlier); // A pool may have taken it from there.
        earlier = of(component);
      }
      if (earlier == null) {
        member.scene.parts.put(component, member);
        member.components.add(component);
        changes.componentAdded(member, component);
      }
    }
  }

  void dropRemoved(SceneEntity member) {
    for (int i = member.components.size() - 1; i >= 0; i--) {
      Component component = member.components.get(i);
      if (!member.stillHas(component)) {
        member.components.remove(i);
        member.setDisabled(component, false);
        requireNonNull(member.scene).parts.remove(component);
        changes.componentRemoved(member, component);
      }
    }
  }
}
