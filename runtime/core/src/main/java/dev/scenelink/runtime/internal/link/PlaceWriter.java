package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.BLOCKED;
import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;
import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.FailedWrite;
import dev.scenelink.runtime.internal.table.LinkTable;
import org.jspecify.annotations.Nullable;

/**
 * Puts targets in places and takes them out, one row at a time. The user's code may throw at any
 * point here; that is reported, and never ends a link or stops the other rows.
 */
final class PlaceWriter {
  /** What a place whose getter threw is taken to hold. */
  private static final Object UNKNOWN = new Object();

  private final Events events;

  PlaceWriter(Events events) {
    this.events = events;
  }

  /** Stores a target, whatever the place holds. */
  void fill(LinkTable table, int row, Object target) {
    Place place = table.place(row);
    Object holder = table.object(row);
    Defect defect;
    try {
      defect = place.defect(holder);
      if (defect == null) {
        place.set(holder, target);
        if (!place.readBack || place.get(holder) == target) {
          table.setState(row, LINKED);
          table.setFailedWrite(row, null);
          events.add(table, row, place, target, true);
          return;
        }
        defect =
            new Defect(
                Cause.ACCESSOR_FAILED,
                "the getter does not return what the setter was given. Store the target itself.");
      }
    } catch (Throwable e) {
      defect = whyNotStored(place, target, e);
    }
    block(table, row, defect);
  }

  /** Notes that a target is there and not in its place. */
  void block(LinkTable table, int row, Defect defect) {
    table.setState(row, BLOCKED);
    fail(table, row, defect, leftoverOf(table, row));
  }

  /** Empties the place of a link whose target is absent, and reports a place that is unusable. */
  void startWaiting(LinkTable table, int row) {
    Place place = table.place(row);
    try {
      Defect defect = place.defect(table.object(row));
      if (defect != null) {
        fail(table, row, defect, null);
        return;
      }
    } catch (Throwable e) {
      fail(table, row, Defect.thrown(Cause.ACCESSOR_FAILED, "reading it", e), null);
      return;
    }
    Object value = read(table, row);
    if (value != null || (place instanceof SlotPlace && !((SlotPlace) place).exists())) {
      empty(table, row, value == UNKNOWN ? null : value);
    }
  }

  /**
   * Takes a target out of its place, and leaves the row waiting. Returns false if game code has
   * ended the link by putting something else there, which is left alone.
   */
  boolean withdraw(LinkTable table, int row, Object target) {
    Object value = read(table, row);
    boolean stands = stands(table, row, value, target);
    if (table.state(row) == LINKED) {
      events.add(table, row, table.place(row), target, false);
    }
    Object earlier = leftoverOf(table, row);
    table.setState(row, WAITING);
    table.setFailedWrite(row, null);
    table.setValue(row, null);
    if (stands && value != null) {
      empty(table, row, value != UNKNOWN ? value : earlier != null ? earlier : target);
    }
    return stands;
  }

  /** Whether game code has left the link alone. {@code target} is null while it is absent. */
  boolean stands(LinkTable table, int row, @Nullable Object target) {
    return stands(table, row, read(table, row), target);
  }

  /** The same for a caller that has read the place's {@code value} itself. */
  static boolean stands(LinkTable table, int row, @Nullable Object value, @Nullable Object target) {
    if (value == target || value == UNKNOWN) {
      return true;
    }
    if (table.state(row) == LINKED) {
      return false;
    }
    FailedWrite failedWrite = table.failedWrite(row);
    return value == null || (failedWrite != null && same(failedWrite.leftover, value));
  }

  /** {@code held} is what the place is thought to hold. */
  private void empty(LinkTable table, int row, @Nullable Object held) {
    Place place = table.place(row);
    try {
      place.set(table.object(row), null);
    } catch (Throwable e) {
      fail(table, row, Defect.thrown(Cause.ACCESSOR_FAILED, "clearing it", e), held);
      return;
    }
    Object leftover = place.readBack ? read(table, row) : null;
    if (leftover != null) {
      table.setFailedWrite(row, new FailedWrite(null, leftover));
    }
  }

  /** If the place cannot be read either, it is taken to hold {@code held} still. */
  private void fail(LinkTable table, int row, Defect defect, @Nullable Object held) {
    FailedWrite earlier = table.failedWrite(row);
    Object value = read(table, row);
    table.setFailedWrite(row, new FailedWrite(defect, value == UNKNOWN ? held : value));
    boolean saidAlready =
        earlier != null && earlier.defect != null && earlier.defect.cause == defect.cause;
    if (!saidAlready || defect.exception != null) {
      events.report(table, row, defect);
    }
  }

  private static Defect whyNotStored(Place place, Object target, Throwable thrown) {
    Defect misfit;
    try {
      misfit = place.misfit(target);
    } catch (Throwable e) {
      misfit = null; // The first failure says more.
    }
    return misfit != null ? misfit : Defect.thrown(Cause.ACCESSOR_FAILED, "setting it", thrown);
  }

  private static @Nullable Object leftoverOf(LinkTable table, int row) {
    FailedWrite failed = table.failedWrite(row);
    return failed == null ? null : failed.leftover;
  }

  /** A getter may throw while its field is empty. {@link #fill} reports one that always does. */
  private static @Nullable Object read(LinkTable table, int row) {
    try {
      return table.place(row).get(table.object(row));
    } catch (Throwable e) {
      return UNKNOWN;
    }
  }

  private static boolean same(@Nullable Object leftover, Object value) {
    return leftover == value || (value instanceof Integer && value.equals(leftover));
  }
}
