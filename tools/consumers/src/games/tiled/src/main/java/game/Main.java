package game;

import dev.scenelink.levels.Levels;
import java.io.File;

/** Loads the two maps of a Tiled world, whose lever is linked to a door in the other map. */
public final class Main {
  public static void main(String[] args) {
    Levels levels = Levels.open(new File("assets/keep.world"));
    levels.spawn("Lever", object -> new Lever()).spawn("Door", object -> new Door());
    Lever lever = levels.load("yard").get("Lever", Lever.class);
    Door gate = levels.load("hall").get("Gate", Door.class);
    System.out.println("Tiled: " + (gate != null && lever.door == gate));
  }
}
