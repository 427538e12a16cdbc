package dev.scenelink.benchmarks.play;

import static dev.scenelink.benchmarks.Figures.text;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Jmh;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.benchmarks.Turns;
import dev.scenelink.benchmarks.play.Castle.Door;
import dev.scenelink.benchmarks.play.Castle.Lever;
import dev.scenelink.benchmarks.play.Castle.Room;
import dev.scenelink.levels.Level;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** What a frame costs when nothing happens in it, and when a death has all link fields read. */
public final class FramesSection implements Section {
  private static final int FRAMES = 10_000;
  private static final int FIELDS = 50_000;

  @Override
  public void measure(Figures figures, Path scratch) throws RunnerException {
    idle(figures);
    reading(figures, "an empty field", withHolders(new Room("Lever", FIELDS)));
    reading(figures, "a field that the map links", withHolders(new Room("Lever", FIELDS, true)));
    reading(figures, "an assigned field", assigned(FIELDS));
    reading(figures, "a `Link`", withHolders(new Room("Portal", FIELDS, true)));

    double link = Jmh.median(Jmh.run(Jmh.options(GetBenchmark.class, "link")));
    double getter = Jmh.median(Jmh.run(Jmh.options(GetBenchmark.class, "getter")));
    figures.atMost(
        "`Link.get` / a field behind a getter",
        link / getter,
        1,
        text("%.2f and %.2f ns", link, getter));
  }

  private static void idle(Figures figures) {
    Runnable large = idleFrames(assigned(FIELDS));
    double[] times = Turns.medians(20, large, idleFrames(assigned(1)));
    figures.atMost(
        "An idle frame of `stream`, with 100,000 objects loaded / with two",
        times[0] / times[1],
        1.2,
        text("%.0f and %.0f ns", times[0] / FRAMES, times[1] / FRAMES));
    figures.atMost(
        "Bytes that it allocates",
        Turns.bytesAllocatedBy(large) / (double) FRAMES,
        0,
        FRAMES + " frames");
  }

  private static Runnable idleFrames(Castle castle) {
    return Turns.repeat(FRAMES, () -> castle.levels.stream(0, 0, 2 * Castle.SIZE, 3 * Castle.SIZE));
  }

  /** The whole frame is counted: a door is added and destroyed, and the manager is drained. */
  private static void reading(Figures figures, String field, Castle castle) {
    Level doors = castle.levels.load("0");
    Runnable frame =
        () -> {
          castle.manager.drain();
          castle.levels.destroy(doors.add(new Door()));
        };
    double nanos = Turns.medians(100, frame)[0];
    figures.atMost(
        "Nanoseconds to read " + field + ", in a frame with a death",
        nanos / FIELDS,
        20,
        text("%.2f ms for %,d", nanos / 1e6, FIELDS));
  }

  private static Castle withHolders(Room holders) {
    return new Castle(new Room("Door", holders.objects()), holders).loadAll();
  }

  private static Castle assigned(int fields) {
    Castle castle = withHolders(new Room("Lever", fields));
    List<Door> doors = castle.levels.load("0").all(Door.class);
    List<Lever> levers = castle.levels.load("1").all(Lever.class);
    for (int i = 0; i < fields; i++) {
      levers.get(i).door = doors.get((int) (i * 7919L % fields));
    }
    return castle;
  }
}
