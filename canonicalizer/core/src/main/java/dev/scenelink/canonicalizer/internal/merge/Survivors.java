package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.ObjectTree;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;

/**
 * Decides which documents the merged file has, and takes back those changes of the loser's that
 * cannot stand beside the winner's.
 */
final class Survivors {
  /** The two sides, without the changes that have been taken back. */
  final Contest contest;

  /** The IDs that a side has and the merged file has not. */
  final Set<Long> gone = new HashSet<>();

  private final Branch loser;
  private final Snapshot lost;
  private final BitSet dropped = new BitSet();
  private final Map<Integer, Value> edits = new HashMap<>();

  Survivors(Contest given) {
    Branch winner = given.winner();
    loser = given.loser();
    lost = loser.file;
    Deletions byLoser = new Deletions(given, winner);
    byLoser.deleted.andNot(byLoser.restored());
    byLoser.deleted.stream().forEach(d -> gone.add(winner.file.id(d)));
    BitSet deletedByWinner = new Deletions(given, loser).deleted;
    deletedByWinner.stream().forEach(d -> gone.add(lost.id(d)));

    Twins twins = new Twins(given);
    dropped.or(twins.dropped);
    disputeGuesses(given, winner);
    BitSet misplaced = disputeGuesses(given, loser);
    if (!given.disputes().conflicts.isEmpty()) {
      dropAdditionsBelow(deletedByWinner, winner.doubtful, twins.replacements);
      misplaced.stream().forEach(d -> edits.put(d, loser.base.body(loser.inBase(d))));
      withdrawReferences(winner.doubtful, twins.replacements);
      dropped.stream().forEach(d -> given.disputes().explain(lost.id(d)));
      edits.keySet().forEach(d -> given.disputes().explain(lost.id(d)));
    }
    contest = given.withLoser(loser.with(loser.base, lost.edited(edits, dropped)));
  }

  /**
   * Disputes an editor's changes to what the other side has matched by a guess, and returns them.
   */
  private static BitSet disputeGuesses(Contest contest, Branch editor) {
    Branch other = contest.other(editor);
    Snapshot file = editor.file;
    BitSet misplaced = new BitSet();
    String doubt =
        ", but "
            + other.name
            + " renumbered the file, and it is not certain which object that is there";
    for (int d : other.doubtful.isEmpty() ? new int[0] : editor.changed.stream().toArray()) {
      if (Value.same(file.body(d), other.file.bodyOf(file.id(d)))) {
        continue;
      }
      if (other.doubtful.contains(file.id(d))) {
        if (!Value.same(file.body(d), editor.base.bodyOf(file.id(d)))) {
          misplaced.set(d);
          contest.disputes().add(file, d, "", editor.name + " changed it" + doubt);
        }
        continue;
      }
      for (int target : editor.newTargets(d)) {
        if (other.doubtful.contains(file.id(target)) && target != file.tree().parent(d)) {
          String name = contest.disputes().names(file).describe(target);
          contest.disputes().add(file, d, "", editor.name + " made it refer to " + name + doubt);
        }
      }
    }
    return misplaced;
  }

  private void dropAdditionsBelow(BitSet deleted, Set<Long> doubtful, Map<Long, Long> twins) {
    ObjectTree tree = lost.tree();
    for (int d : tree.topDown) {
      int parent = tree.parent(d);
      if (parent == tree.root || loser.inBase(d) != NONE) {
        continue;
      }
      // What hangs on a stripped document can hang on its twin just as well.
      boolean moves =
          lost.documents.stripped[parent]
              && twins.containsKey(lost.id(parent))
              && !dropped.get(tree.parent(parent));
      if (deleted.get(parent)
          || doubtful.contains(lost.id(parent))
          || (dropped.get(parent) && !moves)) {
        dropped.set(d);
      }
    }
  }

  private void withdrawReferences(Set<Long> doubtful, Map<Long, Long> twins) {
    LongPredicate isGone =
        id ->
            gone.contains(id)
                || doubtful.contains(id)
                || (loser.has(id) && dropped.get(lost.find(id)));
    for (int d : loser.changed.stream().toArray()) {
      if (!edits.containsKey(d)
          && Arrays.stream(loser.newTargets(d)).anyMatch(t -> isGone.test(lost.id(t)))) {
        edits.put(d, Withdrawal.of(lost.body(d), loser.base.bodyOf(lost.id(d)), isGone, twins));
      }
    }
  }
}
