package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.signals.Listener;
import com.badlogic.ashley.signals.Signal;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.IdentityHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Knows the member that each entity and component belongs to. Ashley's signals do not name the
 * component, and come late during an update, so this compares each entity with what it last saw. It
 * does so inside a batch, so that no link listener runs in the middle.
 */
final class PartOwners implements Listener<Entity> {
  private final CrossSceneReferenceManager manager;
  private final BiConsumer<AshleyScene, Component> onRemoval;
  private final IdentityHashMap<Object, SceneEntity> byPart = new IdentityHashMap<>();

  /** The member that was last put in a loaded scene, until it leaves. */
  @Nullable SceneEntity newest;

  PartOwners(CrossSceneReferenceManager manager, BiConsumer<AshleyScene, Component> onRemoval) {
    this.manager = manager;
    this.onRemoval = onRemoval;
  }

  @Nullable SceneEntity of(Object part) {
    return byPart.get(part);
  }

  void add(SceneEntity member) {
    member.components.clear();
    member.parts().forEach(part -> byPart.put(part, member));
    member.entity.componentAdded.add(this);
    member.entity.componentRemoved.add(this);
    manager.batch(() -> sync(member));
  }

  void remove(SceneEntity member) {
    newest = newest == member ? null : newest;
    member.parts().forEach(byPart::remove);
    member.entity.componentAdded.remove(this);
    member.entity.componentRemoved.remove(this);
  }

  @Override
  public void receive(Signal<Entity> signal, Entity entity) {
    manager.batch(() -> sync(of(entity)));
  }

  void sync(@Nullable SceneEntity member) {
    if (member == null || member.scene == null) {
      return;
    }
    dropRemoved(member);
    ImmutableArray<Component> components = member.entity.getComponents();
    for (int i = 0; i < components.size(); i++) {
      Component component = components.get(i);
      SceneEntity earlier = byPart.get(component);
      if (earlier != null && earlier != member) {
        dropRemoved(earlier); // A pool may have taken it from there.
      }
      if (byPart.putIfAbsent(component, member) == null) {
        member.components.add(component);
      }
    }
  }

  void dropRemoved(SceneEntity member) {
    for (int i = member.components.size() - 1; i >= 0; i--) {
      Component component = member.components.get(i);
      if (!member.stillHas(component)) {
        member.components.remove(i);
        byPart.remove(component);
        onRemoval.accept(requireNonNull(member.scene), component);
      }
    }
  }
}
