package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;
import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.match.ItemPairs;
import dev.scenelink.canonicalizer.internal.match.OrderedSets;
import dev.scenelink.canonicalizer.internal.objects.Indices;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Merges an ordinary list. An edit follows its item, and a new item stays between its neighbours.
 * Where either would take a guess, the list is disputed as a whole.
 */
final class ListMerge {
  /** Merges the three versions of one item. */
  interface ItemMerge {
    @Nullable Value merge(
        Place place, @Nullable Value base, @Nullable Value won, @Nullable Value lost);
  }

  /**
   * The items that only one side has between two that both have, and those of them that are new.
   */
  private record Run(List<Value> items, List<Value> added) {
    static final Run EMPTY = new Run(List.of(), List.of());
  }

  private final Place place;
  private final ItemMerge itemMerge;
  private final Value base;
  private final Value won;
  private final Value lost;
  private final ItemPairs ofWinner;
  private final ItemPairs ofLoser;

  /** The base's items that the loser removed and the winner edited, and which therefore stay. */
  private final BitSet restored = new BitSet();

  private final List<Value> merged = new ArrayList<>();
  private final List<Value> added = new ArrayList<>();

  ListMerge(Place place, ItemMerge itemMerge, Value base, Value won, Value lost) {
    this.place = place;
    this.itemMerge = itemMerge;
    this.base = base;
    this.won = won;
    this.lost = lost;
    ofWinner = new ItemPairs(base.children(), won.children());
    ofLoser = new ItemPairs(base.children(), lost.children());
  }

  Value merge() {
    String obstacle = tryMerge();
    if (obstacle != null) {
      place.dispute(obstacle);
      return won;
    }
    return place.contest().first(won, lost).withChildren(merged);
  }

  /** Returns null, or why the list cannot be merged. */
  private @Nullable String tryMerge() {
    if (Indices.isSlots(won.key())
        && (ofWinner.shifts() || ofLoser.shifts() || (ofWinner.appends() && ofLoser.appends()))) {
      return "both sides changed it, and its items would not keep their slots";
    }
    for (int i = 0; i < base.children().size(); i++) {
      if (isUncertain(i, ofWinner, ofLoser) || isUncertain(i, ofLoser, ofWinner)) {
        return "both sides changed it, and it is not certain what became of item " + i;
      }
    }
    long[] these = keptIn(ofWinner);
    long[] those = keptIn(ofLoser);
    long[] before = Arrays.stream(these).sorted().toArray();
    if (OrderedSets.disagree(before, these, those)) {
      return "the two sides put it in different orders";
    }
    long[] order = Arrays.equals(before, these) ? those : these;
    disputeRemovalsOfEditedItems();
    Map<Integer, Run> winnersRuns = runsOf(ofWinner, order);
    Map<Integer, Run> losersRuns = runsOf(ofLoser, order);
    if (winnersRuns == null || losersRuns == null) {
      return "one side added an item between two that the other has parted";
    }
    for (int k = 0; k <= order.length; k++) {
      int previous = k == 0 ? NONE : (int) order[k - 1];
      mergeRuns(
          previous,
          k == order.length,
          winnersRuns.getOrDefault(previous, Run.EMPTY),
          losersRuns.getOrDefault(previous, Run.EMPTY));
      if (k < order.length) {
        merged.add(mergeItem((int) order[k]));
      }
    }
    if (repeatsAnAddition()) {
      return "both sides added the same item, in different places";
    }
    if (isInOrderOfTime(won.children())
        && isInOrderOfTime(lost.children())
        && !isInOrderOfTime(merged)) {
      return "with both sides' changes its keys would not be in order of time";
    }
    return null;
  }

  /** Whether the other side touched an item of which one side leaves it unclear what became. */
  private static boolean isUncertain(int i, ItemPairs one, ItemPairs other) {
    if (one.isDoubtful(i)) {
      boolean alike =
          one.newOf(i) == other.newOf(i) && Value.same(itemOf(one, i), itemOf(other, i));
      return (other.isChanged(i) || other.isMoved(i)) && !(alike && one.newOf(i) != NONE);
    }
    return one.newOf(i) == NONE && other.isMoved(i);
  }

  private static @Nullable Value itemOf(ItemPairs side, int i) {
    return side.newOf(i) == NONE ? null : side.now.get(side.newOf(i));
  }

  private boolean isKept(int i) {
    return i != NONE && ofWinner.newOf(i) != NONE && ofLoser.newOf(i) != NONE;
  }

  /** Returns the base's indices of the items that both sides still have, in one side's order. */
  private long[] keptIn(ItemPairs side) {
    return IntStream.range(0, side.now.size())
        .map(side::oldOf)
        .filter(this::isKept)
        .asLongStream()
        .toArray();
  }

  private void disputeRemovalsOfEditedItems() {
    for (int i = 0; i < base.children().size(); i++) {
      Value b = base.children().get(i);
      Value w = itemOf(ofWinner, i);
      Value l = itemOf(ofLoser, i);
      if ((w == null) != (l == null) && !Noise.sameButForRounding(b, w == null ? l : w)) {
        place.item(i).dispute(b, w, l);
        restored.set(i, w != null);
      }
    }
  }

  /**
   * Returns a side's runs by the kept item that each follows in the merged order, or null if one
   * has no place there.
   */
  private @Nullable Map<Integer, Run> runsOf(ItemPairs side, long[] order) {
    Map<Integer, Integer> preceding = new HashMap<>();
    for (int k = 0; k <= order.length; k++) {
      preceding.put(k == order.length ? NONE : (int) order[k], k == 0 ? NONE : (int) order[k - 1]);
    }
    Map<Integer, Run> runs = new HashMap<>();
    Run run = new Run(new ArrayList<>(), new ArrayList<>());
    int previous = NONE;
    for (int j = 0; j <= side.now.size(); j++) {
      int i = j == side.now.size() ? NONE : side.oldOf(j);
      if (j < side.now.size() && !isKept(i)) {
        if (i == NONE) {
          run.added.add(side.now.get(j));
        }
        if (i == NONE || restored.get(i)) {
          run.items.add(side.now.get(j));
        }
        continue;
      }
      if (!run.items.isEmpty()) {
        // What was first stays first, and what was last stays last.
        int after = previous == NONE ? NONE : requireNonNull(preceding.get(i));
        if (i != NONE && after != previous) {
          return null;
        }
        runs.put(after, run);
        run = new Run(new ArrayList<>(), new ArrayList<>());
      }
      previous = i;
    }
    return runs;
  }

  private void mergeRuns(int previous, boolean atEnd, Run these, Run those) {
    Contest contest = place.contest();
    int start = merged.size();
    if (these.added.isEmpty() || those.added.isEmpty()) {
      merged.addAll(these.items);
      merged.addAll(those.items);
    } else if (Arrays.equals(Value.hashes(these.items), Value.hashes(those.items))) {
      merged.addAll(contest.first(these, those).items);
    } else if (atEnd && areUnrelated(these.added, those.added)) {
      merged.addAll(contest.first(these, those).items);
      merged.addAll(contest.first(those, these).items);
    } else {
      place
          .item(previous + 1)
          .dispute(null, won.withChildren(these.added), lost.withChildren(those.added));
      merged.addAll(these.items);
    }
    added.addAll(merged.subList(start, merged.size()));
  }

  private Value mergeItem(int i) {
    Value b = base.children().get(i);
    Value w = itemOf(ofWinner, i);
    Value l = itemOf(ofLoser, i);
    return requireNonNull(
        ofWinner.isReplaced(i) || ofLoser.isReplaced(i)
            ? FieldMerge.choose(place.item(i), b, w, l)
            : itemMerge.merge(place.item(i), b, w, l));
  }

  /** Whether two runs of appended items can follow each other, with nothing said twice. */
  private static boolean areUnrelated(List<Value> these, List<Value> those) {
    Set<Long> keys = new HashSet<>();
    these.forEach(item -> keys.add(keyOf(item)));
    // The keys of two curves make no curve.
    return those.stream()
        .noneMatch(item -> keys.contains(keyOf(item)) || item.field("time") != null);
  }

  /** An item's first field is usually its name or key, and a material's property is its own. */
  private static long keyOf(Value item) {
    if (item.isIndivisible() || item.isList()) {
      return item.hash();
    }
    for (Value field : item.children()) {
      if (!field.hasKey("serializedVersion")) {
        boolean property = field.key().startsWith("_") && item.children().size() == 1;
        return field.keyHash() + (property ? 0 : field.hash());
      }
    }
    return item.hash();
  }

  /** Whether the merged list has the key of a new item more often than either side has. */
  private boolean repeatsAnAddition() {
    Map<Long, int[]> counts = new HashMap<>();
    added.forEach(item -> counts.put(keyOf(item), new int[3]));
    List<List<Value>> lists = List.of(won.children(), lost.children(), merged);
    for (int k = 0; k < lists.size() && !counts.isEmpty(); k++) {
      for (Value item : lists.get(k)) {
        int[] count = counts.get(keyOf(item));
        if (count != null) {
          count[k]++;
        }
      }
    }
    return counts.values().stream().anyMatch(n -> n[2] > Math.max(n[0], n[1]));
  }

  private static boolean isInOrderOfTime(List<Value> keys) {
    double last = Double.NEGATIVE_INFINITY;
    for (Value key : keys) {
      Value time = key.field("time");
      if (time == null || !time.isNumber() || Double.parseDouble(time.string()) < last) {
        return false;
      }
      last = Double.parseDouble(time.string());
    }
    return true;
  }
}
