package dev.scenelink.samples.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Vector2;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.ashley.SceneFiles;
import dev.scenelink.ashley.SceneLinkSystem;
import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** A lever in the hub raises a door in the dungeon, whenever the dungeon is loaded. */
public final class Castle {
  @SceneComponent("door")
  static final class Door implements Component {
    final Vector2 position = new Vector2();
  }

  @SceneComponent("lever")
  static final class Lever implements Component {
    @CrossSceneReference @Nullable Door door;
  }

  /** An ordinary system, which knows nothing of scenes. */
  private static final class LeverSystem extends IteratingSystem {
    private final PrintStream out;

    LeverSystem(PrintStream out) {
      super(Family.all(Lever.class).get());
      this.out = out;
    }

    @Override
    protected void processEntity(Entity entity, float deltaTime) {
      Door door = entity.getComponent(Lever.class).door;
      out.println(
          door == null ? "The lever waits" : "The door rises to " + door.position.add(0, 1));
    }
  }

  private Castle() {}

  /** Writes the scenes to the folder that the argument names, and plays them. */
  public static void main(String[] args) throws IOException {
    run(new FileHandle(args[0]), System.out);
  }

  static void run(FileHandle folder, PrintStream out) throws IOException {
    Engine engine = new PooledEngine();
    SceneLinkSystem scenes = new SceneLinkSystem();
    engine.addSystem(scenes);
    SceneFiles files = new SceneFiles(scenes);
    engine.addSystem(new LeverSystem(out));

    AshleyScene hub = files.create("hub", folder.child("hub.scene"));
    AshleyScene dungeon = files.create("dungeon", folder.child("dungeon.scene"));
    Door door = dungeon.spawn("Gate").addAndReturn(new Door());
    door.position.set(4, 0);
    hub.spawn("Lever").addAndReturn(new Lever()).door = door;
    files.save(hub, dungeon);
    scenes.unload(hub);
    scenes.unload(dungeon);

    files.load(folder.child("hub.scene"));
    engine.update(1); // The lever waits
    dungeon = files.load(folder.child("dungeon.scene"));
    engine.update(1); // The door rises to (4.0,1.0)
    scenes.unload(dungeon);
    engine.update(1); // The lever waits

    engine.removeSystem(scenes);
  }
}
