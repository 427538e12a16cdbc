package dev.scenelink.benchmarks.engines;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.ashley.SceneFiles;
import dev.scenelink.ashley.SceneLinkSystem;
import dev.scenelink.benchmarks.engines.Things.Thing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/** Entities with one component each, and one family that they are all in. */
final class AshleyGame extends SceneFileGame<AshleyScene, Entity> {
  private final Engine engine = newEngine();
  private final Engine plain = newEngine();
  private final SceneLinkSystem scenes = new SceneLinkSystem(manager);
  private final SceneFiles files = new SceneFiles(scenes);

  AshleyGame(Path folder) {
    super(folder, Entity.class);
    engine.addSystem(scenes);
  }

  private static Engine newEngine() {
    Engine engine = new Engine();
    engine.getEntitiesFor(Family.all(Thing.class).get());
    return engine;
  }

  private FileHandle handleOf(String id) {
    return new FileHandle(fileOf(id).toFile());
  }

  @Override
  AshleyScene create(String id) {
    return files.create(id, handleOf(id));
  }

  @Override
  Entity spawnWith(AshleyScene scene, Component component) {
    return scene.spawn("Thing").add(component);
  }

  @Override
  void addAndRemove(Entity entity, Component component) {
    entity.add(component).remove(component.getClass());
  }

  @Override
  void destroy(Thing thing) {
    engine.removeEntity(ownerOf(thing));
  }

  @Override
  void move(Thing thing, AshleyScene to) {
    to.add("Thing", ownerOf(thing));
  }

  @Override
  Thing copy(Thing thing, AshleyScene to) {
    Thing copy = spawn(to);
    scenes.copyLinks(ownerOf(thing), ownerOf(copy));
    return copy;
  }

  @Override
  void setEnabled(Thing thing, boolean enabled) {
    scenes.setEnabled(ownerOf(thing), enabled);
  }

  @Override
  void save(List<AshleyScene> saved) throws IOException {
    files.save(saved.toArray(AshleyScene[]::new));
  }

  @Override
  AshleyScene load(String id) throws IOException {
    return files.load(handleOf(id));
  }

  @Override
  AshleyScene reload(AshleyScene scene) throws IOException {
    return files.reload(scene);
  }

  @Override
  void unload(AshleyScene scene) {
    scenes.unload(scene);
  }

  @Override
  CompletableFuture<AshleyScene> loadInBackground(String id, Executor executor) {
    return files.loadInBackground(handleOf(id), null, executor);
  }

  @Override
  CompletableFuture<Void> unloadInBackground(AshleyScene scene) {
    return scenes.unloadInBackground(scene);
  }

  @Override
  void update() {
    engine.update(0);
  }

  /**
   * Ashley has no files, so the entities and components are only made. Putting one on the other is
   * part of adding, since Ashley allows that only on the game's thread. The engine has as many
   * other entities as the linked one.
   */
  @Override
  Plain readPlain(String id) {
    while (plain.getEntities().size() < engine.getEntities().size()) {
      plain.addEntity(new Entity().add(new Thing()));
    }
    List<Entity> entities = Stream.generate(Entity::new).limit(LargeScenes.LINKS).toList();
    List<Thing> things = Stream.generate(Thing::new).limit(LargeScenes.LINKS).toList();
    return new Plain() {
      @Override
      public void add() {
        for (int i = 0; i < entities.size(); i++) {
          plain.addEntity(entities.get(i).add(things.get(i)));
        }
      }

      @Override
      public void remove() {
        entities.forEach(plain::removeEntity);
      }
    };
  }
}
