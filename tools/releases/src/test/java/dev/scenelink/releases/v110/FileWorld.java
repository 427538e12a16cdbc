package dev.scenelink.releases.v110;

import dev.scenelink.artemis.ParsedScene;
import dev.scenelink.releases.v100.ArtemisGame;
import dev.scenelink.releases.v100.AshleyGame;
import dev.scenelink.releases.v100.BuiltInGame;
import dev.scenelink.releases.v100.Game;
import dev.scenelink.releases.v100.Holder;
import dev.scenelink.releases.v100.Jme3Game;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A castle of scene files, which stay read-only since the game calls {@code keepProgress}. */
final class FileWorld<S> extends World {
  private interface Instances<S> {
    S load(String id, SceneInstance instance) throws IOException;
  }

  private final Game<S> game;
  private final Supplier<Object> doors;
  private final Instances<S> instances;
  private final SceneInstance red = new SceneInstance("red", List.of("hub", "dungeon"));
  private final Map<String, S> loaded = new HashMap<>();

  private FileWorld(Game<S> game, Supplier<Object> doors, Instances<S> instances) {
    super(game.links);
    this.game = game;
    this.doors = doors;
    this.instances = instances;
  }

  static World builtIn(Path folder) {
    BuiltInGame game = new BuiltInGame(folder);
    game.scenes.keepProgress(id -> game.scenes.format().read(game.file(id)));
    return new FileWorld<>(
        game,
        BuiltInGame.Door::new,
        (id, instance) -> {
          Scene scene = game.scenes.format().read(game.file(id));
          game.scenes.load(List.of(scene), instance);
          return scene;
        });
  }

  static World ashley(Path folder) {
    AshleyGame game = new AshleyGame(folder);
    game.files.keepProgress(game::file);
    return new FileWorld<>(
        game, AshleyGame.Door::new, (id, instance) -> game.files.load(game.file(id), instance));
  }

  static World artemis(Path folder) {
    ArtemisGame game = new ArtemisGame(folder);
    game.scenes.keepProgress(game::file);
    return new FileWorld<>(
        game,
        ArtemisGame.Door::new,
        (id, instance) -> game.scenes.load(ParsedScene.read(game.file(id)), instance));
  }

  static World jme3(Path folder) {
    Jme3Game game = new Jme3Game(folder);
    game.scenes.keepProgress(id -> id + ".j3o");
    return new FileWorld<>(
        game,
        Jme3Game.Door::new,
        (id, instance) -> game.scenes.load(game.scenes.read(id + ".j3o"), instance));
  }

  @Override
  void load(String scene) throws IOException {
    String id = scene.replace("@red", "");
    loaded.put(scene, id.equals(scene) ? game.load(id) : instances.load(id, red));
  }

  @Override
  void unload(String scene) {
    game.unload(loaded.remove(scene));
  }

  @Override
  Object object(String path) {
    return orNull(() -> game.get(loaded.get(sceneOf(path)), nameOf(path)));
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
    game.move(object(path), nameOf(path), loaded.get(scene));
  }

  @Override
  void destroy(String path) {
    game.destroy(object(path), loaded.get(sceneOf(path)));
  }

  @Override
  void removeDoor(String path) {
    game.removeDoor(object(path), loaded.get(sceneOf(path)));
  }
}
