package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import org.jspecify.annotations.Nullable;

/** Makes the values that games are handed. Their constructors are not public. */
public interface PublicValues {
  /** The text of {@code description} is asked for only when the event's own is. */
  LinkEvent event(
      String scene,
      Object holder,
      String field,
      Object target,
      LinkAddress address,
      Object description);

  LinkProblem problem(
      String scene,
      Object holder,
      String field,
      @Nullable LinkAddress address,
      Defect defect,
      String message);

  LinkInfo info(
      String scene,
      Object holder,
      String field,
      LinkState state,
      LinkAddress address,
      @Nullable Object target,
      Batch.OpenQuestion<String> targetName);

  HolderField field(FieldPlace place);
}
