package dev.scenelink.benchmarks.play;

import static dev.scenelink.benchmarks.Figures.text;

import com.badlogic.gdx.utils.Json;
import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.benchmarks.Turns;
import dev.scenelink.benchmarks.play.Castle.Door;
import dev.scenelink.benchmarks.play.Castle.Room;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The size and speed of the progress, the cost of saved fields, and visits. */
public final class ProgressSection implements Section {
  private static final int OBJECTS = 20_000;
  private static final int VISITS = 1_000;

  /** What a game would keep of each door by hand. */
  static final class DoorState {
    boolean open;
    int health;
  }

  /** Its save, by the map's name and the object's id. */
  static final class HandWritten {
    HashMap<String, DoorState> doors = new HashMap<>();
  }

  @Override
  public void measure(Figures figures, Path scratch) {
    size(figures, "an untouched object", 0, (levels, door) -> {});
    size(figures, "a death", 40, Levels::destroy);
    size(figures, "one changed boolean", 40, (levels, door) -> door.open = true);
    savingAndLoading(figures);
    savedFields(figures);
    visits(figures);
  }

  private static void size(Figures figures, String what, int goal, BiConsumer<Levels, Door> play) {
    Castle castle = new Castle(new Room("Door", OBJECTS));
    int empty = lengthOfLines(castle.manager.saveProgress());
    castle.levels.load("0").all(Door.class).forEach(door -> play.accept(castle.levels, door));
    figures.atMost(
        "Bytes of progress for " + what,
        (lengthOfLines(castle.manager.saveProgress()) - empty) / (double) OBJECTS,
        goal,
        OBJECTS + " objects");
  }

  /** The text is ASCII. Its last line is a checksum, whose length varies. */
  private static int lengthOfLines(String progress) {
    return progress.lastIndexOf("end ");
  }

  /** The levels stay loaded, so each save also finds out what has changed. */
  private static void savingAndLoading(Figures figures) {
    Room[] rooms = Collections.nCopies(100, new Room("Door", 1_000)).toArray(Room[]::new);
    Castle castle = new Castle(rooms).loadAll();
    HandWritten hand = new HandWritten();
    for (Level level : castle.levels.loaded()) {
      int id = 0;
      for (Door door : level.all(Door.class)) {
        DoorState state = new DoorState();
        state.open = door.open = true;
        state.health = door.health = 1 + id % 99;
        hand.doors.put(level.id() + '#' + ++id, state);
      }
    }
    Json json = new Json();
    json.setElementType(HandWritten.class, "doors", DoorState.class);
    String ours = castle.manager.saveProgress();
    String theirs = json.toJson(hand);
    CrossSceneReferenceManager nextRun = new CrossSceneReferenceManager();
    double[] times =
        Turns.medians(
            7,
            castle.manager::saveProgress,
            () -> nextRun.loadProgress(ours),
            () -> json.toJson(hand),
            () -> json.fromJson(HandWritten.class, theirs));
    figures.atMost(
        "Saving and loading 100,000 changed objects / libGDX's Json",
        (times[0] + times[1]) / (times[2] + times[3]),
        1,
        text(
            "%.0f + %.0f and %.0f + %.0f ms; %,d and %,d bytes",
            times[0] / 1e6,
            times[1] / 1e6,
            times[2] / 1e6,
            times[3] / 1e6,
            ours.length(),
            theirs.length()));
  }

  /** The maps are read beforehand, so that parsing does not hide the difference. */
  private static void savedFields(Figures figures) {
    double[] times = Turns.medians(40, loadAndUnload("Door"), loadAndUnload("Prop"));
    figures.atMost(
        "Loading and unloading objects with two `@Saved` fields / without",
        times[0] / times[1],
        1.2,
        text("%.0f and %.0f ns an object", times[0] / OBJECTS, times[1] / OBJECTS));
  }

  private static Runnable loadAndUnload(String type) {
    Levels levels = new Castle(new Room(type, OBJECTS)).levels;
    LevelContent content = levels.project().read("0");
    return () -> levels.unload(levels.load(content));
  }

  private static void visits(Figures figures) {
    Castle large = new Castle(new Room("Door", OBJECTS));
    Runnable inLarge = visitsOf(large);
    Runnable inSmall = visitsOf(new Castle(new Room("Door", VISITS)));
    large.readings = 0;
    double[] times = Turns.medians(30, inLarge, inSmall);
    figures.atMost("Readings of a map of 20,000 that is visited", large.readings, 1, "");
    figures.atMost(
        "A later visit to it / to a map of 1,000",
        times[0] / times[1],
        1.2,
        text("%.2f and %.2f µs", times[0] / VISITS / 1e3, times[1] / VISITS / 1e3));
  }

  /** Changes doors from all over a map that is not loaded. */
  private static Runnable visitsOf(Castle castle) {
    List<LevelObject> objects = castle.levels.project().read("0").objects();
    List<LinkAddress> doors =
        IntStream.range(0, VISITS)
            .mapToObj(i -> objects.get(i * (objects.size() / VISITS)).address())
            .toList();
    return () -> {
      for (LinkAddress address : doors) {
        if (!castle.manager.visit(address, Door.class, door -> door.health--)) {
          throw new IllegalStateException("There is no door at " + address);
        }
      }
    };
  }
}
