package dev.scenelink.releases.v110;

import com.badlogic.ashley.core.Entity;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.artemis.ArtemisLevels;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.ashley.AshleyLevels;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.jme3.Jme3Levels;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.releases.v100.ArtemisGame;
import dev.scenelink.releases.v100.AshleyGame;
import dev.scenelink.releases.v100.Game;
import dev.scenelink.releases.v100.Holder;
import dev.scenelink.releases.v100.Jme3Game;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.function.Supplier;

/** A castle of levels whose objects are an engine's. */
final class EngineWorld<S> extends World {
  private final Game<S> game;
  private final Levels levels;
  private final Class<S> sceneType;
  private final Class<?> objectType;
  private final Supplier<Object> doors;
  private final String extension;

  /** {@code Level.get} knows only the names of the objects that were drawn in that level. */
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();

  private EngineWorld(
      Game<S> game,
      Levels levels,
      Class<S> sceneType,
      Class<?> objectType,
      Supplier<Object> doors,
      String extension) {
    super(game.links);
    this.game = game;
    this.levels = levels;
    this.sceneType = sceneType;
    this.objectType = objectType;
    this.doors = doors;
    this.extension = extension;
    levels.instance("red", "hub" + extension, "dungeon" + extension);
  }

  static World ashley(Path project) {
    AshleyGame game = new AshleyGame(project);
    Levels levels = AshleyLevels.of(game.scenes, LevelProject.open(project.toFile()));
    EngineWorld<?> world =
        new EngineWorld<>(game, levels, AshleyScene.class, Entity.class, AshleyGame.Door::new, "");
    levels.spawn(
        "Lever",
        object ->
            world.named(object.name(), game.engine.createEntity()).add(new AshleyGame.Lever()));
    levels.spawn(
        "Door",
        object ->
            world.named(object.name(), game.engine.createEntity()).add(new AshleyGame.Door()));
    return world;
  }

  static World artemis(Path project) {
    ArtemisGame game = new ArtemisGame(project);
    Levels levels = ArtemisLevels.of(game.scenes, LevelProject.open(project.toFile()));
    EngineWorld<?> world =
        new EngineWorld<>(
            game, levels, ArtemisScene.class, com.artemis.Entity.class, ArtemisGame.Door::new, "");
    levels.spawn(
        "Lever",
        object -> {
          com.artemis.Entity lever = world.named(object.name(), game.world.createEntity());
          lever.edit().create(ArtemisGame.Lever.class);
          return lever;
        });
    levels.spawn(
        "Door",
        object -> {
          int door = world.named(object.name(), game.world.createEntity()).getId();
          game.world.edit(door).create(ArtemisGame.Door.class).width = (int) object.width();
          return door;
        });
    return world;
  }

  static World jme3(Path folder) {
    Jme3Game game = new Jme3Game(folder);
    Levels levels = Jme3Levels.of(game.scenes);
    EngineWorld<?> world =
        new EngineWorld<>(game, levels, Node.class, Spatial.class, Jme3Game.Door::new, ".gltf");
    levels.spawnOthers(
        Jme3Levels.withSpatial(
            (object, node) -> {
              world.named(object.name(), node);
              return object.type().equals("Lever") ? new Jme3Game.Lever() : new Jme3Game.Door();
            }));
    return world;
  }

  private <T> T named(String name, T object) {
    names.put(object, name);
    return object;
  }

  private String idOf(String scene) {
    return scene.replaceFirst("\\w+", "$0" + extension);
  }

  private S scene(String scene) {
    return levels.get(idOf(scene)).scene(sceneType);
  }

  @Override
  void load(String scene) {
    levels.load(idOf(scene));
  }

  @Override
  void unload(String scene) {
    levels.unload(levels.get(idOf(scene)));
  }

  @Override
  Object object(String path) {
    return levels.get(idOf(sceneOf(path))).all(objectType).stream()
        .filter(object -> nameOf(path).equals(names.get(object)))
        .findFirst()
        .orElse(null);
  }

  @Override
  Holder lever(String path) {
    return game.leverOf(object(path));
  }

  @Override
  Object door(String path) {
    return orNull(() -> game.doorOf(object(path)));
  }

  @Override
  Object asWhole(String path) {
    return game.asWhole(object(path));
  }

  @Override
  Object newDoor() {
    return doors.get();
  }

  @Override
  void move(String path, String scene) {
    game.move(object(path), nameOf(path), scene(scene));
  }

  @Override
  void destroy(String path) {
    game.destroy(object(path), scene(sceneOf(path)));
  }

  @Override
  void removeDoor(String path) {
    game.removeDoor(object(path), scene(sceneOf(path)));
  }
}
