package dev.scenelink.samples.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.light.PointLight;
import com.jme3.scene.Node;
import dev.scenelink.jme3.Jme3Levels;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The room that was drawn in Blender. Its file is never written, so its state is kept here. */
final class Tower {
  private final Levels levels;

  /** The names of the lever if it is pulled, the door if it is open and the lamp if it is lit. */
  private final Set<String> switchedOn = new HashSet<>();

  Tower(SceneLinkState scenes, Shapes shapes) {
    levels = Jme3Levels.of(scenes);
    levels.spawn("Lever", object -> new LeverControl(switchedOn.contains(object.name())));
    levels.spawn("Door", object -> new DoorControl(switchedOn.contains(object.name())));
    levels.spawn("Lamp", object -> Shapes.lamp(switchedOn.contains(object.name())));
    levels.spawnLevel(Jme3Levels.withSpatial((level, root) -> shapes.repaint(root)));
  }

  Level load() {
    return levels.load("tower.glb");
  }

  CompletableFuture<Node> loadInBackground(Executor executor) {
    return levels.loadInBackground("tower.glb", executor).thenApply(it -> it.scene(Node.class));
  }

  void unload() {
    Level tower = requireNonNull(levels.get("tower.glb"));
    remember("Lever", requireNonNull(tower.get("Lever", LeverControl.class)).pulled);
    remember("Door", requireNonNull(tower.get("Door", DoorControl.class)).open);
    remember("Lamp", requireNonNull(tower.get("Lamp", PointLight.class)).isEnabled());
    levels.unload(tower);
  }

  private void remember(String name, boolean on) {
    if (on) {
      switchedOn.add(name);
    } else {
      switchedOn.remove(name);
    }
  }
}
