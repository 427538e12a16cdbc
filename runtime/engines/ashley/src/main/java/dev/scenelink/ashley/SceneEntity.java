package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.scenes.GameObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One life of an entity in the scenes. A recycled entity is another member. */
final class SceneEntity {
  final Entity entity;
  String name;

  /** Null once the entity has been removed or unloaded. */
  @Nullable AshleyScene scene;

  /** Its neighbours among the scene's {@link Members}. */
  @Nullable SceneEntity previous;

  @Nullable SceneEntity next;

  /** The components that the entity had when last looked at, and those that are disabled. */
  final List<Component> components = new ArrayList<>(2);

  /** Its parts that are no Ashley component, such as one of unknown class in its file. */
  List<Object> extras = Collections.emptyList();

  /** The entity and those of its components that the game has disabled. */
  List<Object> disabled = Collections.emptyList();

  /** The last component of each class that was removed while it had an ID or links. */
  List<Component> removed = Collections.emptyList();

  /** The entity's place in a {@link StoredScene}, once it has been read or written. */
  @Nullable GameObject object;

  /** Whether its components were read on another thread, and have yet to be put on the entity. */
  boolean unassembled;

  /** Whether the loading of its scene has yet to add it to the engine. */
  boolean due;

  /** Whether the next removal that Ashley announces was asked for while it was disabled. */
  boolean removalIsSpared;

  SceneEntity(Entity entity, String name) {
    this.entity = entity;
    this.name = name;
  }

  /** Everything of this member that can hold a link or be its target. */
  List<Object> parts() {
    List<Object> parts = new ArrayList<>(1 + components.size() + extras.size());
    parts.add(entity);
    for (int i = 0; i < components.size(); i++) {
      parts.add(components.get(i));
    }
    parts.addAll(extras);
    return parts;
  }

  /** A disabled component counts as still there, unless another has its place or a pool has it. */
  boolean stillHas(Component component) {
    Component present = unassembled ? component : entity.getComponent(component.getClass());
    return present == component || (present == null && isDisabled(component) && !isPooled());
  }

  /** Whether the entity's removal from the engine would be its end. */
  boolean diesWhenRemoved() {
    return isPooled() || !(isDisabled(entity) || removalIsSpared);
  }

  /** Whether a pool takes the entity, and each of its components, as soon as it is removed. */
  boolean isPooled() {
    return entity instanceof Poolable;
  }

  boolean knows(Component component) {
    return contains(components, component);
  }

  boolean isDisabled(Object part) {
    return contains(disabled, part);
  }

  void setDisabled(Object part, boolean isDisabled) {
    if (isDisabled != isDisabled(part)) {
      disabled = new ArrayList<>(disabled);
      if (!disabled.removeIf(each -> each == part)) {
        disabled.add(part);
      }
    }
  }

  void addExtra(Object part) {
    extras = new ArrayList<>(extras);
    extras.add(part);
  }

  void rememberRemoved(Component component) {
    removed = new ArrayList<>(removed);
    removed.removeIf(each -> each.getClass() == component.getClass());
    removed.add(component);
  }

  /** Returns whether this very component was among the {@link #removed}. */
  boolean forgetRemoved(Component component) {
    return contains(removed, component) && removed.removeIf(each -> each == component);
  }

  private static boolean contains(List<?> list, Object part) {
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i) == part) {
        return true;
      }
    }
    return false;
  }
}
