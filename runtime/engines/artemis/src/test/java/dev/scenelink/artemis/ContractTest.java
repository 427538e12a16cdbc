package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.link.EntityLinkManager;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.EntityLever;
import dev.scenelink.artemis.Components.Hatch;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.artemis.Components.IntMissile;
import dev.scenelink.artemis.Components.Opening;
import dev.scenelink.artemis.Components.PartLever;
import dev.scenelink.artemis.Components.PartMissile;
import dev.scenelink.contract.Lever;
import dev.scenelink.contract.PlayContract;
import dev.scenelink.contract.PlayGame;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;

final class ContractTest {
  /** Artemis's own link manager also looks at {@code Entity} fields, and must do no harm. */
  @Nested
  final class EntityFields extends PlayContract<ArtemisScene> {
    @Override
    protected PlayGame<ArtemisScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new ArtemisGame(new Run(manager, folder, new EntityLinkManager()), EntityLever.class);
    }
  }

  @Nested
  final class IntFields extends PlayContract<ArtemisScene> {
    @Override
    protected PlayGame<ArtemisScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new ArtemisGame(new Run(manager, folder), IntLever.class);
    }
  }

  @Nested
  final class ComponentFields extends PlayContract<ArtemisScene> {
    @Override
    protected PlayGame<ArtemisScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new ArtemisGame(new Run(manager, folder), PartLever.class);
    }
  }

  private record ArtemisGame(Run run, Class<? extends Component> leverClass)
      implements PlayGame<ArtemisScene> {
    @Override
    public ArtemisScene create(String id) {
      return run.create(id);
    }

    @Override
    public Object addDoor(ArtemisScene scene, String name) {
      run.spawnDoor(scene, name);
      return door(scene, name);
    }

    @Override
    public Lever addLever(ArtemisScene scene, String name) {
      run.spawn(scene, name, leverClass);
      return lever(scene, name);
    }

    @Override
    public Object door(ArtemisScene scene, String name) {
      return leverClass == PartLever.class ? run.get(scene, name, Door.class) : whole(scene, name);
    }

    @Override
    public Lever lever(ArtemisScene scene, String name) {
      Component lever = run.get(scene, name, leverClass);
      return fields(lever != null ? lever : run.get(scene, name, missileClass()), run.world);
    }

    @Override
    public int countDoors() {
      return run.count(Aspect.all(Collections.singleton(Door.class)));
    }

    @Override
    public void destroy(ArtemisScene scene, Object door) {
      run.world.delete(entityOf(door));
      run.world.process();
    }

    @Override
    public void setId(Object door, LinkId id) {
      run.scenes.engine().links.setId(door, id);
    }

    @Override
    public Path fileOf(String id) {
      return run.file(id).file().toPath();
    }

    @Override
    public List<ArtemisScene> save(List<ArtemisScene> scenes) throws IOException {
      return run.scenes.save(scenes.toArray(ArtemisScene[]::new));
    }

    @Override
    public ArtemisScene load(String id, SceneInstance instance) throws IOException {
      ArtemisScene scene = run.scenes.load(ParsedScene.read(run.file(id)), instance);
      run.world.process();
      return scene;
    }

    @Override
    public void unload(ArtemisScene scene) {
      run.scenes.unload(scene);
      run.world.process();
    }

    @Override
    public ArtemisScene create(String id, Path file) {
      return run.scenes.create(id, new FileHandle(file.toFile()));
    }

    @Override
    public boolean has(ArtemisScene scene, String name) {
      IntBag entities = scene.entities();
      return IntStream.range(0, entities.size())
          .anyMatch(i -> name.equals(run.scenes.engine().keyOf(entities.get(i))));
    }

    @Override
    public Object whole(ArtemisScene scene, String name) {
      return run.world.getEntity(scene.get(name));
    }

    @Override
    public void addSecondDoor(ArtemisScene scene, String name) {
      run.world.edit(scene.get(name)).create(Hatch.class);
      run.scenes.partsChanged(scene.get(name));
    }

    @Override
    public Lever addMissile(ArtemisScene scene, String name) {
      run.spawn(scene, name, missileClass());
      return lever(scene, name);
    }

    @Override
    public void remove(ArtemisScene scene, String name) {
      run.world.delete(scene.get(name));
      run.world.process();
    }

    @Override
    public void move(ArtemisScene from, String name, ArtemisScene to) {
      to.add(from.get(name));
    }

    @Override
    public void setEnabled(ArtemisScene scene, String name, boolean enabled) {
      run.scenes.setEnabled(scene.get(name), enabled);
    }

    @Override
    public ArtemisScene reload(ArtemisScene scene) throws IOException {
      ArtemisScene fresh = run.scenes.reload(scene);
      run.world.process();
      return fresh;
    }

    @Override
    public CompletableFuture<ArtemisScene> loadInBackground(String id, Executor executor) {
      return run.scenes.loadInBackground(run.file(id), executor);
    }

    @Override
    public CompletableFuture<Void> unloadInBackground(ArtemisScene scene) {
      return run.scenes.unloadInBackground(scene);
    }

    @Override
    public void frame() {
      run.world.process();
    }

    @Override
    public void keepProgress() {
      run.scenes.keepProgress(run::file);
    }

    @Override
    public void useDerivedIds() {
      run.scenes.useDerivedIds();
    }

    @Override
    public LinkId idOf(Object door) {
      return run.scenes.engine().links.idOf(door);
    }

    @Override
    public boolean linksToOtherGames() {
      return leverClass != IntLever.class; // An int means an entity of its own world.
    }

    @Override
    public void close() {
      run.world.dispose();
    }

    private Class<? extends Component> missileClass() {
      return leverClass == PartLever.class ? PartMissile.class : IntMissile.class;
    }

    private int entityOf(Object door) {
      return door instanceof Entity entity
          ? entity.getId()
          : EntityEngine.idOf(run.scenes.engine().links.require(door));
    }
  }

  private static Lever fields(Component holder, World world) {
    if (holder instanceof EntityLever it) {
      return Lever.of(
          it,
          Entity.class,
          () -> it.door,
          door -> it.door = door,
          () -> it.doors,
          door -> it.plain = door);
    } else if (holder instanceof PartLever it) {
      return Lever.of(
          it,
          Opening.class,
          () -> it.door,
          door -> it.door = door,
          () -> it.doors,
          door -> it.plain = door);
    } else if (holder instanceof PartMissile it) {
      return Lever.of(
          it, Opening.class, it::getDoor, it::setDoor, () -> it.doors, door -> it.plain = door);
    } else if (holder instanceof IntMissile it) {
      return Lever.of(
          it,
          Entity.class,
          () -> it.getDoor() == -1 ? null : world.getEntity(it.getDoor()),
          door -> it.setDoor(door == null ? -1 : door.getId()),
          () -> it.doors,
          door -> it.plain = door.getId());
    }
    IntLever it = (IntLever) holder;
    return Lever.of(
        it,
        Entity.class,
        () -> it.door == -1 ? null : world.getEntity(it.door),
        door -> it.door = door == null ? -1 : door.getId(),
        () -> it.doors,
        door -> it.plain = door.getId());
  }
}
