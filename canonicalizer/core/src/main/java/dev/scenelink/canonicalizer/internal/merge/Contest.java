package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.internal.match.OrderedSets;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two sides of one merge, and which of them wins its disputes.
 *
 * @param winnerFirst whose additions come first, and whose spelling is kept where both mean the
 *     same. It depends neither on which side is ours nor on which wins.
 */
record Contest(Branch winner, Branch loser, boolean winnerFirst, Disputes disputes) {
  Snapshot base() {
    return winner.base;
  }

  Branch other(Branch side) {
    return side == winner ? loser : winner;
  }

  Contest withLoser(Branch rest) {
    return new Contest(winner, rest, winnerFirst, disputes);
  }

  Branch ours() {
    return winner.isOurs() ? winner : loser;
  }

  List<Branch> sides() {
    return List.of(ours(), other(ours()));
  }

  <T> T first(T won, T lost) {
    return winnerFirst ? won : lost;
  }

  /** The same, where a side may have nothing. */
  <T> @Nullable T firstIfAny(@Nullable T won, @Nullable T lost) {
    return winnerFirst ? won : lost;
  }

  /**
   * Returns the keys of both sides in one order. Where the two orders clash, it is the winner's.
   */
  long[] order(long[] base, long[] won, long[] lost, Runnable onClash) {
    if (OrderedSets.disagree(base, won, lost)
        || (winner.isMatchedByContent && OrderedSets.replacesWhatIsReordered(base, won, lost))
        || (loser.isMatchedByContent && OrderedSets.replacesWhatIsReordered(base, lost, won))) {
      onClash.run();
      return OrderedSets.weave(won, lost);
    }
    return order(base, won, lost);
  }

  /** Returns the keys of both sides in one order, for entries whose order means nothing. */
  long[] order(long[] base, long[] won, long[] lost) {
    return OrderedSets.union(base, first(won, lost), first(lost, won));
  }
}
