package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/** Hands out one unbound {@link Wiring} for each class, key and scene, while a table is filled. */
final class Wirings {
  private @Nullable Wiring[] slots = new Wiring[32];
  private int size;

  Wiring of(Class<?> holderClass, String key, Need need) {
    int at = find(holderClass, key, need);
    Wiring wiring = slots[at];
    if (wiring == null) {
      wiring = new Wiring(holderClass, key, need);
      slots[at] = wiring;
      if (++size > slots.length / 4) {
        grow();
      }
    }
    return wiring;
  }

  private int find(Class<?> holderClass, String key, Need need) {
    int hash = (holderClass.hashCode() + key.hashCode() + need.hashCode()) * 0x9e3779b9;
    int mask = slots.length - 1;
    for (int at = (hash ^ (hash >>> 16)) & mask; ; at = (at + 1) & mask) {
      Wiring wiring = slots[at];
      if (wiring == null
          || (wiring.holderClass == holderClass
              && wiring.need == need
              && wiring.key().equals(key))) {
        return at;
      }
    }
  }

  private void grow() {
    @Nullable Wiring[] old = slots;
    slots = new Wiring[old.length * 4];
    for (Wiring wiring : old) {
      if (wiring != null) {
        slots[find(wiring.holderClass, wiring.key(), wiring.need)] = wiring;
      }
    }
  }
}
