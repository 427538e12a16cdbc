package dev.scenelink.check;

import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Wording;
import java.nio.file.Path;

/** An error or a warning that a {@link Check} found. */
public final class Problem {
  private final Fault fault;

  Problem(Fault fault) {
    this.fault = fault;
  }

  /** The file at fault. */
  public Path file() {
    return fault.file();
  }

  /** The line, counted from 1, or 0 if no one line is at fault or the format has none. */
  public int line() {
    return fault.line();
  }

  /** Whether this should fail a build. Otherwise it is a warning. */
  public boolean isError() {
    return fault.cause().isError;
  }

  /** A lasting name for what is wrong, such as {@code missing_target}. More may be added. */
  public String cause() {
    return fault.cause().code();
  }

  /** What is wrong, with which object and field, and the likely fix, on one line. */
  public String message() {
    return fault.message();
  }

  /** {@code file:line: message}, with {@code warning:} before the message of a warning. */
  @Override
  public String toString() {
    return Wording.place(file(), line()) + (isError() ? ": " : ": warning: ") + message();
  }
}
