package dev.scenelink.benchmarks.engines;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.artemis.SceneLinkSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Entities with one component each, and one subscription that they are all in. */
final class ArtemisGame extends Game<ArtemisScene, ArtemisGame.Thing> {
  /** The engine makes it by reflection. */
  public static final class Thing extends Component {
    @CrossSceneReference @Nullable Thing next;
    transient int entity;
  }

  private final SceneLinkSystem scenes = new SceneLinkSystem(manager);
  private final World world = newWorld(new WorldConfigurationBuilder().with(scenes));
  private final World plain = newWorld(new WorldConfigurationBuilder());

  ArtemisGame(Path folder) {
    super(folder);
  }

  private static World newWorld(WorldConfigurationBuilder systems) {
    World world = new World(systems.build());
    world.getAspectSubscriptionManager().get(Aspect.all(List.of(Thing.class)));
    return world;
  }

  @Override
  Path fileOf(String id) {
    return folder.resolve(id + ".json");
  }

  private FileHandle handleOf(String id) {
    return new FileHandle(fileOf(id).toFile());
  }

  @Override
  ArtemisScene create(String id) {
    return scenes.create(id, handleOf(id));
  }

  @Override
  Thing spawn(ArtemisScene scene) {
    int entity = scene.create();
    Thing thing = world.getMapper(Thing.class).create(entity);
    thing.entity = entity;
    return thing;
  }

  @Override
  void destroy(Thing thing) {
    world.delete(thing.entity);
  }

  @Override
  void move(Thing thing, ArtemisScene to) {
    to.add(thing.entity);
  }

  @Override
  Thing copy(Thing thing, ArtemisScene to) {
    Thing copy = spawn(to);
    scenes.copyLinks(thing.entity, copy.entity);
    return copy;
  }

  @Override
  void setEnabled(Thing thing, boolean enabled) {
    scenes.setEnabled(thing.entity, enabled);
  }

  @Override
  void save(List<ArtemisScene> saved) throws IOException {
    scenes.save(saved.toArray(ArtemisScene[]::new));
  }

  @Override
  ArtemisScene load(String id) throws IOException {
    return scenes.load(handleOf(id));
  }

  @Override
  ArtemisScene reload(ArtemisScene scene) throws IOException {
    return scenes.reload(scene);
  }

  @Override
  void unload(ArtemisScene scene) {
    scenes.unload(scene);
  }

  @Override
  CompletableFuture<ArtemisScene> loadInBackground(String id, Executor executor) {
    return scenes.loadInBackground(handleOf(id), executor);
  }

  @Override
  CompletableFuture<Void> unloadInBackground(ArtemisScene scene) {
    return scenes.unloadInBackground(scene);
  }

  @Override
  void update() {
    world.process();
  }

  @Override
  void draw() {}

  @Override
  Plain readPlain(String id) {
    return new Plain() {
      private @Nullable JsonValue parsed = new JsonReader().parse(handleOf(id));
      private IntBag entities = new IntBag();

      @Override
      public void add() {
        entities = new JsonArtemisSerializer(plain).load(parsed, SaveFileFormat.class).entities;
        parsed = null;
        plain.process();
      }

      @Override
      public void remove() {
        for (int i = 0; i < entities.size(); i++) {
          plain.delete(entities.get(i));
        }
        plain.process();
      }
    };
  }
}
