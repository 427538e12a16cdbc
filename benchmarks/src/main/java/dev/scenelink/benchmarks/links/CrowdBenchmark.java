package dev.scenelink.benchmarks.links;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The life of a small pair of scenes, alone or beside a million other links. */
public class CrowdBenchmark extends LinkBenchmark {
  static final int LINKS = 100;

  public enum Crowd {
    NONE,
    PENDING,
    RESOLVED
  }

  @Param("NONE")
  Crowd crowd = Crowd.NONE;

  /** Many take turns, so that one scene's part of the index cannot stay in the cache. */
  private final List<Contender> small = new ArrayList<>();

  private int turn;

  @Setup
  public void setUp() {
    CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
    for (int i = 0; i < 256; i++) {
      small.add(new WithSceneLink(manager, new ScenePair("small" + i, LINKS, LINKS)));
    }
    if (crowd != Crowd.NONE) {
      ScenePair others = new ScenePair("crowd", 1_000_000, 1_000_000);
      manager.register(others.newResolver());
      if (crowd == Crowd.RESOLVED) {
        manager.register(others.newLocator());
      }
    }
    System.gc();
  }

  @Benchmark
  public void cycle() throws ReflectiveOperationException {
    turn = (turn + 1) % small.size();
    small.get(turn).cycle(true);
  }
}
