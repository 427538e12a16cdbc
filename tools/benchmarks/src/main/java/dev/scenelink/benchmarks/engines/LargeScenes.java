package dev.scenelink.benchmarks.engines;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Heap;
import dev.scenelink.benchmarks.levels.Frames;
import dev.scenelink.benchmarks.links.HandLinking;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The memory of 50,000 links, and the game thread's time to load and unload them. */
final class LargeScenes<S, T> {
  static final int LINKS = 50_000;
  private static final int BUDGET = 2;
  private static final int WARM_UP = 2;
  private static final int ROUNDS = 3;
  private static final List<String> IDS = List.of("holders", "targets");

  private final Supplier<Game<S, T>> games;
  private final Figures figures;
  private boolean isWrittenWithLinks;

  LargeScenes(Supplier<Game<S, T>> games, Figures figures) {
    this.games = games;
    this.figures = figures;
  }

  void measureBytes() throws IOException {
    write(false);
    double engine = -heapOfPlain();
    double ours = -heapOfLoaded();
    write(true);
    engine = (engine + heapOfPlain()) / LINKS;
    ours = (ours + heapOfLoaded()) / LINKS;
    figures.report(
        "Bytes a link, less what the engine stores",
        ours - engine,
        String.format(Locale.ROOT, "%.0f less %.0f", ours, engine));
  }

  void measureFrames() throws IOException, ReflectiveOperationException {
    if (!isWrittenWithLinks) {
      write(true);
    }
    measureFrames("holders", "targets");
    measureFrames("targets", "holders");
  }

  private void measureFrames(String id, String other)
      throws IOException, ReflectiveOperationException {
    HandLinking hand = HandLinking.of(LINKS, id.equals("holders"));
    Game<S, T> game = games.get();
    game.load(other);
    game.draw();
    Rounds alone = new Rounds();
    Rounds ours = new Rounds();
    for (int round = 0; round < WARM_UP + ROUNDS; round++) {
      Game.Plain plain = game.readPlain(id);
      System.gc();
      alone.add(timeOf(plain::add), timeOf(plain::remove));
      play(game, id, ours, false);
    }
    reportTime("Loading 50,000 " + id, ours.loads, alone.loads, hand.load());
    reportTime("Unloading 50,000 " + id, ours.unloads, alone.unloads, hand.unload());

    game.manager.setFrameBudget(BUDGET, MILLISECONDS);
    Rounds worst = new Rounds();
    for (int round = 0; round < WARM_UP + ROUNDS; round++) {
      play(game, id, worst, true);
    }
    reportWorst("Loading", worst.loads);
    reportWorst("Unloading", worst.unloads);
  }

  private void play(Game<S, T> game, String id, Rounds rounds, boolean worstFrame) {
    List<Runnable> executor = new ArrayList<>();
    CompletableFuture<S> read = game.loadInBackground(id, executor::add);
    executor.remove(0).run();
    System.gc();
    Frames loading = new Frames();
    S scene = game.finish(read, executor, loading);
    double drawing = timeOf(game::draw);
    game.manager.assertAllResolved();
    Frames unloading = new Frames();
    game.finish(game.unloadInBackground(scene), executor, unloading);
    double erasing = timeOf(game::draw);
    if (worstFrame) {
      rounds.add(loading.own().worst(), unloading.own().worst());
    } else {
      rounds.add(loading.own().total() + drawing, unloading.own().total() + erasing);
    }
  }

  private void reportTime(String work, List<Double> ours, List<Double> engine, double hand) {
    figures.atMost(
        work + ": game thread's time / (1.5 x the engine's + the baseline's)",
        median(ours) / (1.5 * median(engine) + hand),
        1,
        String.format(Locale.ROOT, "%.1f, %.1f and %.1f ms", median(ours), median(engine), hand));
  }

  private void reportWorst(String work, List<Double> rounds) {
    figures.atMost(
        work + " them with a budget of 2 ms: worst frame / the budget",
        Collections.max(rounds) / BUDGET,
        2,
        String.format(Locale.ROOT, "%.1f ms in the median round", median(rounds)));
  }

  /** The files' bytes are left out, since they are kept only while there is memory to spare. */
  private long heapOfLoaded() throws IOException {
    Game<S, T> game = games.get();
    long before = Heap.live(game);
    for (String id : IDS) {
      game.load(id);
      before += Files.size(game.fileOf(id));
    }
    game.update();
    game.load("empty"); // jMonkeyEngine's importer holds on to the last file that it read.
    return Heap.live(game) - before;
  }

  private long heapOfPlain() throws IOException {
    Game<S, T> game = games.get();
    long before = Heap.live(game);
    for (String id : IDS) {
      game.readPlain(id).add();
    }
    return Heap.live(game) - before;
  }

  /** Each link has a target of its own, and they are in random order. */
  private void write(boolean linked) throws IOException {
    Game<S, T> game = games.get();
    S holders = game.create("holders");
    S targets = game.create("targets");
    List<T> things = new ArrayList<>();
    for (int i = 0; i < LINKS; i++) {
      things.add(game.spawn(targets));
    }
    Collections.shuffle(things, new Random(1));
    for (T target : things) {
      T holder = game.spawn(holders);
      if (linked) {
        game.manager.link(holder, "next", target);
      }
    }
    game.save(List.of(holders, targets, game.create("empty")));
    isWrittenWithLinks = linked;
  }

  private static double timeOf(Runnable work) {
    Frames frames = new Frames();
    frames.play(work);
    return frames.own().total();
  }

  private static double median(List<Double> rounds) {
    return rounds.stream().sorted().toList().get(rounds.size() / 2);
  }

  /** One figure of each round, after those that warm up. */
  private static final class Rounds {
    final List<Double> loads = new ArrayList<>();
    final List<Double> unloads = new ArrayList<>();
    private int seen;

    void add(double load, double unload) {
      if (seen++ >= WARM_UP) {
        loads.add(load);
        unloads.add(unload);
      }
    }
  }
}
