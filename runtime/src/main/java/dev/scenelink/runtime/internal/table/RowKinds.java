package dev.scenelink.runtime.internal.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out one unbound {@link RowKind} for each class, key and scene, while a table is filled. */
final class RowKinds {
  private @Nullable RowKind[] slots = new RowKind[32];
  private final List<RowKind> inOrder = new ArrayList<>();
  private int rows;

  RowKind of(Class<?> holderClass, String key, WantedScene wanted) {
    int at = find(holderClass, key, wanted);
    RowKind kind = slots[at];
    if (kind == null) {
      kind = new RowKind(holderClass, key, wanted);
      slots[at] = kind;
      inOrder.add(kind);
      if (inOrder.size() > slots.length / 4) {
        grow();
      }
    }
    kind.cursor++;
    rows++;
    return kind;
  }

  /** Whether all of a table's rows came from here, and enough share each kind to form runs. */
  boolean formRuns(int tableRows) {
    return rows == tableRows && rows >= 4 * inOrder.size();
  }

  /** Returns a kind for each row, equal ones side by side, with its cursor at their start. */
  RowKind[] layOutRuns() {
    RowKind[] runs = new RowKind[rows];
    int start = 0;
    for (RowKind kind : inOrder) {
      int end = start + kind.cursor;
      Arrays.fill(runs, start, end, kind);
      kind.cursor = start;
      start = end;
    }
    return runs;
  }

  private int find(Class<?> holderClass, String key, WantedScene wanted) {
    int hash = (holderClass.hashCode() + key.hashCode() + wanted.hashCode()) * 0x9e3779b9;
    int mask = slots.length - 1;
    for (int at = (hash ^ (hash >>> 16)) & mask; ; at = (at + 1) & mask) {
      RowKind kind = slots[at];
      if (kind == null
          || (kind.holderClass == holderClass
              && kind.wanted == wanted
              && kind.savedKey.equals(key))) {
        return at;
      }
    }
  }

  private void grow() {
    slots = new RowKind[slots.length * 4];
    for (RowKind kind : inOrder) {
      slots[find(kind.holderClass, kind.savedKey, kind.wanted)] = kind;
    }
  }
}
