package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.components.SerializationTag;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One run of a game, which shares nothing with other runs but a folder. */
final class Run {
  final CrossSceneReferenceManager manager;
  final List<LinkProblem> problems = new ArrayList<>();
  final SceneLinkSystem scenes;
  final World world;
  private final Path folder;

  Run(Path folder, BaseSystem... systems) {
    this(new CrossSceneReferenceManager(), folder, systems);
    manager.setProblemHandler(problems::add);
  }

  Run(CrossSceneReferenceManager manager, Path folder, BaseSystem... systems) {
    this.manager = manager;
    this.folder = folder;
    this.scenes = new SceneLinkSystem(manager);
    this.world = new World(new WorldConfigurationBuilder().with(systems).with(scenes).build());
  }

  FileHandle file(String id) {
    return new FileHandle(folder.resolve(id + ".json").toFile());
  }

  String text(String id) {
    return file(id).readString("UTF-8");
  }

  ArtemisScene create(String id) {
    return scenes.create(id, file(id));
  }

  ArtemisScene load(String id) throws IOException {
    return scenes.load(file(id));
  }

  /** Creates an entity with a key and one more component, and returns that. */
  <T extends Component> T spawn(ArtemisScene scene, String key, Class<T> type) {
    int entity = scene.create();
    world.getMapper(SerializationTag.class).create(entity).tag = key;
    return world.getMapper(type).create(entity);
  }

  int spawnDoor(ArtemisScene scene, String key) {
    spawn(scene, key, Door.class);
    return scene.get(key);
  }

  <T extends Component> T get(ArtemisScene scene, String key, Class<T> type) {
    return world.getMapper(type).get(scene.get(key));
  }

  /** Runs a frame, and counts the entities with a component, or all of them. */
  int count(Aspect.Builder aspect) {
    world.process();
    return world.getAspectSubscriptionManager().get(aspect).getEntities().size();
  }
}
