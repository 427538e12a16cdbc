package dev.scenelink.canonicalizer.internal.value;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The entries of a mapping or a list by their keys. A repeated key counts as another key. */
public final class Entries {
  public final long[] keys;

  private final List<Value> values;
  private final LongIntMap index;

  public Entries(List<Value> values, ToLongFunction<Value> keyOf) {
    this.values = values;
    keys = new long[values.size()];
    index = new LongIntMap(keys.length);
    LongIntMap repeats = new LongIntMap(0);
    for (int i = 0; i < keys.length; i++) {
      long key = keyOf.applyAsLong(values.get(i));
      if (index.get(key) != LongIntMap.ABSENT) {
        int repeat = Math.max(repeats.get(key), 0) + 1;
        repeats.put(key, repeat);
        key = mix(mix(key) + repeat);
      }
      keys[i] = key;
      index.put(key, i);
    }
  }

  /** Returns the fields of a mapping that may be absent. */
  public static Entries fieldsOf(@Nullable Value mapping) {
    return new Entries(Value.childrenOf(mapping), Value::keyHash);
  }

  public @Nullable Value get(long key) {
    int i = index.get(key);
    return i == LongIntMap.ABSENT ? null : values.get(i);
  }
}
