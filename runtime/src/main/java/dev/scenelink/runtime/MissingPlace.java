package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import org.jspecify.annotations.Nullable;

/** Stands in for a saved field that cannot be reached, so that its link survives the next save. */
final class MissingPlace extends Place {
  final Defect defect;
  private final String key;

  MissingPlace(String key, Cause cause, String explanation) {
    super(false, false);
    this.key = key;
    this.defect = new Defect(cause, explanation);
  }

  @Override
  String key() {
    return key;
  }

  @Override
  @Nullable Object get(Object holder) {
    return null;
  }

  @Override
  void set(Object holder, @Nullable Object value) {
    throw new LinkException(defect.explanation);
  }

  @Override
  Defect misfit(Object target) {
    return defect;
  }

  @Override
  Defect defect(Object holder) {
    return defect;
  }
}
