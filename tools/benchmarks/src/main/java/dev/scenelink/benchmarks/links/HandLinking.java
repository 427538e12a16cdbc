package dev.scenelink.benchmarks.links;

import dev.scenelink.benchmarks.levels.Frames;

/** What the baseline needs to link one scene and to unlink it, in milliseconds. */
public record HandLinking(double load, double unload) {
  private static final int ROUNDS = 15;

  /** The medians for a scene of holders, or of targets, while the other scene is loaded. */
  public static HandLinking of(int links, boolean holders) throws ReflectiveOperationException {
    ByHand hand = new ByHand(new ScenePair("hand", links, links));
    Step load = holders ? hand::loadHolders : hand::loadTargets;
    Step unload = holders ? hand::unloadHolders : hand::unloadTargets;
    Step other = holders ? hand::loadTargets : hand::loadHolders;
    other.run();
    Frames loading = new Frames();
    Frames unloading = new Frames();
    for (int round = -ROUNDS; round < ROUNDS; round++) {
      System.gc(); // As after parsing, little of either scene is in the caches.
      (round < 0 ? new Frames() : loading).play(load::runOrFail);
      (round < 0 ? new Frames() : unloading).play(unload::runOrFail);
    }
    return new HandLinking(loading.own().percentile(50), unloading.own().percentile(50));
  }

  private interface Step {
    void run() throws ReflectiveOperationException;

    default void runOrFail() {
      try {
        run();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("The baseline cannot reach a field.", e);
      }
    }
  }
}
