package dev.scenelink.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out one unbound {@link Wiring} for each class, key and scene, while a table is filled. */
final class Wirings {
  private @Nullable Wiring[] slots = new Wiring[32];
  private final List<Wiring> inOrder = new ArrayList<>();
  private int rows;

  Wiring of(Class<?> holderClass, String key, Need need) {
    int at = find(holderClass, key, need);
    Wiring wiring = slots[at];
    if (wiring == null) {
      wiring = new Wiring(holderClass, key, need);
      slots[at] = wiring;
      inOrder.add(wiring);
      if (inOrder.size() > slots.length / 4) {
        grow();
      }
    }
    wiring.cursor++;
    rows++;
    return wiring;
  }

  /** Whether all of a table's rows came from here, and enough share each wiring to form runs. */
  boolean formRuns(int tableRows) {
    return rows == tableRows && rows >= 4 * inOrder.size();
  }

  /** Returns a wiring for each row, equal ones side by side, with its cursor at their start. */
  Wiring[] layOutRuns() {
    Wiring[] runs = new Wiring[rows];
    int start = 0;
    for (Wiring wiring : inOrder) {
      int end = start + wiring.cursor;
      Arrays.fill(runs, start, end, wiring);
      wiring.cursor = start;
      start = end;
    }
    return runs;
  }

  private int find(Class<?> holderClass, String key, Need need) {
    int hash = (holderClass.hashCode() + key.hashCode() + need.hashCode()) * 0x9e3779b9;
    int mask = slots.length - 1;
    for (int at = (hash ^ (hash >>> 16)) & mask; ; at = (at + 1) & mask) {
      Wiring wiring = slots[at];
      if (wiring == null
          || (wiring.holderClass == holderClass
              && wiring.need == need
              && wiring.savedKey.equals(key))) {
        return at;
      }
    }
  }

  private void grow() {
    slots = new Wiring[slots.length * 4];
    for (Wiring wiring : inOrder) {
      slots[find(wiring.holderClass, wiring.savedKey, wiring.need)] = wiring;
    }
  }
}
