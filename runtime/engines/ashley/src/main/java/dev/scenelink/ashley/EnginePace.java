package dev.scenelink.ashley;

import dev.scenelink.runtime.adapter.FrameBudget;

/**
 * Keeps the adding or the removing of entities within a frame's budget. During an update Ashley
 * only queues both, and does the work after the system has returned, where the budget cannot see
 * it. So this times Ashley's announcements, and counts what is queued at that price.
 */
final class EnginePace {
  /** The budget is asked once for so many entities, and the clock is read as often. */
  static final int SLICE = 8;

  private long nanosEach = 20_000;
  private int asked;
  private int announced;
  private long firstAnnouncedAt;

  boolean hasRoom(FrameBudget budget) {
    return budget.hasRoomFor((asked - announced) * nanosEach);
  }

  /** Whether Ashley has done all that was asked in this frame. */
  boolean isSettled() {
    return asked == announced;
  }

  void ask() {
    asked++;
  }

  void announce() {
    if (isSettled()) {
      return;
    }
    if (announced == 0) {
      firstAnnouncedAt = System.nanoTime();
    }
    if (++announced == asked) {
      if (announced >= SLICE) {
        // The price falls slowly, since one cheap frame says little of the next.
        nanosEach =
            Math.max((System.nanoTime() - firstAnnouncedAt) / (announced - 1), nanosEach / 2);
      }
      startFrame();
    }
  }

  /** Forgets what Ashley will never announce, such as the removal of an entity that it lacked. */
  void startFrame() {
    asked = 0;
    announced = 0;
  }
}
