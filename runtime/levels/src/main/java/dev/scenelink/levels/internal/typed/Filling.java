package dev.scenelink.levels.internal.typed;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills the level properties of one object and its parts, each once. A misfit is held back until
 * the object is in its scene, so that the failed load disposes of it as of any other.
 */
public final class Filling {
  private final LevelTypes types;
  private final LevelObject from;
  private List<?> filled = Collections.emptyList();
  private @Nullable LevelException misfit;

  public Filling(LevelTypes types, LevelObject from) {
    this.types = types;
    this.from = from;
  }

  /** Fills what a spawner returns before its engine sees that, as a control's setSpatial does. */
  public void fillReturned(@Nullable Object returned) {
    List<?> parts =
        returned instanceof List ? (List<?>) returned : Collections.singletonList(returned);
    fillRest(parts);
    filled = parts;
  }

  /** Fills those of the object and its parts that the spawner did not return itself. */
  public void fillRest(List<?> parts) {
    try {
      for (int i = 0; i < parts.size() && misfit == null; i++) {
        Object part = parts.get(i);
        if (part != null && !isFilled(part)) {
          types.fill(part, from);
        }
      }
    } catch (LevelException e) {
      misfit = e;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two parts may be equal.
  private boolean isFilled(Object part) {
    for (int i = 0; i < filled.size(); i++) {
      if (filled.get(i) == part) {
        return true;
      }
    }
    return false;
  }

  /** Throws if a value did not fit. */
  public void finish() {
    if (misfit != null) {
      throw misfit;
    }
  }
}
