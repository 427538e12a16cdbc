package dev.scenelink.benchmarks.engines;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Heap;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.benchmarks.levels.Frames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** All the figures of one engine. */
public final class EngineSection<S, T> implements Section {
  private static final int A_FRAME = 1_000;
  private static final int DROPPED = 10_000;

  private final Function<Path, ? extends Game<S, T>> start;
  private final Bytes<S, T> bytes;

  /** Measures the bytes of a link. */
  private interface Bytes<S, T> {
    void measure(LargeScenes<S, T> large, Figures figures, Path scratch) throws IOException;
  }

  private EngineSection(Function<Path, ? extends Game<S, T>> start, Bytes<S, T> bytes) {
    this.start = start;
    this.bytes = bytes;
  }

  private EngineSection(Function<Path, Game<S, T>> start) {
    this(start, (large, figures, scratch) -> large.measureBytes());
  }

  public static Section builtIn() {
    return withSceneFiles(BuiltInGame::new);
  }

  public static Section ashley() {
    return withSceneFiles(AshleyGame::new);
  }

  private static <S> Section withSceneFiles(Function<Path, SceneFileGame<S, ?>> start) {
    return new EngineSection<S, Things.Thing>(
        start,
        (large, figures, scratch) -> new LinkBytes<S>(() -> start.apply(scratch)).measure(figures));
  }

  public static Section jme3() {
    return new EngineSection<>(Jme3Game::new);
  }

  public static Section artemis() {
    return new EngineSection<>(ArtemisGame::new);
  }

  @Override
  public void measure(Figures figures, Path scratch)
      throws IOException, ReflectiveOperationException {
    spawn(start.apply(scratch), 300);
    Frames.Times times = spawn(start.apply(scratch), 1_000).own();
    figures.atMost(
        "Spawning, linking and destroying 1,000 a frame: worst / median",
        times.worst() / times.percentile(50),
        10,
        String.format(Locale.ROOT, "%.2f and %.2f ms", times.worst(), times.percentile(50)));
    SmallJobs.compare(
        new SmallJobs<>(start.apply(Files.createDirectory(scratch.resolve("small"))), 100),
        new SmallJobs<>(start.apply(Files.createDirectory(scratch.resolve("large"))), 1_000),
        figures);
    measureLeak(start.apply(scratch), figures);
    LargeScenes<S, T> large = new LargeScenes<>(() -> start.apply(scratch), figures);
    bytes.measure(large, figures, scratch);
    large.measureFrames();
  }

  /** The first half of the scenes warms up the tables. */
  private void measureLeak(Game<S, T> game, Figures figures) {
    T player = game.spawn(game.create("home"));
    long before = heapAfterDropping(game, player, "cave ");
    long after = heapAfterDropping(game, player, "pit ");
    figures.atMost(
        "Bytes left by a scene that is made, linked to and dropped unsaved",
        Math.max(after - before, 0) / (double) DROPPED,
        16,
        DROPPED + " scenes");
  }

  /**
   * What the collector has found dead is forgotten at a later unload, so the last few follow it.
   */
  private long heapAfterDropping(Game<S, T> game, T player, String name) {
    for (int left = DROPPED; left > 0; left--) {
      if (left <= 3) {
        System.gc();
      }
      S cave = game.create(name + left);
      T exit = game.spawn(cave);
      game.manager.link(player, "next", exit);
      game.manager.link(exit, "next", player);
      game.manager.unlink(player, "next");
      game.unload(cave);
      game.update();
    }
    return Heap.live(game);
  }

  /** Each new object links to an old one. The frames include those in which tables grow. */
  private Frames spawn(Game<S, T> game, int count) {
    S town = game.create("town");
    S sky = game.create("sky");
    List<T> targets = new ArrayList<>();
    for (int i = 0; i < A_FRAME; i++) {
      targets.add(game.spawn(town));
    }
    List<T> alive = new ArrayList<>();
    Frames frames = new Frames();
    for (int frame = 0; frame < count; frame++) {
      frames.play(
          () -> {
            alive.forEach(game::destroy);
            alive.clear();
            for (T target : targets) {
              T missile = game.spawn(sky);
              alive.add(missile);
              game.manager.link(missile, "next", target);
            }
            game.update();
          });
    }
    return frames;
  }
}
