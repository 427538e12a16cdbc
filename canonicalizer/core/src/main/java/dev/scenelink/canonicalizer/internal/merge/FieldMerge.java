package dev.scenelink.canonicalizer.internal.merge;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.RootOrder;
import dev.scenelink.canonicalizer.internal.objects.Tilemap;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges the three versions of one document, field by field. Null stands for an absent field. */
final class FieldMerge {
  private final Contest contest;
  private final Value body;

  /** The merged fields that make up the cells, if the document is a tilemap. */
  private final @Nullable Entries cells;

  private FieldMerge(Contest contest, Value body, @Nullable Entries cells) {
    this.cells = cells;
    this.contest = contest;
    this.body = body;
  }

  static Value of(Contest contest, long id, @Nullable Value base, Value won, Value lost) {
    Place place = new Place(contest, id, "", null);
    if (won.keyHash() != lost.keyHash()) {
      place.dispute("the two sides have documents of different types under one ID");
      return won;
    }
    Entries cells =
        Tilemap.is(won) ? new Entries(TileMerge.of(place, base, won, lost), Value::keyHash) : null;
    return requireNonNull(new FieldMerge(contest, won, cells).merge(place, base, won, lost));
  }

  private @Nullable Value merge(
      Place place, @Nullable Value base, @Nullable Value won, @Nullable Value lost) {
    if (Value.sameBytes(base, won) || Value.sameBytes(won, lost)) {
      return lost;
    }
    if (Value.sameBytes(base, lost)) {
      return won;
    }
    if (won != null && lost != null && hasFields(won) && hasFields(lost)) {
      if (base == null || hasFields(base)) {
        return mergeFields(place, base, won, lost);
      }
    }
    if (base != null && won != null && lost != null && !Value.same(won, lost)) {
      if (base.isList() && won.isList() && lost.isList()) {
        return new ListMerge(place, this::merge, base, won, lost).merge();
      }
    }
    return choose(place, base, won, lost);
  }

  private static boolean hasFields(Value value) {
    return value.isMapping() && !value.isIndivisible() && !isTable(value);
  }

  /**
   * Whether the fields are really a list or a grid: the keys of a gradient, the numbers of a
   * matrix, or the objects that Unity before 2021 numbered for {@code SerializeReference}.
   */
  private static boolean isTable(Value mapping) {
    return mapping.field("m_NumColorKeys") != null
        || mapping.field("e33") != null
        || (mapping.hasKey("references") && mapping.field("00000000") != null);
  }

  /** Merges a value that changes only as a whole. */
  static @Nullable Value choose(
      Place place, @Nullable Value base, @Nullable Value won, @Nullable Value lost) {
    if (Value.same(won, lost)) {
      return place.contest().firstIfAny(won, lost);
    }
    if (Value.same(base, won) || Value.same(base, lost)) {
      return Value.same(base, won) ? lost : won;
    }
    boolean wonIsNoise = Noise.sameButForRounding(base, won);
    boolean lostIsNoise = Noise.sameButForRounding(base, lost);
    if (wonIsNoise != lostIsNoise) {
      return wonIsNoise ? lost : won;
    }
    if (wonIsNoise || Noise.sameButForRounding(won, lost)) {
      return place.contest().firstIfAny(won, lost);
    }
    place.dispute(base, won, lost);
    return won;
  }

  private Value mergeFields(Place place, @Nullable Value base, Value won, Value lost) {
    Entries before = Entries.fieldsOf(base);
    Entries these = Entries.fieldsOf(won);
    Entries those = Entries.fieldsOf(lost);
    boolean top = place.field().isEmpty();
    List<Value> fields = new ArrayList<>();
    for (long key : contest.order(before.keys, these.keys, those.keys)) {
      Value b = before.get(key);
      Value w = these.get(key);
      Value l = those.get(key);
      Value any = requireNonNull(w == null ? l : w);
      KeyedList list = top ? KeyedList.of(body, any) : null;
      Value merged;
      if (top && cells != null && TileMerge.covers(any)) {
        merged = cells.get(key);
      } else if (list != null && !Value.sameBytes(b, w) && !Value.sameBytes(b, l)) {
        merged = KeyedListMerge.of(place, list, b, w, l);
      } else if (top && any.hasKey(RootOrder.NAME) && body.key().endsWith("Transform")) {
        merged = SiblingOrder.provisional(contest, b, w, l);
      } else if (top
          && w != null
          && l != null
          && any.hasKey("m_Modification")
          && !body.hasKey("MonoBehaviour")) {
        // Its fields count as the instance's own.
        merged = merge(place, b, w, RemovedParts.settle(place, b, w, l));
      } else {
        merged = merge(place.field(any.key()), b, w, l);
      }
      if (merged != null) {
        fields.add(merged);
      }
    }
    // The template gives the comments between the key and the first field.
    return contest.first(won, lost).withChildren(fields);
  }
}
