package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.internal.place.Defect;
import org.jspecify.annotations.Nullable;

/** What went wrong the last time that a link's place was written. */
public final class FailedWrite {
  public final @Nullable Defect defect;

  /**
   * What the place was left holding, such as the old target or a setter's stand-in for null. It is
   * not game code's choice, so it does not end the link.
   */
  public final @Nullable Object leftover;

  public FailedWrite(@Nullable Defect defect, @Nullable Object leftover) {
    this.defect = defect;
    this.leftover = leftover;
  }
}
