package dev.scenelink.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.contract.EngineContract;
import dev.scenelink.contract.Game;
import dev.scenelink.contract.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Nested;

final class ContractTest {
  @Nested
  final class ToEntities extends EngineContract<AshleyScene> {
    @Override
    protected Game<AshleyScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new AshleyGame(new Run(new Engine(), folder, manager), true);
    }
  }

  @Nested
  final class ToPooledEntities extends EngineContract<AshleyScene> {
    @Override
    protected Game<AshleyScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new AshleyGame(new Run(new PooledEngine(), folder, manager), true);
    }
  }

  @Nested
  final class ToPooledComponents extends EngineContract<AshleyScene> {
    @Override
    protected Game<AshleyScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new AshleyGame(new Run(new PooledEngine(), folder, manager), false);
    }
  }

  private record AshleyGame(Run run, boolean toEntities) implements Game<AshleyScene> {
    @Override
    public AshleyScene create(String id) {
      return run.create(id);
    }

    @Override
    public Object addDoor(AshleyScene scene, String name) {
      run.spawn(scene, name, Door.class);
      return door(scene, name);
    }

    @Override
    public Lever addLever(AshleyScene scene, String name) {
      if (toEntities) {
        run.spawn(scene, name, EntityLever.class);
      } else {
        run.spawn(scene, name, Components.Lever.class);
      }
      return lever(scene, name);
    }

    @Override
    public Object door(AshleyScene scene, String name) {
      return toEntities ? scene.get(name) : scene.get(name).getComponent(Door.class);
    }

    @Override
    public Lever lever(AshleyScene scene, String name) {
      if (toEntities) {
        EntityLever it = scene.get(name).getComponent(EntityLever.class);
        return Lever.of(
            it, Entity.class, () -> it.door, d -> it.door = d, () -> it.doors, d -> it.plain = d);
      }
      Components.Lever it = scene.get(name).getComponent(Components.Lever.class);
      return Lever.of(
          it, Door.class, () -> it.door, d -> it.door = d, () -> it.doors, d -> it.plain = d);
    }

    @Override
    public int countDoors() {
      return run.engine.getEntitiesFor(Family.all(Door.class).get()).size();
    }

    @Override
    public void destroy(AshleyScene scene, Object door) {
      for (Entity entity : scene.entities()) {
        if (entity == door) {
          run.duringUpdate(() -> run.engine.removeEntity(entity));
        } else if (entity.getComponent(Door.class) == door) {
          run.duringUpdate(() -> entity.remove(Door.class));
        }
      }
    }

    @Override
    public void setId(Object door, LinkId id) {
      run.scenes.setId(door, id);
    }

    @Override
    public Path fileOf(String id) {
      return run.file(id).file().toPath();
    }

    @Override
    public List<AshleyScene> save(List<AshleyScene> scenes) throws IOException {
      return run.files.save(scenes.toArray(AshleyScene[]::new));
    }

    @Override
    public AshleyScene load(String id, SceneInstance instance) throws IOException {
      return run.files.load(run.file(id), instance);
    }

    @Override
    public void unload(AshleyScene scene) {
      run.scenes.unload(scene);
    }
  }
}
