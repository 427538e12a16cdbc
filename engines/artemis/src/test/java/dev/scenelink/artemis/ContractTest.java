package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.link.EntityLinkManager;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.EntityLever;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.contract.EngineContract;
import dev.scenelink.contract.Game;
import dev.scenelink.contract.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Nested;

final class ContractTest {
  /** Artemis's own link manager also looks at {@code Entity} fields, and must do no harm. */
  @Nested
  final class EntityFields extends EngineContract<ArtemisScene> {
    @Override
    protected Game<ArtemisScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new ArtemisGame(new Run(manager, folder, new EntityLinkManager()), EntityLever.class);
    }
  }

  @Nested
  final class IntFields extends EngineContract<ArtemisScene> {
    @Override
    protected Game<ArtemisScene> start(CrossSceneReferenceManager manager, Path folder) {
      return new ArtemisGame(new Run(manager, folder), IntLever.class);
    }
  }

  private record ArtemisGame(Run run, Class<? extends Component> leverClass)
      implements Game<ArtemisScene> {
    @Override
    public ArtemisScene create(String id) {
      return run.create(id);
    }

    @Override
    public Object addDoor(ArtemisScene scene, String name) {
      return run.world.getEntity(run.spawnDoor(scene, name));
    }

    @Override
    public Lever addLever(ArtemisScene scene, String name) {
      run.spawn(scene, name, leverClass);
      return lever(scene, name);
    }

    @Override
    public Object door(ArtemisScene scene, String name) {
      return run.world.getEntity(scene.get(name));
    }

    @Override
    public Lever lever(ArtemisScene scene, String name) {
      Component lever = run.get(scene, name, leverClass);
      return lever instanceof IntLever ints ? fields(ints, run.world) : fields((EntityLever) lever);
    }

    @Override
    public int countDoors() {
      return run.count(Aspect.all(Collections.singleton(Door.class)));
    }

    @Override
    public void destroy(ArtemisScene scene, Object door) {
      ((Entity) door).deleteFromWorld();
      run.world.process();
    }

    @Override
    public void setId(Object door, LinkId id) {
      run.scenes.setId(((Entity) door).getId(), id);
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
  }

  private static Lever fields(EntityLever lever) {
    return Lever.of(
        lever,
        Entity.class,
        () -> lever.door,
        door -> lever.door = door,
        () -> lever.doors,
        door -> lever.plain = door);
  }

  private static Lever fields(IntLever lever, World world) {
    return Lever.of(
        lever,
        Entity.class,
        () -> lever.door == -1 ? null : world.getEntity(lever.door),
        door -> lever.door = door == null ? -1 : door.getId(),
        () -> lever.doors,
        door -> lever.plain = door.getId());
  }
}
