package dev.scenelink.canonicalizer.internal.merge;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.objects.RootOrder;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges a list whose items have an identity of their own. An absent list is an empty one. */
final class KeyedListMerge {
  private static final String SIZE = ".Array.size";

  private final Place place;
  private final KeyedList kind;
  private final Entries base;
  private final Entries won;
  private final Entries lost;

  private KeyedListMerge(Place place, KeyedList kind, Entries base, Entries won, Entries lost) {
    this.place = place;
    this.kind = kind;
    this.base = base;
    this.won = won;
    this.lost = lost;
  }

  static @Nullable Value of(
      Place document,
      KeyedList kind,
      @Nullable Value base,
      @Nullable Value won,
      @Nullable Value lost) {
    Contest contest = document.contest();
    Value any = requireNonNull(won == null ? lost : lost == null ? won : contest.first(won, lost));
    if (Stream.of(base, won, lost).anyMatch(list -> list != null && !list.isList())) {
      return FieldMerge.choose(document.field(any.key()), base, won, lost);
    }
    KeyedListMerge merge =
        new KeyedListMerge(
            document, kind, kind.itemsOf(base), kind.itemsOf(won), kind.itemsOf(lost));
    List<Value> items = merge.items(any.key());
    if (kind == KeyedList.OVERRIDES && isSorted(won) && isSorted(lost)) {
      items.sort(Comparator.comparingLong(Overrides::targetId));
    }
    return items.isEmpty() && (won == null || lost == null) ? null : any.withChildren(items);
  }

  private List<Value> items(String listName) {
    Runnable clash =
        () -> place.field(listName).dispute("the two sides put it in different orders");
    long[] keys =
        kind == KeyedList.MEMBERS
            ? place.contest().order(base.keys, won.keys, lost.keys, clash)
            : place.contest().order(base.keys, won.keys, lost.keys);
    Set<String> wholes = kind == KeyedList.OVERRIDES ? disputedWholes(keys) : Set.of();
    List<Value> items = new ArrayList<>(keys.length);
    for (long key : keys) {
      Value merged =
          !wholes.isEmpty() && wholes.contains(wholeOf(either(key))) ? won.get(key) : item(key);
      if (merged != null) {
        items.add(merged);
      }
    }
    return items;
  }

  private Value either(long key) {
    return requireNonNull(won.get(key) != null ? won.get(key) : lost.get(key));
  }

  private @Nullable Value item(long key) {
    Value b = base.get(key);
    Value w = won.get(key);
    Value l = lost.get(key);
    if (Value.sameBytes(b, w) || Value.sameBytes(b, l)) {
      return Value.sameBytes(b, w) ? l : w;
    }
    String name = kind.nameOf(either(key));
    if (kind == KeyedList.OVERRIDES && name.equals(RootOrder.NAME)) {
      return SiblingOrder.provisional(place.contest(), b, w, l);
    }
    return FieldMerge.choose(
        kind == KeyedList.OVERRIDES ? place.override(either(key), name) : place.field(name),
        b,
        w,
        l);
  }

  /**
   * Unity overrides a rotation one number at a time, and an array one index at a time. Numbers from
   * two rotations make no rotation, and an index means something else once the size has changed.
   */
  private Set<String> disputedWholes(long[] keys) {
    Map<String, Value> fragile = new LinkedHashMap<>();
    Set<String> ofWinner = new HashSet<>();
    Set<String> ofLoser = new HashSet<>();
    for (long key : keys) {
      boolean byWinner = !Noise.sameButForRounding(base.get(key), won.get(key));
      boolean byLoser = !Noise.sameButForRounding(base.get(key), lost.get(key));
      String whole = byWinner || byLoser ? wholeOf(either(key)) : "";
      if (whole.isEmpty()) {
        continue;
      }
      if (whole.endsWith("Rotation") || Overrides.path(either(key)).endsWith(SIZE)) {
        fragile.put(whole, either(key));
      }
      if (!Noise.sameButForRounding(won.get(key), lost.get(key))) {
        if (byWinner) {
          ofWinner.add(whole);
        }
        if (byLoser) {
          ofLoser.add(whole);
        }
      }
    }
    fragile.keySet().removeIf(whole -> !ofWinner.contains(whole) || !ofLoser.contains(whole));
    fragile.forEach(
        (whole, override) ->
            place
                .override(override, whole.substring(whole.indexOf(' ') + 1))
                .dispute("both sides overrode it, in different ways"));
    return fragile.keySet();
  }

  /** Returns the target and the path of the rotation or array that an override is part of. */
  private static String wholeOf(Value override) {
    String path = Overrides.path(override);
    int end = path.startsWith("m_LocalRotation.") ? path.indexOf('.') : path.indexOf(".Array.");
    return end < 0 ? "" : Overrides.target(override) + " " + path.substring(0, end);
  }

  private static boolean isSorted(@Nullable Value overrides) {
    long last = Long.MIN_VALUE;
    for (Value override : Value.childrenOf(overrides)) {
      long target = Overrides.targetId(override);
      if (target < last) {
        return false;
      }
      last = target;
    }
    return true;
  }
}
