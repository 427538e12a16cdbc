package dev.scenelink.check.internal.engines;

/** Why a game could not load a file. The message says what is wrong, and the fix. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Counted from 1, or 0 if no one line is at fault. */
  final int line;

  Refusal(int line, String message) {
    super(message);
    this.line = line;
  }
}
