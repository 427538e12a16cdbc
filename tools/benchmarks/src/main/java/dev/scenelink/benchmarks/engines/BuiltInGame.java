package dev.scenelink.benchmarks.engines;

import com.badlogic.ashley.core.Component;
import dev.scenelink.benchmarks.engines.Things.Thing;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Built-in scenes, whose objects have one component each. */
final class BuiltInGame extends SceneFileGame<Scene, GameObject> {
  private final Scenes scenes = new Scenes(manager);

  BuiltInGame(Path folder) {
    super(folder, GameObject.class);
  }

  @Override
  Scene create(String id) {
    return scenes.create(id, fileOf(id));
  }

  @Override
  GameObject spawnWith(Scene scene, Component component) {
    GameObject object = scene.spawn("Thing");
    object.add(component);
    return object;
  }

  @Override
  void addAndRemove(GameObject object, Component component) {
    object.remove(object.add(component));
  }

  @Override
  void destroy(Thing thing) {
    ownerOf(thing).destroy();
  }

  @Override
  void move(Thing thing, Scene to) {
    ownerOf(thing).moveTo(to);
  }

  @Override
  Thing copy(Thing thing, Scene to) {
    GameObject object = ownerOf(thing).copyTo(to);
    Thing copy = object.get(Thing.class);
    copy.owner = object;
    return copy;
  }

  @Override
  void setEnabled(Thing thing, boolean enabled) {
    scenes.setEnabled(ownerOf(thing), enabled);
  }

  @Override
  void save(List<Scene> saved) throws IOException {
    scenes.save(saved.toArray(Scene[]::new));
  }

  @Override
  Scene load(String id) throws IOException {
    return scenes.load(fileOf(id));
  }

  @Override
  Scene reload(Scene scene) throws IOException {
    return scenes.reload(scene);
  }

  @Override
  void unload(Scene scene) {
    scenes.unload(scene);
  }

  @Override
  CompletableFuture<Scene> loadInBackground(String id, Executor executor) {
    return scenes.loadInBackground(fileOf(id), executor);
  }

  @Override
  CompletableFuture<Void> unloadInBackground(Scene scene) {
    return scenes.unloadInBackground(scene);
  }

  @Override
  void update() {
    manager.drain();
  }

  /** A scene that has been read is complete, so there is nothing to add it to. */
  @Override
  Plain readPlain(String id) {
    return new Plain() {
      @Override
      public void add() {}

      @Override
      public void remove() {}
    };
  }
}
