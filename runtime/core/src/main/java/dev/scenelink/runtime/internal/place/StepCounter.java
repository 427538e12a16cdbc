package dev.scenelink.runtime.internal.place;

/** Counts the manager's steps. Game code cannot have run while the count stays the same. */
public final class StepCounter {
  private int count;

  public void advance() {
    count++;
  }

  public int count() {
    return count;
  }
}
