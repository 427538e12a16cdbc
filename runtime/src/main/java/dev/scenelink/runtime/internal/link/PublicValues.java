package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblem.Cause;
import org.jspecify.annotations.Nullable;

/** Makes the values that games are handed. Their constructors are not public. */
public interface PublicValues {
  /** The text of {@code description} is asked for only when the event's own is. */
  LinkEvent event(String scene, Object holder, String field, Object target, Object description);

  LinkProblem problem(
      Cause cause,
      String scene,
      Object holder,
      String field,
      String message,
      @Nullable Throwable exception);
}
