package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.ItemPairs;
import dev.scenelink.canonicalizer.internal.merge.ListEdits.Versions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lists that have equal lengths in every version may run parallel, as the keys and the values of a
 * dictionary do. They merge only if that keeps them in step.
 */
final class ParallelLists {
  private final Contest contest;
  private final List<Versions> family;

  private ParallelLists(Contest contest, List<Versions> family) {
    this.contest = contest;
    this.family = family;
  }

  /** Reports a dispute and returns true, unless the lists stay in step. */
  static boolean dispute(Contest contest, List<Versions> family) {
    ParallelLists lists = new ParallelLists(contest, family);
    return family.size() > 1
        && !family.stream().allMatch(Versions::sidesAgree)
        && (contest.sides().stream().anyMatch(lists::disputeShifts) || lists.disputeLengths());
  }

  private boolean disputeShifts(Branch mover) {
    boolean wins = mover == contest.winner();
    List<Versions> shifted = family.stream().filter(list -> list.of(wins).shifts()).toList();
    boolean inStep =
        shifted.stream().allMatch(list -> inStep(list.of(wins), shifted.get(0).of(wins)));
    for (Versions list : family) {
      Versions leader =
          shifted.stream().filter(each -> !each.equals(list)).findFirst().orElse(null);
      if (leader != null && !canFollow(list, leader, wins, inStep)) {
        list.dispute(
            contest,
            contest.other(mover).name
                + " changed it, but "
                + mover.name
                + " shifted the items of "
                + leader.field().name()
                + ", which may run parallel to it");
        return true;
      }
    }
    return false;
  }

  /** Lists that are reshaped together must all merge, and to one length, or else none of them. */
  private boolean disputeLengths() {
    if (family.stream().noneMatch(list -> list.won().reshapes() || list.lost().reshapes())) {
      return false;
    }
    int[] lengths =
        family.stream().mapToInt(list -> list.mergedLength(contest)).distinct().toArray();
    if (lengths.length == 1 && lengths[0] != NONE) {
      return false;
    }
    family
        .get(0)
        .dispute(
            contest,
            "both sides changed it or "
                + family.get(1).field().name()
                + ", which may run parallel, and the two would no longer match");
    return true;
  }

  private static boolean inStep(ItemPairs one, ItemPairs other) {
    return IntStream.range(0, one.old.size()).allMatch(i -> one.newOf(i) == other.newOf(i));
  }

  /** Whether the other side's changes to a list still meet the same items of the leading list. */
  private static boolean canFollow(
      Versions list, Versions leading, boolean moverWins, boolean allInStep) {
    ItemPairs editor = list.of(!moverWins);
    ItemPairs mover = list.of(moverWins);
    ItemPairs leader = leading.of(moverWins);
    int[] touched =
        IntStream.range(0, editor.old.size())
            .filter(i -> editor.isChanged(i) || editor.isMoved(i))
            .toArray();
    if ((touched.length > 0 || editor.appends())
        && !(allInStep && inStep(editor, leading.of(!moverWins)))) {
      return false;
    }
    boolean placesItems =
        editor.shifts() || (editor.appends() && (mover.appends() || leader.appends()));
    if (placesItems && !(allInStep && inStep(mover, leader))) {
      return false;
    }
    return Arrays.stream(touched)
        .allMatch(
            i ->
                mover.newOf(i) == leader.newOf(i)
                    && (mover.newOf(i) == NONE) == (editor.newOf(i) == NONE)
                    && !mover.isDoubtful(i)
                    && !leader.isDoubtful(i)
                    && !leader.isReplaced(i));
  }
}
