package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.engine.MovedObjects;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scene of one level, whose entities the game's spawners make. */
final class SpawnedLevel implements LevelScene, SceneOrigin {
  private final EngineScenes host;
  private final AshleyScene scene;
  private final SceneLoad load;
  private final MovedObjects moved;

  SpawnedLevel(SceneLinkSystem system, String id, MovedObjects moved) {
    this.host = system.engineScenes;
    this.scene = new AshleyScene(id);
    this.load = new SceneLoad(host, scene);
    this.moved = moved;
    scene.origin = this;
  }

  @Override
  public List<?> spawn(LevelObject object, @Nullable Spawner spawner) {
    scene.checkNotUnloaded();
    load.open();
    scene.parts.join(host.owners.index, FrameBudget.UNLIMITED);
    Object made = spawner == null ? null : spawner.spawn(object);
    List<?> all = made instanceof List ? (List<?>) made : Collections.singletonList(made);
    if (made == null || all.isEmpty()) {
      return Collections.emptyList();
    }
    SceneEntity member = new SceneEntity(checkFresh(all.get(0)), nameOf(object));
    for (Object part : all.subList(1, all.size())) {
      if (part instanceof Component) {
        member.entity.add((Component) part);
      } else {
        member.addExtra(requireNonNull(part, "A spawner's list may not hold null."));
      }
    }
    member.due = true;
    scene.add(member);
    host.owners.sync(member);
    return member.parts();
  }

  private static String nameOf(LevelObject object) {
    return object.name().isEmpty() ? object.toString() : object.name();
  }

  private Entity checkFresh(@Nullable Object made) {
    if (!(made instanceof Entity)) {
      throw new LinkException(
          "The spawner returned a "
              + (made == null ? null : made.getClass().getName())
              + ". Return an Entity, with the components on it.");
    }
    Entity entity = (Entity) made;
    if (host.owners.of(entity) != null) {
      throw new LinkException(
          "The spawner returned an entity of "
              + host.view.sceneOf(entity)
              + ". Make a new one each time.");
    }
    if (entity == host.lastAdded) {
      host.engine().removeEntity(entity);
      throw new LinkException(
          "The spawner added its entity to the engine. Only return it; the level adds it.");
    }
    return entity;
  }

  @Override
  public void prepare(List<LinkRecord> records, @Nullable SceneInstance instance) {
    load.prepare(records, instance);
  }

  @Override
  public boolean load(FrameBudget budget) {
    scene.checkNotUnloaded();
    return load.advance(budget);
  }

  @Override
  public void replace(LevelScene old, List<LinkRecord> records) {
    scene.store(records, false);
    load.replace(((SpawnedLevel) old).scene);
  }

  @Override
  public boolean unload(FrameBudget budget) {
    return load.abandon(budget);
  }

  @Override
  public boolean isLoaded() {
    return scene.isLoaded();
  }

  @Override
  public List<?> objects() {
    List<Object> objects = new ArrayList<>();
    scene.members.snapshot().forEach(member -> objects.addAll(member.parts()));
    return objects;
  }

  @Override
  public Object handle() {
    return scene;
  }

  @Override
  public boolean keepsProgress() {
    return true;
  }

  @Override
  public List<LinkRecord> fetch(String fromScene, Set<LinkId> ids) {
    return moved.fetch(fromScene, ids);
  }
}
