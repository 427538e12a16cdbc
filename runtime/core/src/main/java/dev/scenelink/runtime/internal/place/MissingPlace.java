package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import org.jspecify.annotations.Nullable;

/** Stands in for a saved field that cannot be reached, so that its link survives the next save. */
public final class MissingPlace extends Place {
  public final Defect defect;
  private final String key;

  public MissingPlace(String key, Cause cause, String explanation) {
    super(false, false, false);
    this.key = key;
    this.defect = new Defect(cause, explanation);
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public @Nullable Object get(Object holder) {
    return null;
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    throw new LinkException(defect.explanation);
  }

  @Override
  public Defect misfit(Object target) {
    return defect;
  }

  @Override
  public Defect defect(Object holder) {
    return defect;
  }

  /** No part of a target would do better, so none is looked for. */
  @Override
  public boolean accepts(Object value) {
    return true;
  }
}
