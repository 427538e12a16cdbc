package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ashley's scenes, as the runtime sees them. */
final class SceneView implements SceneEngine<AshleyScene> {
  final Set<Class<?>> excluded = new HashSet<>();
  private final PartOwners owners;
  private final Set<AshleyScene> loaded;

  SceneView(PartOwners owners, Set<AshleyScene> loaded) {
    this.owners = owners;
    this.loaded = loaded;
  }

  boolean isSaved(Object part) {
    return !excluded.contains(part.getClass());
  }

  @Override
  public void catchUp(Object object) {
    if (object instanceof Component) {
      owners.sync(owners.of(object));
      if (owners.of(object) == null) {
        owners.sync(search((Component) object));
      }
    }
  }

  /** Finds a component that Ashley has not announced yet, most often on the entity spawned last. */
  private @Nullable SceneEntity search(Component component) {
    ComponentMapper<?> mapper = ComponentMapper.getFor(component.getClass());
    SceneEntity newest = owners.newest;
    if (newest != null && mapper.get(newest.entity) == component) {
      return newest;
    }
    for (AshleyScene scene : loaded) {
      for (Entity entity : scene.members.keySet()) {
        if (mapper.get(entity) == component) {
          return owners.of(entity);
        }
      }
    }
    return null;
  }

  @Override
  public String idOf(AshleyScene scene) {
    return scene.id();
  }

  @Override
  public List<?> objectsOf(AshleyScene scene) {
    List<Object> objects = new ArrayList<>();
    scene.members.values().forEach(member -> objects.addAll(member.parts()));
    objects.removeIf(part -> !isSaved(part));
    return objects;
  }

  @Override
  public String pathOf(AshleyScene scene, Object object) {
    String name = requireNonNull(owners.of(object)).name;
    return object instanceof Entity ? name : name + " (" + object.getClass().getSimpleName() + ")";
  }

  @Override
  public List<LinkRecord> storedRecords(AshleyScene scene) {
    return scene.records();
  }

  @Override
  public void storeRecords(AshleyScene scene, List<LinkRecord> records) {
    scene.setRecords(records);
  }

  @Override
  public @Nullable AshleyScene sceneOf(Object object) {
    SceneEntity member = owners.of(object);
    return member == null ? null : member.scene;
  }

  @Override
  public boolean linksWithinScenes() {
    return true;
  }
}
