package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.PublicValues;
import org.jspecify.annotations.Nullable;

/** Lets the internal packages call the constructors that games must not. */
final class Values implements PublicValues {
  @Override
  public LinkEvent event(
      String scene, Object holder, String field, Object target, Object description) {
    return new LinkEvent(scene, holder, field, target, description);
  }

  @Override
  public LinkProblem problem(
      Cause cause,
      String scene,
      Object holder,
      String field,
      String message,
      @Nullable Throwable exception) {
    return new LinkProblem(cause, scene, holder, field, message, exception);
  }
}
