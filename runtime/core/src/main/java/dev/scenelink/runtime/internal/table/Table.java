package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.IntList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one locator or resolver, in parallel arrays. A row has an object, an ID, and its two
 * neighbours in the {@link IdIndex}'s chain for that ID. The index thus needs no node of its own
 * for a row, and registering allocates nothing for it.
 */
public abstract class Table {
  /** A row's ID and neighbours lie side by side, so that a lookup misses the cache once. */
  private static final int CELLS = 3;

  private static final int[] NO_ROWS = {};

  public final SceneKey scene;

  /** The engine's scene, or null for a locator or resolver that was made by hand. */
  public final @Nullable TableOwner owner;

  /** The index of the manager with which this table is registered. */
  public @Nullable IdIndex registeredIn;

  /**
   * Whether the table's rows are entering the index or leaving it, a few in each frame. Until that
   * is done, they count as absent.
   */
  public boolean hidden;

  /** While the table is hidden, the index has its rows from the first of these up to the second. */
  public int firstIndexed;

  public int endIndexed;

  /** The pages that {@link RowRefs} has lent to this table. */
  int[] pages = {};

  @Nullable Object[] objects = {};

  private long[] cells = {};
  private int size;
  private int expected;
  private @Nullable IntList freeRows;

  /** Built on first use, since a scene that is only loaded and unloaded never needs it. */
  private @Nullable RowsByObject byObject;

  Table(SceneKey scene, @Nullable TableOwner owner) {
    this.scene = scene;
    this.owner = owner;
  }

  /** The number of rows, free ones included. */
  public final int size() {
    return size;
  }

  public final boolean hasFreeRows() {
    return freeRows != null && !freeRows.isEmpty();
  }

  public final Object object(int row) {
    return requireNonNull(objects[row]);
  }

  public final boolean hasObject(int row) {
    return objects[row] != null;
  }

  final long high(int row) {
    return cells[row * CELLS];
  }

  final long low(int row) {
    return cells[row * CELLS + 1];
  }

  public final LinkId id(int row) {
    return LinkId.of(high(row), low(row));
  }

  /** The row must not be in the index. */
  public final void setId(int row, LinkId id) {
    cells[row * CELLS] = id.high();
    cells[row * CELLS + 1] = id.low();
  }

  final int previous(int row) {
    return (int) (cells[row * CELLS + 2] >>> 32);
  }

  public final int next(int row) {
    return (int) cells[row * CELLS + 2];
  }

  /** One of the rows next to this one in its chain, or {@link RowRefs#NONE}. */
  final int neighbour(int row) {
    return Math.max(previous(row), next(row));
  }

  final void setNeighbours(int row, int previous, int next) {
    cells[row * CELLS + 2] = ((long) previous << 32) | (next & 0xffffffffL);
  }

  /** Returns the neighbour that the row had. */
  final int swapPrevious(int row, int previous) {
    int old = previous(row);
    setNeighbours(row, previous, next(row));
    return old;
  }

  /** Returns the neighbour that the row had. */
  final int swapNext(int row, int next) {
    int old = next(row);
    setNeighbours(row, previous(row), next);
    return old;
  }

  /** The caller must call {@link #makeFindable} if the row {@link #isFindable}. */
  final int newRow(Object object, LinkId id) {
    int row;
    if (freeRows != null && !freeRows.isEmpty()) {
      row = freeRows.pop();
    } else {
      if (size == objects.length) {
        resize(size < 256 ? Math.max(size * 2 + 4, size == 0 ? 0 : expected) : size + size / 2);
      }
      row = size++;
    }
    objects[row] = object;
    setId(row, id);

    return row;
  }

  /** Whether a row in use is one that {@link #byObject} finds. */
  boolean isFindable(int row) {
    return true;
  }

  final void makeFindable(int row) {
    if (byObject != null) {
      byObject.add(row);
    }
  }

  final void forgetByObject() {
    byObject = null;
  }

  /** Builds now what the first question about an object would build. */
  public final void indexByObject() {
    byObject();
  }

  final void freeRow(int row) {
    if (freeRows == null) {
      freeRows = new IntList();
    }
    freeRows.add(row);
    if (byObject != null && isFindable(row)) {
      byObject.remove(row);
    }
    objects[row] = null;
  }

  final RowsByObject byObject() {
    if (byObject == null) {
      byObject = new RowsByObject(this, objects.length);
    }
    return byObject;
  }

  /** Has the table grow to so many rows at once, if it turns out to need more than a few. */
  public final void expect(int rows) {
    if (rows < 0) {
      throw new IllegalArgumentException("Scene " + scene + " cannot have room for " + rows + ".");
    }
    expected = rows;
  }

  /** Gives back the room that was kept for more rows, if that is worth a copy. */
  public final void trim() {
    expected = 0;
    if (objects.length - size > 4 + size / 8) {
      resize(size);
    }
  }

  void resize(int capacity) {
    cells = Arrays.copyOf(cells, capacity * CELLS);
    objects = Arrays.copyOf(objects, capacity);
    if (byObject != null) {
      byObject.resize(capacity);
    }
  }

  /** Throws if a manager has this table, which must then not be changed or registered. */
  public final void checkUnregistered() {
    if (registeredIn != null) {
      throw new LinkException(
          (this instanceof LinkTable ? "The resolver" : "The locator")
              + " of scene "
              + scene
              + " is registered. Unregister it first.");
    }
  }

  public int[] rowsOf(Object object) {
    return findableRowsOf(object);
  }

  public final int[] findableRowsOf(Object object) {
    int first = size == 0 ? RowsByObject.END : byObject().first(object);
    int count = 0;
    for (int row = first; row != RowsByObject.END; row = byObject().next(row)) {
      count++;
    }
    int[] rows = count == 0 ? NO_ROWS : new int[count];
    for (int i = 0; i < count; i++) {
      rows[i] = i == 0 ? first : byObject().next(rows[i - 1]);
    }
    return rows;
  }

  /** Whether the table has a row for an object, or otherwise counts it as one of its own. */
  public abstract boolean knows(Object object);

  /** The objects that it knows, once each. */
  public abstract List<Object> objects();
}
