package dev.scenelink.benchmarks.engines;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.benchmarks.levels.Frames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** All the figures of one engine's adapter. */
public final class EngineSection<S, T> implements Section {
  private static final int A_FRAME = 1_000;

  private final Function<Path, Game<S, T>> start;

  private EngineSection(Function<Path, Game<S, T>> start) {
    this.start = start;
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
    new LargeScenes<>(() -> start.apply(scratch), figures).measure();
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
