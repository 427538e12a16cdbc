package dev.scenelink.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.ashley.Components.EntityMissile;
import dev.scenelink.ashley.Components.Missile;
import dev.scenelink.ashley.Components.Portcullis;
import dev.scenelink.contract.Lever;
import dev.scenelink.contract.PlayContract;
import dev.scenelink.contract.PlayGame;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Nested;

final class ContractTest {
  @Nested
  final class ToEntities extends PlayContract<AshleyScene> {
    @Override
    protected PlayGame<AshleyScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new AshleyGame(new Run(new Engine(), folder, manager), true);
    }
  }

  @Nested
  final class ToPooledEntities extends PlayContract<AshleyScene> {
    @Override
    protected PlayGame<AshleyScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new AshleyGame(new Run(new PooledEngine(), folder, manager), true);
    }
  }

  @Nested
  final class ToPooledComponents extends PlayContract<AshleyScene> {
    @Override
    protected PlayGame<AshleyScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new AshleyGame(new Run(new PooledEngine(), folder, manager), false);
    }
  }

  private record AshleyGame(Run run, boolean toEntities) implements PlayGame<AshleyScene> {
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
      Missile missile = scene.get(name).getComponent(Missile.class);
      if (missile != null) {
        return Lever.of(
            missile,
            Door.class,
            missile::getDoor,
            missile::setDoor,
            () -> missile.doors,
            d -> missile.plain = d);
      }
      EntityMissile other = scene.get(name).getComponent(EntityMissile.class);
      if (other != null) {
        return Lever.of(
            other,
            Entity.class,
            other::getDoor,
            other::setDoor,
            () -> other.doors,
            d -> other.plain = d);
      }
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

    @Override
    public AshleyScene create(String id, Path file) {
      return run.files.create(id, new FileHandle(file.toFile()));
    }

    @Override
    public boolean has(AshleyScene scene, String name) {
      return scene.entities().stream().map(scene::nameOf).anyMatch(name::equals);
    }

    @Override
    public Object whole(AshleyScene scene, String name) {
      return scene.get(name);
    }

    @Override
    public void addSecondDoor(AshleyScene scene, String name) {
      scene.get(name).add(new Portcullis());
    }

    @Override
    public Lever addMissile(AshleyScene scene, String name) {
      scene.spawn(name).add(toEntities ? new EntityMissile() : new Missile());
      return lever(scene, name);
    }

    @Override
    public void remove(AshleyScene scene, String name) {
      run.duringUpdate(() -> run.engine.removeEntity(scene.get(name)));
    }

    @Override
    public void move(AshleyScene from, String name, AshleyScene to) {
      to.add(name, from.get(name));
    }

    @Override
    public void setEnabled(AshleyScene scene, String name, boolean enabled) {
      Entity entity = scene.get(name);
      boolean leavesTheEngine = !(entity instanceof Poolable);
      run.duringUpdate(
          () -> {
            if (enabled && leavesTheEngine) {
              run.engine.addEntity(entity);
            }
            run.scenes.setEnabled(entity, enabled);
            if (!enabled && leavesTheEngine) {
              run.engine.removeEntity(entity);
            }
          });
    }

    @Override
    public AshleyScene reload(AshleyScene scene) throws IOException {
      return run.files.reload(scene);
    }

    @Override
    public CompletableFuture<AshleyScene> loadInBackground(String id, Executor executor) {
      return run.files.loadInBackground(run.file(id), null, executor);
    }

    @Override
    public CompletableFuture<Void> unloadInBackground(AshleyScene scene) {
      return run.scenes.unloadInBackground(scene);
    }

    @Override
    public void frame() {
      run.engine.update(0);
    }

    @Override
    public void keepProgress() {
      run.files.keepProgress(run::file);
    }

    @Override
    public void useDerivedIds() {
      run.scenes.useDerivedIds();
    }

    @Override
    public LinkId idOf(Object door) {
      return run.scenes.idOf(door);
    }

    @Override
    public void close() {
      run.engine.removeSystem(run.scenes);
    }
  }
}
