package dev.scenelink.artemis;

import com.artemis.Component;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what spawners return into entities. */
final class EntityLevel implements LevelEngine {
  private final EntityEngine engine;
  private boolean hasStarted;

  EntityLevel(EntityEngine engine) {
    this.engine = engine;
  }

  @Override
  public LevelEngine open(LevelContent level, @Nullable LiveScene scene) {
    if (scene != null) {
      ArtemisScene unused =
          new ArtemisScene(engine, scene, new FileHandle(level.info().file()), true);
    }
    return new EntityLevel(engine);
  }

  @Override
  public List<?> spawn(LevelObject object, @Nullable Spawner spawner, LiveScene into) {
    if (!hasStarted) {
      hasStarted = true;
      engine.watches.checkPending();
    }
    List<?> made = LevelEngine.super.spawn(object, spawner, into);
    if (made.isEmpty()) {
      return made;
    }
    Object first = made.get(0);
    int entity =
        first instanceof Component
            ? engine.world.create()
            : first instanceof Integer ? (Integer) first : engine.handleOf(first);
    Member member = engine.memberAt(entity);
    if (engine.objectOf(entity) == null || (member != null && !member.scene().isOver())) {
      throw new IllegalArgumentException(
          "The spawner returned "
              + (member == null
                  ? "the " + first.getClass().getName() + " " + first
                  : "an entity of a scene")
              + ". Return a new entity of this world, its id, a component, or null.");
    }
    List<Object> others = new ArrayList<>(0);
    for (int i = first instanceof Component ? 0 : 1; i < made.size(); i++) {
      if (made.get(i) instanceof Component) {
        engine.world.edit(entity).add((Component) made.get(i));
      } else {
        others.add(made.get(i));
      }
    }
    List<Object> all = new ArrayList<>(6);
    all.add(engine.world.getEntity(entity));
    all.addAll(engine.freeComponentsOf(entity));
    all.addAll(others);
    engine.holdBack(entity, into);
    return all;
  }
}
