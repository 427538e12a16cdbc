package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.OrderedSets;
import dev.scenelink.canonicalizer.internal.objects.RootOrder;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Recomputes {@code m_RootOrder} among the siblings whose order neither side alone explains. */
final class SiblingOrder {
  private final Contest contest;
  private final Snapshot file;
  private final Map<Integer, Value> edits = new HashMap<>();

  private SiblingOrder(Contest contest, Snapshot file) {
    this.contest = contest;
    this.file = file;
  }

  /** Merges a root order with no dispute, since it is recomputed where both sides changed it. */
  static @Nullable Value provisional(
      Contest contest, @Nullable Value base, @Nullable Value won, @Nullable Value lost) {
    if (Value.sameBytes(base, won) || Value.sameBytes(base, lost)) {
      return Value.sameBytes(base, won) ? lost : won;
    }
    return won == null || lost == null ? null : contest.first(won, lost);
  }

  static Snapshot recompute(Contest contest, Snapshot merged) {
    Set<Long> ofWinner = rearrangedParents(contest.winner());
    Set<Long> ofLoser = rearrangedParents(contest.loser());
    SiblingOrder order = new SiblingOrder(contest, merged);
    Set<Long> parents = new TreeSet<>(ofWinner);
    parents.addAll(ofLoser);
    for (long parent : parents) {
      Branch side = ofWinner.contains(parent) ? contest.winner() : contest.loser();
      if ((ofWinner.contains(parent) && ofLoser.contains(parent))
          || !sameChildren(merged, side.file, parent)) {
        order.renumberChildren(parent);
      }
    }
    return merged.edited(order.edits);
  }

  /** An object that one side moved here may have a number that the other gave it elsewhere. */
  private static boolean sameChildren(Snapshot merged, Snapshot side, long parent) {
    long[] children = siblings(merged, parent);
    return Arrays.equals(children, siblings(side, parent))
        && Arrays.stream(children).allMatch(id -> orderOf(merged, id) == orderOf(side, id));
  }

  private static long orderOf(Snapshot file, long id) {
    return RootOrder.of(file.documents, file.find(id));
  }

  private static Set<Long> rearrangedParents(Branch side) {
    Set<Long> parents = new HashSet<>();
    Snapshot base = side.base;
    Snapshot file = side.file;
    for (int d : side.changed.stream().filter(file::isObject).toArray()) {
      int old = side.inBase(d);
      long order = RootOrder.of(file.documents, d);
      long oldOrder = old == NONE ? RootOrder.ABSENT : RootOrder.of(base.documents, old);
      if (order != oldOrder
          || (order != RootOrder.ABSENT && parentOf(file, d) != parentOf(base, old))) {
        parents.add(parentOf(file, d));
        parents.add(old == NONE ? parentOf(file, d) : parentOf(base, old));
      }
    }
    for (int d = 0; d < base.count; d++) {
      if (base.isObject(d)
          && !side.has(base.id(d))
          && RootOrder.of(base.documents, d) != RootOrder.ABSENT) {
        parents.add(parentOf(base, d));
      }
    }
    return parents;
  }

  private static long parentOf(Snapshot file, int document) {
    return file.tree().parentId(document);
  }

  /** Returns the IDs of the objects that have a place under a parent, in their order. */
  private static long[] siblings(Snapshot file, long parent) {
    int d = parent == 0 ? file.count : file.find(parent);
    return d == NONE
        ? new long[0]
        : Arrays.stream(file.tree().childObjects(d))
            .filter(file.tree()::hasPlace)
            .mapToLong(file::id)
            .toArray();
  }

  private void renumberChildren(long parent) {
    long[] present = siblings(file, parent);
    int[] children = Arrays.stream(present).mapToInt(file::find).toArray();
    long[] orders =
        Arrays.stream(children).mapToLong(d -> RootOrder.of(file.documents, d)).toArray();
    long next = 0;
    if (!Arrays.stream(children).allMatch(file.tree()::isListed)) {
      children = mergedOrder(parent, present);
      // The children that a prefab gives its own object come first, and are not in this file.
      next =
          parent != 0 && file.documents.stripped[file.find(parent)]
              ? Arrays.stream(orders).min().orElse(0)
              : 0;
    }
    for (int d : children) {
      long order = RootOrder.of(file.documents, d);
      if (order != RootOrder.ABSENT && order != next) {
        edits.put(d, RootOrder.with(file.body(d), next));
      }
      next++;
    }
  }

  private int[] mergedOrder(long parent, long[] present) {
    long[] order =
        contest.order(
            siblings(contest.base(), parent),
            siblings(contest.winner().file, parent),
            siblings(contest.loser().file, parent),
            () ->
                contest
                    .disputes()
                    .add(
                        file,
                        file.find(present[0]),
                        RootOrder.NAME,
                        "the two sides put it and its siblings in different orders"));
    Set<Long> wanted = Arrays.stream(present).boxed().collect(Collectors.toSet());
    return Arrays.stream(OrderedSets.weave(order, present))
        .filter(wanted::contains)
        .mapToInt(file::find)
        .toArray();
  }
}
