package game;

import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import java.io.File;

/** Loads the two maps of a Tiled world, whose lever is linked to a door in the other map. */
public final class Main {
  public static void main(String[] args) {
    Levels levels = Levels.open(new File("assets/keep.world"));
    Lever lever = levels.load("yard").get("Lever", Lever.class);
    Level hall = levels.load("hall");
    lever.door.open = true;
    levels.unload(hall);
    Door gate = levels.load("hall").get("Gate", Door.class);
    System.out.println(
        "Tiled: " + (lever.door == gate && gate.open && gate.metal == Door.Metal.GOLD));
  }
}
