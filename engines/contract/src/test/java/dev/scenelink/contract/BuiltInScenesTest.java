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

final class BuiltInScenesTest extends EngineContract<Scene> {
  @SceneComponent("door")
  static final class Door {}

  @SceneComponent("lever")
  static final class WallLever {
    @CrossSceneReference Door door;
    @CrossSceneReference List<Door> doors = new ArrayList<>();
    Door plain;
  }

  @Override
  protected Game<Scene> start(CrossSceneReferenceManager manager, Path folder) {
    return new BuiltInGame(new Scenes(manager), folder);
  }

  private record BuiltInGame(Scenes scenes, Path folder) implements Game<Scene> {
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
  }
}
