package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.LiveScene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loads the levels that a designer has drawn as scenes of Ashley entities. It needs {@code
 * scenelink-levels} on the class path.
 */
public final class AshleyLevels {
  private AshleyLevels() {}

  /**
   * Levels whose spawners each return an {@code Entity}, or components that get one. The level adds
   * it to the engine unless the spawner has. The entity's components hold its links and are its
   * parts. {@code level.scene(AshleyScene.class)} is an ordinary scene of the system.
   */
  public static Levels of(SceneLinkSystem system, LevelProject project) {
    return new Levels(project, system.scenes.links, new Entities(system.scenes, false));
  }

  /** Makes entities of what spawners return. */
  private static final class Entities implements LevelEngine {
    private final EngineScenes host;

    /** Whether this reading is for a load that has yet to spawn its first object. */
    private boolean starting;

    Entities(EngineScenes host, boolean starting) {
      this.host = host;
      this.starting = starting;
    }

    @Override
    public LevelEngine open(LevelContent level, @Nullable LiveScene scene) {
      if (scene != null) {
        AshleyScene.of(host, scene).isLevel = true;
      }
      return new Entities(host, scene != null);
    }

    @Override
    public List<?> spawn(LevelObject object, @Nullable Spawner spawner, LiveScene into) {
      if (starting) {
        starting = false;
        host.catchUpWithPools();
      }
      List<?> made = LevelEngine.super.spawn(object, spawner, into);
      if (made.isEmpty()) {
        return made;
      }
      boolean hasEntity = made.get(0) instanceof Entity;
      Entity entity = hasEntity ? (Entity) made.get(0) : host.engine().createEntity();
      List<Object> all = new ArrayList<>(1 + made.size() + entity.getComponents().size());
      all.add(entity);
      for (int i = hasEntity ? 1 : 0; i < made.size(); i++) {
        Object part = made.get(i);
        if (part instanceof Entity) {
          throw new LinkException(
              "The spawner returned a list with an Entity after its first place. Return one entity, first.");
        } else if (part instanceof Component) {
          entity.add((Component) part);
        } else {
          all.add(part);
        }
      }
      int next = 1;
      for (int i = 0; i < entity.getComponents().size(); i++) {
        Component component = entity.getComponents().get(i);
        if (host.parts.isFree(component)) {
          all.add(next++, component);
        }
      }
      return all;
    }
  }
}
