package dev.scenelink.canonicalizer;

/** Says why a text has no canonical form. Nothing has been written when it is thrown. */
public final class MalformedSceneException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String reason;
  private final int line;

  /** Takes the cause with its fix, and the line at fault or 0. */
  public MalformedSceneException(String reason, int line) {
    super(line == 0 ? reason : "line " + line + ": " + reason);
    this.reason = reason;
    this.line = line;
  }

  /** Returns the cause and its fix, without the line. */
  public String reason() {
    return reason;
  }

  /** Returns the line at fault, counted from 1, or 0 if the fault is in no one line. */
  public int line() {
    return line;
  }
}
