package dev.scenelink.canonicalizer;

/** Says why a text has no canonical form. Nothing has been written when it is thrown. */
public final class MalformedSceneException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String reason;
  private final int line;

  MalformedSceneException(String reason, int line) {
    super(line == 0 ? reason : "line " + line + ": " + reason);
    this.reason = reason;
    this.line = line;
  }

  /** Lines are counted only here, so that the scanner need not count them. */
  static MalformedSceneException at(byte[] text, int offset, String reason) {
    return new MalformedSceneException(reason, Bytes.lineNumber(text, offset));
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
