package dev.scenelink.samples.demo;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generates the castle in a folder, streams its scenes, and prints what each field holds. */
public final class Demo {
  private final Path folder;
  private final PrintStream out;
  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private final Scenes scenes = new Scenes(links);

  Demo(Path folder, PrintStream out) {
    this.folder = folder;
    this.out = out;
  }

  public static void main(String[] args) throws IOException {
    new Demo(Path.of(args[0]), System.out).run();
  }

  void run() throws IOException {
    generateTwice();

    out.println("\n2. Load the hub alone. Its links wait.");
    Scene hub = scenes.load(folder.resolve("hub.scene"));
    show(hub);
    out.println("   scenes to load: " + links.missingScenes());

    out.println("\n3. Load the dungeon and the tower, and pull the lever.");
    Scene dungeon = scenes.load(folder.resolve("dungeon.scene"));
    Scene tower = scenes.load(folder.resolve("tower.scene"));
    hub.get("Lever").get(Lever.class).pull();
    show(hub);
    links.assertAllResolved();

    out.println("\n4. Unload the dungeon. Its links are cleared, and keep their places.");
    scenes.unload(dungeon);
    show(hub);

    out.println("\n5. Load the dungeon again. The fields hold its new objects.");
    dungeon = scenes.load(folder.resolve("dungeon.scene"));
    show(hub);

    out.println("\n6. Unload the tower, destroy a camera, and ask what is unresolved.");
    links.setProblemHandler(problem -> out.println("   told at once: " + problem.cause()));
    scenes.unload(tower);
    dungeon.get("Dungeon camera").destroy();
    links.unresolved().forEach(problem -> out.println("   " + problem));
    links.close();
  }

  private void generateTwice() throws IOException {
    out.println("1. Generate three scenes in " + folder + ", and again beside them.");
    Path again = folder.resolve("again");
    Castle.generate(folder);
    Castle.generate(again);
    for (String file : Castle.FILES) {
      boolean same = Files.mismatch(folder.resolve(file), again.resolve(file)) < 0;
      out.printf(
          "   %-14s %s bytes, %s%n",
          file, Files.size(folder.resolve(file)), same ? "the same both times" : "DIFFERENT");
    }
  }

  private void show(Scene hub) {
    Door door = hub.get("Lever").get(Lever.class).door;
    row("lever.door", door == null ? "null" : name(door) + (door.open ? ", open" : ", shut"));
    if (door != null) {
      row("door.alarm", name(door.alarm));
    }
    row("bell.doors", hub.get("Bell").get(Bell.class).doors.stream().map(this::name).toList());
    for (String cutscene : List.of("Jailbreak", "Siege")) {
      row(cutscene + " timeline", hub.get(cutscene).get(Cutscene.class).play());
    }
  }

  private void row(String field, Object value) {
    out.printf("   %-18s = %s%n", field, value);
  }

  private String name(@Nullable Object component) {
    for (Scene scene : scenes.loaded()) {
      GameObject owner = component == null ? null : scene.ownerOf(component);
      if (owner != null) {
        return owner.toString();
      }
    }
    return String.valueOf(component);
  }
}
