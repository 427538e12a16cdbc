package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import org.jspecify.annotations.Nullable;

/** Why a link cannot be made, before it is said whose link that is. */
final class Defect {
  final Cause cause;
  final String explanation;
  final @Nullable Throwable exception;

  Defect(Cause cause, String explanation) {
    this(cause, explanation, null);
  }

  Defect(Cause cause, String explanation, @Nullable Throwable exception) {
    this.cause = cause;
    this.explanation = explanation;
    this.exception = exception;
  }

  static Defect thrown(Cause cause, String who, Throwable exception) {
    return new Defect(cause, who + " threw " + exception + ".", exception);
  }
}
