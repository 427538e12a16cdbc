package dev.scenelink.contract;

/** Lets a test make game code fail at a chosen moment. Each thread has a wire of its own. */
public final class Tripwire {
  private static final ThreadLocal<int[]> TOUCHES_LEFT = ThreadLocal.withInitial(() -> new int[1]);

  private Tripwire() {}

  /** Game code calls this. It throws an {@code Error} once, if a test has asked for that. */
  public static void touch() {
    int[] left = TOUCHES_LEFT.get();
    if (left[0] > 0 && --left[0] == 0) {
      throw new Tripped();
    }
  }

  /** Makes this touch from now on throw, counted from 1. */
  static void arm(int touch) {
    TOUCHES_LEFT.get()[0] = touch;
  }

  /** Makes touches harmless again, and returns whether the wire was tripped. */
  static boolean disarm() {
    boolean tripped = TOUCHES_LEFT.get()[0] == 0;
    TOUCHES_LEFT.remove();
    return tripped;
  }

  /** What a touch throws. */
  static final class Tripped extends Error {
    private static final long serialVersionUID = 1L;
  }
}
