package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem.Cause;
import org.jspecify.annotations.Nullable;

/** Where in a holder a link's target goes: a field, a slot of a list, or a proxy's route. */
public abstract class Place {
  /** Whether the holder's class is a {@link LinkListener}, looked up once for the class. */
  public final boolean holderListens;

  /** Whether the user's code stands behind this place, so that a store must be read back. */
  public final boolean readBack;

  /** Whether the link ends quietly when its target is gone. */
  public final boolean optional;

  Place(boolean holderListens, boolean readBack, boolean optional) {
    this.optional = optional;
    this.holderListens = holderListens;
    this.readBack = readBack;
  }

  /**
   * A bit that stands for the type of what it holds. Types may share one, and a place that does not
   * know its type has all.
   */
  public long kind() {
    return -1;
  }

  /** If it is a whole field, a bit that no other field of its holder's class has; or else 0. */
  public int bit() {
    return 0;
  }

  /** The name under which the link is saved. */
  public abstract String key();

  public abstract @Nullable Object get(Object holder);

  public abstract void set(Object holder, @Nullable Object value);

  /** Why this place cannot take the target, or null if it can. */
  public abstract @Nullable Defect misfit(Object target);

  /** Whether the object is of a type that this place holds. */
  public abstract boolean accepts(Object value);

  /** Why this place can take nothing at present, or null if it can. */
  public @Nullable Defect defect(Object holder) {
    return null;
  }

  static @Nullable Defect unlessInstance(Class<?> type, Object target) {
    return type.isInstance(target)
        ? null
        : new Defect(
            Cause.WRONG_TYPE,
            "it holds "
                + type.getName()
                + ", and the target is "
                + target.getClass().getName()
                + ". Link it to a target of its type, or widen its type.");
  }
}
