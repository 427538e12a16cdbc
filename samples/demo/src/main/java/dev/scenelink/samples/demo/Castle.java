package dev.scenelink.samples.demo;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.samples.timeline.TimelinePlayer;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Generates the scenes. Links are made by plain assignment, and recorded by the save. */
final class Castle {
  static final List<String> FILES = List.of("hub.scene", "dungeon.scene", "tower.scene");

  private Castle() {}

  static void generate(Path folder) throws IOException {
    try (Scenes scenes = new Scenes(new CrossSceneReferenceManager())) {
      scenes.useDerivedIds();
      Scene hub = scenes.create("hub", folder.resolve("hub.scene"));
      Scene dungeon = scenes.create("dungeon", folder.resolve("dungeon.scene"));
      Scene tower = scenes.create("tower", folder.resolve("tower.scene"));

      GameObject cellDoor = dungeon.spawn("Cells").spawn("Cell door");
      GameObject hatch = tower.spawn("Hatch");
      Door door = cellDoor.add(new Door());
      hub.spawn("Lever").add(new Lever()).door = door;

      Bell bell = hub.spawn("Bell").add(new Bell());
      bell.doors.addAll(List.of(door, hatch.add(new Door())));
      door.alarm = bell;

      addCutscene(hub.spawn("Jailbreak"), dungeon.spawn("Dungeon camera"), cellDoor);
      addCutscene(hub.spawn("Siege"), tower.spawn("Tower camera"), hatch);

      scenes.save(hub, dungeon, tower);
    }
  }

  private static void addCutscene(GameObject owner, GameObject camera, GameObject gate) {
    try (TimelinePlayer.Editor editor = owner.add(new Cutscene()).edit()) {
      editor.bind("Camera", camera);
      editor.bind("Gate", gate);
    }
  }
}
