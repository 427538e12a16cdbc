package dev.scenelink.releases.v100;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game of built-in scenes. */
public final class BuiltInGame extends Game<Scene> {
  @SceneComponent("door")
  public static final class Door {
    public boolean open;
  }

  @SceneComponent("lever")
  public static final class Lever implements Holder {
    @CrossSceneReference public Door door;
    @CrossSceneReference public List<Door> doors = new ArrayList<>();
    @CrossSceneReference public GameObject whole;

    @Override
    public Object door() {
      return door;
    }

    @Override
    public List<?> doors() {
      return doors;
    }

    @Override
    public Object whole() {
      return whole;
    }
  }

  public final Scenes scenes = new Scenes(links);

  public BuiltInGame(Path folder) {
    super(folder);
  }

  public Path file(String id) {
    return folder.resolve(id + ".scene");
  }

  @Override
  public Scene create(String id) {
    return scenes.create(id, file(id));
  }

  @Override
  public Scene load(String id) throws IOException {
    return scenes.load(file(id));
  }

  @Override
  public void unload(Scene scene) {
    scenes.unload(scene);
  }

  @Override
  public void save(List<Scene> all) throws IOException {
    scenes.save(all.toArray(Scene[]::new));
  }

  @Override
  public void addLever(Scene scene, String name) {
    scene.spawn(name).add(new Lever());
  }

  @Override
  public void addDoor(Scene scene, String name) {
    scene.spawn(name).add(new Door());
  }

  @Override
  public GameObject get(Scene scene, String name) {
    return scene.get(name);
  }

  @Override
  public Lever leverOf(Object object) {
    return ((GameObject) object).get(Lever.class);
  }

  @Override
  public Door doorOf(Object object) {
    return ((GameObject) object).get(Door.class);
  }

  @Override
  public void move(Object object, String name, Scene to) {
    ((GameObject) object).moveTo(to);
  }

  @Override
  public void destroy(Object object, Scene scene) {
    ((GameObject) object).destroy();
  }

  @Override
  public void removeDoor(Object object, Scene scene) {
    ((GameObject) object).remove(doorOf(object));
  }
}
