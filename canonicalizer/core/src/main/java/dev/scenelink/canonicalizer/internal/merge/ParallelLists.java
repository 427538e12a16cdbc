package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the fields of one mapping in step whose lengths have changed together, such as the keys and
 * the values of a dictionary, or a list and its count.
 */
final class ParallelLists {
  private record Lengths(int base, int won, int lost) {}

  private record Field(int index, Value won, int mergedLength) {}

  private final Map<Lengths, List<Field>> groups = new LinkedHashMap<>();

  /** Takes note of a field that will have an index among the merged fields. */
  void add(
      int index,
      @Nullable Value base,
      @Nullable Value won,
      @Nullable Value lost,
      @Nullable Value merged) {
    if (won == null
        || merged == null
        || Value.sameBytes(base, won)
        || Value.sameBytes(base, lost)) {
      return;
    }
    Lengths lengths = new Lengths(length(base), length(won), length(lost));
    if (lengths.base >= 0 && lengths.won >= 0 && lengths.lost >= 0) {
      groups
          .computeIfAbsent(lengths, unused -> new ArrayList<>())
          .add(new Field(index, won, length(merged)));
    }
  }

  void keepInStep(Place place, List<Value> fields) {
    for (List<Field> group : groups.values()) {
      if (group.stream().mapToInt(Field::mergedLength).distinct().count() > 1) {
        for (Field field : group) {
          fields.set(field.index, field.won);
          place
              .field(field.won.key())
              .dispute(
                  "both sides changed its length, which would no longer match its neighbour's");
        }
      }
    }
  }

  private static int length(@Nullable Value value) {
    if (value == null || value.isMapping()) {
      return -1;
    }
    if (value.isList()) {
      return value.children().size();
    }
    return value.string().matches("\\d{1,9}") ? Integer.parseInt(value.string()) : -1;
  }
}
