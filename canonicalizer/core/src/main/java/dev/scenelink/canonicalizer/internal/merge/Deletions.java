package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.objects.Upgrades;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * The documents that one side has deleted and the other still has. An object is deleted or kept
 * together with all that went with it.
 */
final class Deletions {
  /** The keeper's documents that the other side has deleted. */
  final BitSet deleted = new BitSet();

  private final Branch keeper;
  private final Branch deleter;
  private final Disputes disputes;
  private final Snapshot file;

  /** The topmost deleted documents whose deletion the keeper disputes. */
  private final BitSet disputed = new BitSet();

  private int[] topOf = {};

  Deletions(Contest contest, Branch keeper) {
    this.keeper = keeper;
    deleter = contest.other(keeper);
    disputes = contest.disputes();
    file = keeper.file;
    for (int d = 0; d < file.count; d++) {
      if (!deleter.has(file.id(d)) && keeper.inBase(d) != NONE && !hasOnlyLostItsRows(d)) {
        deleted.set(d);
      }
    }
    if (!deleted.isEmpty()) {
      findTops();
      findDisputes();
    }
  }

  private boolean hasOnlyLostItsRows(int document) {
    return KeyedList.linkScript(file, document) != null
        && deleter.has(file.tree().parentId(document));
  }

  private void findTops() {
    topOf = new int[file.count];
    for (int d : file.tree().topDown) {
      int parent = file.tree().parent(d);
      topOf[d] = deleted.get(parent) ? topOf[parent] : d;
    }
  }

  private void findDisputes() {
    List<Integer> upgraded = new ArrayList<>();
    for (int d : deleted.stream().toArray()) {
      if (keeper.doubtful.contains(file.id(d))) {
        dispute(d, d, "renumbered the file, and it is not certain which is");
      } else if (keeper.changed.get(d)) {
        Value before = keeper.base.body(keeper.inBase(d));
        Value now = file.body(d);
        if (file.format() == 0 ? !Upgrades.explain(before, now) : !Value.same(before, now)) {
          dispute(d, d, "changed");
        } else if (!Value.same(Upgrades.withoutRootOrder(before), Upgrades.withoutRootOrder(now))) {
          upgraded.add(d);
        }
      }
    }
    for (int d : keeper.changed.stream().toArray()) {
      for (int target : keeper.newTargets(d)) {
        if (deleted.get(target)) {
          dispute(target, d, "refers to it from");
        }
      }
    }
    for (int d : upgraded) {
      if (!disputed.get(topOf[d])) {
        disputes.note(
            file,
            d,
            deleter.name
                + " deleted it, so what the editor upgraded in "
                + keeper.name
                + " is dropped");
      }
    }
    deleted.stream().filter(d -> disputed.get(topOf[d])).forEach(d -> disputes.explain(file.id(d)));
  }

  private void dispute(int document, int cause, String deed) {
    int top = topOf[document];
    if (!disputed.get(top)) {
      disputed.set(top);
      boolean itself =
          cause == top
              || (file.documents.isGameObject(cause) && file.tree().objectOf(cause) == top);
      String what = itself ? "it" : disputes.names(file).describe(cause);
      disputes.add(
          file,
          top,
          "",
          deleter.name + " deleted it, but " + keeper.name + " " + deed + " " + what);
    }
  }

  /** Returns the deleted documents that stay if the keeper wins, with all that they refer to. */
  BitSet restored() {
    BitSet restored = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(disputed.stream().boxed().toList());
    while (!waiting.isEmpty()) {
      int d = waiting.pop();
      if (deleted.get(d) && !restored.get(d)) {
        restored.set(d);
        disputes.explain(file.id(d));
        waiting.add(topOf[d]);
        Arrays.stream(file.tree().children(d)).forEach(waiting::add);
        Arrays.stream(file.targets(d)).forEach(waiting::add);
      }
    }
    return restored;
  }
}
