package dev.scenelink.releases.v110;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.Levels;
import dev.scenelink.releases.v100.Holder;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A castle of levels with plain objects, each of which is a body with one part. */
final class PlainWorld extends World {
  static final class Body {
    final String name;
    final Object part;

    Body(String name, Object part) {
      this.name = name;
      this.part = part;
    }
  }

  static final class Door {}

  static final class Lever implements Holder {
    @CrossSceneReference Door door;
    @CrossSceneReference List<Door> doors = new ArrayList<>();
    @CrossSceneReference Body whole;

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

  /** The object of a level itself. */
  static final class Room {
    @CrossSceneReference Door exit;
  }

  final Levels levels;

  PlainWorld(Path project) {
    super(new CrossSceneReferenceManager());
    levels = Levels.open(project.toFile(), links);
    levels.spawn("Lever", object -> spawn(object.name(), new Lever()));
    levels.spawn("Door", object -> spawn(object.name(), new Door()));
    levels.spawnLevel(object -> new Room());
    levels.instance("red", "hub", "dungeon");
  }

  Room room(String scene) {
    return levels.get(scene).all(Room.class).get(0);
  }

  private static List<Object> spawn(String name, Object part) {
    return List.of(new Body(name, part), part);
  }

  private <T> T get(String path, Class<T> type) {
    Body body = object(path);
    boolean lives = body != null && levels.get(sceneOf(path)).all(type).contains(body.part);
    return lives ? type.cast(body.part) : null;
  }

  @Override
  void load(String scene) {
    levels.load(scene);
  }

  @Override
  void unload(String scene) {
    levels.unload(levels.get(scene));
  }

  @Override
  Body object(String path) {
    return levels.get(sceneOf(path)).all(Body.class).stream()
        .filter(body -> body.name.equals(nameOf(path)))
        .findFirst()
        .orElse(null);
  }

  @Override
  Lever lever(String path) {
    return get(path, Lever.class);
  }

  @Override
  Door door(String path) {
    return get(path, Door.class);
  }

  @Override
  Object asWhole(String path) {
    return object(path);
  }

  @Override
  Object newDoor() {
    return new Door();
  }

  @Override
  void move(String path, String scene) {
    levels.move(object(path), levels.get(scene));
  }

  @Override
  void destroy(String path) {
    levels.destroy(object(path));
  }

  @Override
  void removeDoor(String path) {
    levels.destroy(door(path));
  }
}
