package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.scenes.GameObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One life of an entity in the scenes. A recycled entity is another member. */
final class SceneEntity {
  final Entity entity;
  String name;

  /** Null once the entity has been removed or unloaded. */
  @Nullable AshleyScene scene;

  /** The components that the entity had when last looked at. */
  final List<Component> components = new ArrayList<>(4);

  /** What the file has on this entity that is no Ashley component, such as one of unknown class. */
  final List<Object> extras = new ArrayList<>(0);

  /** The entity's place in a {@link StoredScene}, once it has been read or written. */
  @Nullable GameObject object;

  SceneEntity(Entity entity, String name, AshleyScene scene) {
    this.entity = entity;
    this.name = name;
    this.scene = scene;
  }

  /** Everything of this member that can hold a link or be its target. */
  List<Object> parts() {
    List<Object> parts = new ArrayList<>();
    parts.add(entity);
    parts.addAll(components);
    parts.addAll(extras);
    return parts;
  }

  boolean stillHas(Component component) {
    return entity.getComponent(component.getClass()) == component;
  }
}
