package dev.scenelink.releases.v100;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Vector2;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.ashley.SceneFiles;
import dev.scenelink.ashley.SceneLinkSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game in Ashley, with pools. */
public final class AshleyGame extends Game<AshleyScene> {
  @SceneComponent("ashley-door")
  public static final class Door implements Component {
    public final Vector2 position = new Vector2();
  }

  @SceneComponent("ashley-lever")
  public static final class Lever implements Component, Holder {
    @CrossSceneReference public Door door;
    @CrossSceneReference public List<Door> doors = new ArrayList<>();
    @CrossSceneReference public Entity whole;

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

  public final Engine engine = new PooledEngine();
  public final SceneLinkSystem scenes = new SceneLinkSystem(links);
  public final SceneFiles files;

  public AshleyGame(Path folder) {
    super(folder);
    engine.addSystem(scenes);
    files = new SceneFiles(scenes);
  }

  public FileHandle file(String id) {
    return new FileHandle(folder.toFile()).child(id + ".scene");
  }

  @Override
  public AshleyScene create(String id) {
    return files.create(id, file(id));
  }

  @Override
  public AshleyScene load(String id) throws IOException {
    return files.load(file(id));
  }

  @Override
  public void unload(AshleyScene scene) {
    scenes.unload(scene);
  }

  @Override
  public void save(List<AshleyScene> all) throws IOException {
    files.save(all.toArray(AshleyScene[]::new));
  }

  @Override
  public void addLever(AshleyScene scene, String name) {
    scene.spawn(name).add(new Lever());
  }

  @Override
  public void addDoor(AshleyScene scene, String name) {
    scene.spawn(name).add(new Door());
  }

  @Override
  public Entity get(AshleyScene scene, String name) {
    return scene.get(name);
  }

  @Override
  public Lever leverOf(Object object) {
    return ((Entity) object).getComponent(Lever.class);
  }

  @Override
  public Door doorOf(Object object) {
    return ((Entity) object).getComponent(Door.class);
  }

  @Override
  public void move(Object object, String name, AshleyScene to) {
    to.add(name, (Entity) object);
  }

  @Override
  public void destroy(Object object, AshleyScene scene) {
    engine.removeEntity((Entity) object);
  }

  @Override
  public void removeDoor(Object object, AshleyScene scene) {
    ((Entity) object).remove(Door.class);
  }
}
