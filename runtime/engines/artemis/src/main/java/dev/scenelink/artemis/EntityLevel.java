package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.Component;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.levels.engine.LevelScene;
import dev.scenelink.levels.engine.MovedObjects;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One level as a scene of entities. */
final class EntityLevel implements LevelScene {
  private final Membership membership;
  private final ArtemisScene scene;
  private volatile @Nullable Arrival arrival;

  /** Any thread may call. */
  EntityLevel(SceneLinkSystem system, LevelInfo level, MovedObjects moved) {
    this.membership = system.membership();
    this.scene = new ArtemisScene(membership, level.id(), new FileHandle(level.file()));
    scene.isReadOnly = true;
    scene.fetcher =
        (from, ids) -> {
          List<LinkRecord> records = moved.fetch(from, ids);
          KeptProgress kept = system.progress;
          return records.isEmpty() && kept != null ? kept.fetch(scene, from, ids) : records;
        };
  }

  /** Any saved component may be the target of another file's link, so each gets an ID. */
  @Override
  public List<?> spawn(LevelObject object, @Nullable Spawner spawner) {
    Object made = spawner == null ? null : spawner.spawn(object);
    if (made == null) {
      return new ArrayList<>();
    }
    int entity = made instanceof Integer ? (Integer) made : membership.handleOf(made);
    if (entity < 0 || membership.sceneAt(entity) != null) {
      throw new IllegalArgumentException(
          "The spawner returned "
              + (entity < 0
                  ? "the " + made.getClass().getName() + " " + made
                  : "an entity of a scene")
              + ". Return a new entity of this world or its id, or null.");
    }
    scene.add(entity);
    membership.lastingIds.set(entity, object.address().id());
    List<Object> parts = new ArrayList<>(Collections.singleton(membership.world.getEntity(entity)));
    for (Component component : membership.componentsOf(entity)) {
      if (Membership.isSaved(component)
          || !membership.manager.linkFieldsOf(component.getClass()).isEmpty()) {
        membership.watches.on(component);
        parts.add(component);
      }
    }
    membership.watches.sync(entity);
    return parts;
  }

  @Override
  public void prepare(List<LinkRecord> records, @Nullable SceneInstance instance) {
    arrival = new Arrival(scene, records, instance);
  }

  @Override
  public boolean load(FrameBudget budget) {
    membership.watches.syncPooled();
    if (requireNonNull(arrival).advance(budget)) {
      arrival = null;
    }
    return arrival == null;
  }

  @Override
  public void replace(LevelScene old, List<LinkRecord> records) {
    membership.watches.syncPooled();
    Arrival.replace(((EntityLevel) old).scene, scene, records);
  }

  @Override
  public boolean unload(FrameBudget budget) {
    Arrival pending = arrival;
    arrival = null;
    if (pending != null) {
      pending.abandon();
    }
    return scene.leave(budget);
  }

  @Override
  public boolean isLoaded() {
    return scene.isLoaded();
  }

  @Override
  public List<?> objects() {
    List<Object> objects = new ArrayList<>();
    for (int i = 0; i < scene.members.size(); i++) {
      objects.addAll(membership.withParts(scene.members.get(i)));
    }
    return objects;
  }

  @Override
  public Object handle() {
    return scene;
  }
}
