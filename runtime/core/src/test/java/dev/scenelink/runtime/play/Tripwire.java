package dev.scenelink.runtime.play;

/** Makes one call into the game's code throw. */
final class Tripwire {
  /** What is thrown. */
  interface Tripped {}

  private int callsLeft = -1;
  private boolean error;
  boolean tripped;

  void arm(int callsBefore, boolean asError) {
    callsLeft = callsBefore;
    error = asError;
    tripped = false;
  }

  void disarm() {
    callsLeft = -1;
  }

  void touch() {
    if (callsLeft >= 0 && callsLeft-- == 0) {
      tripped = true;
      if (error) {
        throw new Fatal();
      }
      throw new Bug();
    }
  }

  private static final class Fatal extends Error implements Tripped {
    private static final long serialVersionUID = 1;
  }

  private static final class Bug extends RuntimeException implements Tripped {
    private static final long serialVersionUID = 1;
  }
}
