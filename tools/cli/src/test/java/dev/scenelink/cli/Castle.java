package dev.scenelink.cli;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A game of two scenes in a folder, which is loaded, edited and saved as in a level editor. */
final class Castle {
  @SceneComponent("door")
  static final class Door {
    int weight;
  }

  @SceneComponent("lever")
  static final class Lever {
    int pulls;
    @CrossSceneReference Door door;
    @CrossSceneReference List<Door> doors = new ArrayList<>();
  }

  static final List<String> FILES = List.of("hall.scene", "keep.scene");

  final Scenes scenes;
  final Scene hall;
  final Scene keep;

  private Castle(Scenes scenes, Scene hall, Scene keep) {
    this.scenes = scenes;
    this.hall = hall;
    this.keep = keep;
  }

  /** The hall has a hatch and three levers of one name. The keep has a gate and a cell. */
  static void build(Path folder) throws IOException {
    try (var manager = new CrossSceneReferenceManager();
        var scenes = new Scenes(manager)) {
      Scene hall = scenes.create("hall", folder.resolve(FILES.get(0)));
      Scene keep = scenes.create("keep", folder.resolve(FILES.get(1)));
      for (int i = 0; i < 3; i++) {
        hall.spawn("Lever").add(new Lever()).pulls = i;
      }
      hall.spawn("Hatch").add(new Door());
      keep.spawn("Gate").add(new Door()).weight = 1;
      keep.spawn("Cell").add(new Door()).weight = 2;
      scenes.save(hall, keep);
    }
  }

  static void edit(Path folder, Consumer<Castle> edit) throws IOException {
    try (var manager = new CrossSceneReferenceManager();
        var scenes = new Scenes(manager)) {
      Castle castle =
          new Castle(
              scenes,
              scenes.load(folder.resolve(FILES.get(0))),
              scenes.load(folder.resolve(FILES.get(1))));
      edit.accept(castle);
      scenes.save(castle.hall, castle.keep);
    }
  }

  /** Returns every object's path with its components' values and the paths that its links reach. */
  static List<String> describe(Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    edit(
        folder,
        castle ->
            Stream.of(castle.hall, castle.keep)
                .flatMap(scene -> scene.objects().stream())
                .forEach(object -> lines.add(castle.describe(object))));
    return lines;
  }

  private String describe(GameObject object) {
    return object.path()
        + object.find(Door.class).map(door -> " " + door.weight).orElse("")
        + object
            .find(Lever.class)
            .map(
                lever ->
                    " "
                        + lever.pulls
                        + " "
                        + pathOf(lever.door)
                        + " "
                        + lever.doors.stream().map(this::pathOf).toList())
            .orElse("");
  }

  private String pathOf(Door door) {
    return door == null
        ? "none"
        : Objects.requireNonNullElseGet(hall.ownerOf(door), () -> keep.ownerOf(door)).path();
  }

  Lever lever(int index) {
    return hall.components(Lever.class).get(index);
  }

  Door door(String name) {
    return hall.find(name).orElseGet(() -> keep.get(name)).get(Door.class);
  }
}
