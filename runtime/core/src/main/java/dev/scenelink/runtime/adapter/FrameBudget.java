package dev.scenelink.runtime.adapter;

/** The time that is left for loading and unloading in this frame. */
public interface FrameBudget {
  /** A budget that is never spent. */
  FrameBudget UNLIMITED = nanos -> true;

  /**
   * Whether work that cannot be divided, and takes about so long, should be done in this frame. The
   * first question of a frame gets true, and work is put off only once, so all of it gets done.
   */
  boolean hasRoomFor(long nanos);

  /** Whether to stop until the next frame. It costs one reading of the clock. */
  default boolean isSpent() {
    return !hasRoomFor(0);
  }
}
