package dev.scenelink.canonicalizer.internal.merge;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.objects.RootOrder;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges a list whose items have an identity of their own. An absent list is an empty one. */
final class KeyedListMerge {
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
    if (Stream.of(base, won, lost).anyMatch(list -> list != null && !list.isList())
        || isDropped(any, base, won, lost)) {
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

  /** An older editor drops an instance's lists, and keeps what they listed. */
  private static boolean isDropped(
      Value any, @Nullable Value base, @Nullable Value won, @Nullable Value lost) {
    return (any.key().startsWith("m_Added") || any.key().startsWith("m_Removed"))
        && !Value.childrenOf(base).isEmpty()
        && (won == null || lost == null);
  }

  private List<Value> items(String listName) {
    Runnable clash =
        () -> place.field(listName).dispute("the two sides put it in different orders");
    long[] keys =
        kind == KeyedList.MEMBERS
            ? place.contest().order(base.keys, won.keys, lost.keys, clash)
            : place.contest().order(base.keys, won.keys, lost.keys);
    OverrideGroups groups =
        kind == KeyedList.OVERRIDES ? new OverrideGroups(place, keys, base, won, lost) : null;
    List<Value> items = new ArrayList<>(keys.length);
    for (long key : keys) {
      Value merged = groups != null && groups.isWinners(either(key)) ? won.get(key) : item(key);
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
