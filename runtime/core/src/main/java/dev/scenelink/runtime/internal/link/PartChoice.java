package dev.scenelink.runtime.internal.link;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.TableOwner;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a place gets for a target that does not fit it: the one part that does, or a defect. */
public final class PartChoice {
  public final @Nullable Object part;
  public final @Nullable Defect defect;

  private PartChoice(@Nullable Object part, @Nullable Defect defect) {
    this.part = part;
    this.defect = defect;
  }

  /** Returns null if the place takes the target itself. */
  public static @Nullable PartChoice of(Place place, TargetTable targets, Object target) {
    TableOwner owner = targets.owner;
    try {
      if (owner == null || place.accepts(target)) {
        return null;
      }
      List<Object> fitting = new ArrayList<>(1);
      for (Object part : owner.partsOf(target)) {
        if (place.accepts(part)) {
          fitting.add(part);
        }
      }

      return fitting.size() == 1
          ? new PartChoice(fitting.get(0), null)
          : new PartChoice(
              null,
              fitting.isEmpty() ? none(place, owner, target) : several(owner, target, fitting));
    } catch (Throwable e) {
      return new PartChoice(
          null, Defect.thrown(Cause.ACCESSOR_FAILED, "listing the target's parts", e));
    }
  }

  private static Defect none(Place place, TableOwner owner, Object target) {
    Defect misfit = requireNonNull(place.misfit(target));
    List<?> parts = owner.partsOf(target);
    return parts.isEmpty()
        ? new Defect(
            Cause.WRONG_TYPE, misfit.explanation + " The target is " + owner.describe(target) + ".")
        : new Defect(
            Cause.WRONG_TYPE,
            misfit.explanation
                + " No part of "
                + owner.describe(target)
                + " fits either: "
                + namesOf(parts)
                + ".");
  }

  private static Defect several(TableOwner owner, Object target, List<Object> fitting) {
    return new Defect(
        Cause.WRONG_TYPE,
        "several parts of "
            + owner.describe(target)
            + " fit it: "
            + namesOf(fitting)
            + ". Link it to one of them, or narrow its type.");
  }

  private static String namesOf(List<?> parts) {
    StringBuilder names = new StringBuilder();
    for (Object part : parts) {
      names.append(names.length() == 0 ? "" : ", ").append(part.getClass().getName());
    }
    return names.toString();
  }
}
