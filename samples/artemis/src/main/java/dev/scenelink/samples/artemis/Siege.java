package dev.scenelink.samples.artemis;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.artemis.SceneLinkSystem;
import java.io.IOException;
import java.io.PrintStream;

/** A catapult in the camp aims at a gate in the keep, and never at what inherits the gate's id. */
public final class Siege {
  /** Anything that can be hit. */
  public static final class Health extends Component {
    public int points;

    public Health() {}
  }

  /** Hits its target in each frame. */
  public static final class Catapult extends Component {
    @CrossSceneReference public int target = -1;

    public Catapult() {}
  }

  /** An ordinary system, which knows nothing of scenes. */
  @All(Catapult.class)
  private static final class CatapultSystem extends IteratingSystem {
    private final PrintStream out;

    CatapultSystem(PrintStream out) {
      this.out = out;
    }

    @Override
    protected void process(int entity) {
      int target = world.getMapper(Catapult.class).get(entity).target;
      if (target == -1) {
        out.println("The catapult waits");
      } else {
        Health health = world.getMapper(Health.class).get(target);
        health.points -= 10;
        out.println("Entity " + target + " is down to " + health.points);
      }
    }
  }

  private Siege() {}

  /** Writes the scenes to the folder that the argument names, and plays them. */
  public static void main(String[] args) throws IOException {
    run(new FileHandle(args[0]), System.out);
  }

  static void run(FileHandle folder, PrintStream out) throws IOException {
    SceneLinkSystem scenes = new SceneLinkSystem();
    World world =
        new World(new WorldConfigurationBuilder().with(scenes, new CatapultSystem(out)).build());

    ArtemisScene keep = scenes.create("keep", folder.child("keep.json"));
    ArtemisScene camp = scenes.create("camp", folder.child("camp.json"));
    int gate = keep.create();
    world.edit(gate).create(Health.class).points = 100;
    world.edit(camp.create()).create(Catapult.class).target = gate;
    scenes.save(camp, keep);

    world.process(); // Entity 0 is down to 90
    scenes.unload(keep);
    world.process(); // The catapult waits
    int peasant = world.create(); // gets id 0
    world.edit(peasant).create(Health.class).points = 5;
    world.process(); // The catapult waits
    scenes.load(folder.child("keep.json"));
    world.process(); // Entity 2 is down to 90

    world.dispose();
  }
}
