package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.LinkProblem.Cause;
import org.jspecify.annotations.Nullable;

/** Why a link cannot be made, before it is said whose link that is. */
public final class Defect {
  public final Cause cause;
  public final String explanation;
  public final @Nullable Throwable exception;

  public Defect(Cause cause, String explanation) {
    this(cause, explanation, null);
  }

  public Defect(Cause cause, String explanation, @Nullable Throwable exception) {
    this.cause = cause;
    this.explanation = explanation;
    this.exception = exception;
  }

  public static Defect thrown(Cause cause, String who, Throwable exception) {
    return new Defect(cause, who + " threw " + exception + ".", exception);
  }
}
