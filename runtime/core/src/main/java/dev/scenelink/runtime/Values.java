package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.PublicValues;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import org.jspecify.annotations.Nullable;

/** Lets the internal packages call the constructors that games must not. */
final class Values implements PublicValues {
  @Override
  public LinkEvent event(
      String scene,
      Object holder,
      String field,
      Object target,
      LinkAddress address,
      Object description) {
    return new LinkEvent(scene, holder, field, target, address, description);
  }

  @Override
  public LinkProblem problem(
      String scene,
      Object holder,
      String field,
      @Nullable LinkAddress address,
      Defect defect,
      String message) {
    return new LinkProblem(defect.cause, scene, holder, field, address, message, defect.exception);
  }

  @Override
  public LinkInfo info(
      String scene,
      Object holder,
      String field,
      LinkState state,
      LinkAddress address,
      @Nullable Object target,
      Batch.OpenQuestion<String> targetName) {
    return new LinkInfo(scene, holder, field, state, address, target, targetName);
  }

  @Override
  public HolderField field(FieldPlace place) {
    return new HolderField(place);
  }
}
