package dev.scenelink.contract;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

final class BuiltInScenesTest extends PlayContract<Scene> {
  @SceneComponent("door")
  static class Door {}

  @SceneComponent("portcullis")
  static final class Portcullis extends Door {}

  @SceneComponent("missile")
  static final class Missile {
    @CrossSceneReference(optional = true)
    private Door door;

    @CrossSceneReference(optional = true)
    List<Door> doors = new ArrayList<>();

    Door plain;

    Door getDoor() {
      return door;
    }

    void setDoor(Door door) {
      Tripwire.touch();
      this.door = door;
    }
  }

  @SceneComponent("lever")
  static final class WallLever {
    @CrossSceneReference Door door;
    @CrossSceneReference List<Door> doors = new ArrayList<>();
    Door plain;
  }

  @Override
  protected PlayGame<Scene> start(CrossSceneReferenceManager manager, Path folder) {
    return new BuiltInGame(manager, new Scenes(manager), folder);
  }

  private record BuiltInGame(CrossSceneReferenceManager manager, Scenes scenes, Path folder)
      implements PlayGame<Scene> {
    @Override
    public Scene create(String id) {
      return scenes.create(id, fileOf(id));
    }

    @Override
    public Object addDoor(Scene scene, String name) {
      return scene.spawn(name).add(new Door());
    }

    @Override
    public Lever addLever(Scene scene, String name) {
      scene.spawn(name).add(new WallLever());
      return lever(scene, name);
    }

    @Override
    public Object door(Scene scene, String name) {
      return scene.get(name).get(Door.class);
    }

    @Override
    public Lever lever(Scene scene, String name) {
      Missile missile = scene.get(name).find(Missile.class).orElse(null);
      if (missile != null) {
        return Lever.of(
            missile,
            Door.class,
            missile::getDoor,
            missile::setDoor,
            () -> missile.doors,
            d -> missile.plain = d);
      }
      WallLever it = scene.get(name).get(WallLever.class);
      return Lever.of(
          it, Door.class, () -> it.door, d -> it.door = d, () -> it.doors, d -> it.plain = d);
    }

    @Override
    public int countDoors() {
      return scenes.loaded().stream().mapToInt(scene -> scene.components(Door.class).size()).sum();
    }

    @Override
    public void destroy(Scene scene, Object door) {
      scene.ownerOf(door).destroy();
    }

    @Override
    public void setId(Object door, LinkId id) {
      scenes.setId(door, id);
    }

    @Override
    public Path fileOf(String id) {
      return folder.resolve(id + ".scene");
    }

    @Override
    public List<Scene> save(List<Scene> group) throws IOException {
      return scenes.save(group.toArray(Scene[]::new));
    }

    @Override
    public Scene load(String id, SceneInstance instance) throws IOException {
      Scene scene = scenes.format().read(fileOf(id));
      scenes.load(List.of(scene), instance);
      return scene;
    }

    @Override
    public void unload(Scene scene) {
      scenes.unload(scene);
    }

    @Override
    public Scene create(String id, Path file) {
      return scenes.create(id, file);
    }

    @Override
    public boolean has(Scene scene, String name) {
      return scene.find(name).isPresent();
    }

    @Override
    public Object whole(Scene scene, String name) {
      return scene.get(name);
    }

    @Override
    public void addSecondDoor(Scene scene, String name) {
      scene.get(name).add(new Portcullis());
    }

    @Override
    public Lever addMissile(Scene scene, String name) {
      scene.spawn(name).add(new Missile());
      return lever(scene, name);
    }

    @Override
    public void remove(Scene scene, String name) {
      scene.get(name).destroy();
    }

    @Override
    public void move(Scene from, String name, Scene to) {
      from.get(name).moveTo(to);
    }

    @Override
    public void setEnabled(Scene scene, String name, boolean enabled) {
      scenes.setEnabled(scene.get(name), enabled);
    }

    @Override
    public Scene reload(Scene scene) throws IOException {
      return scenes.reload(scene);
    }

    @Override
    public CompletableFuture<Scene> loadInBackground(String id, Executor executor) {
      return scenes.loadInBackground(fileOf(id), executor);
    }

    @Override
    public CompletableFuture<Void> unloadInBackground(Scene scene) {
      return scenes.unloadInBackground(scene);
    }

    @Override
    public void frame() {
      manager.drain();
    }

    @Override
    public void keepProgress() {
      scenes.keepProgress(id -> scenes.format().read(fileOf(id)));
    }

    @Override
    public void useDerivedIds() {
      scenes.useDerivedIds();
    }

    @Override
    public LinkId idOf(Object door) {
      return scenes.idOf(door);
    }

    @Override
    public void close() {
      scenes.close();
    }
  }
}
