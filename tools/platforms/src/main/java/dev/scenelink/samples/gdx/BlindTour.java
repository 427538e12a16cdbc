package dev.scenelink.samples.gdx;

import com.badlogic.gdx.files.FileHandle;
import java.util.concurrent.TimeUnit;

/** The sample's own tour, with nothing drawn. */
public final class BlindTour {
  private BlindTour() {}

  /** Throws if a step fails, and prints the last save and how the game ends. */
  public static void play(FileHandle maps, Runnable endFrame) {
    FileHandle saveFile = maps.child("save.json");
    Tour tour = new Tour(maps, saveFile, null);
    while (!tour.isOver()) {
      tour.play.links.setFrameBudget(1, TimeUnit.MILLISECONDS);
      tour.playOneFrame();
      endFrame.run();
    }
    tour.play.load();
    SaveGame saved = tour.play.state;
    System.out.println(saved.gems + " gems, at " + saved.checkpoint.address());
    System.out.println(saved.progress);
  }
}
