package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;

/** Pairs the children of two paired documents. */
final class Siblings {

  private final Pairs pairs;
  private final Fingerprints old;
  private final Fingerprints now;

  Siblings(Pairs pairs) {
    this.pairs = pairs;
    old = pairs.old;
    now = pairs.now;
  }

  /** Makes the pairs that names, content or places show. */
  void pairByEvidence(int oldParent, int newParent) {
    if (old.tree.childCount(oldParent) == 0 || pairIfInPlace(oldParent, newParent)) {
      return;
    }
    int[] as = old.tree.children(oldParent);
    int[] bs = now.tree.children(newParent);
    Groups.forEach(as, old.label, bs, now.label, this::pairNamesakes);
    // An object whose values turn up under another name may have swapped names with a sibling.
    Groups.forEach(as, old.unnamed, bs, now.unnamed, this::pairRenamed);
  }

  /** The usual case: each child has the same content as before, or only a name that is new. */
  private boolean pairIfInPlace(int oldParent, int newParent) {
    int count = old.tree.childCount(oldParent);
    if (count != now.tree.childCount(newParent)) {
      return false;
    }
    LongIntMap oldLabels = null;
    for (int i = 0; i < count; i++) {
      int a = old.tree.child(oldParent, i);
      int b = now.tree.child(newParent, i);
      if (count > 1 && !(old.tree.hasPlace(a) && now.tree.hasPlace(b))) {
        return false;
      }
      if (old.label[a] != now.label[b] && old.unnamed[a] == now.unnamed[b]) {
        oldLabels = oldLabels == null ? setOf(old.tree.children(oldParent), old.label) : oldLabels;
        if (oldLabels.get(now.label[b]) != LongIntMap.ABSENT) {
          return false;
        }
      } else if (old.linked[a] != now.linked[b]) {
        return false;
      }
    }
    for (int i = 0; i < count; i++) {
      pairs.add(old.tree.child(oldParent, i), now.tree.child(newParent, i), true);
    }
    return true;
  }

  private void pairNamesakes(int[] as, int[] bs) {
    if (as.length == 1 && bs.length == 1) {
      pairs.add(as[0], bs[0], true);
      return;
    }
    Groups.forEach(as, old.linked, bs, now.linked, this::pairIfAlone);
    Groups.forEach(
        pairs.unpairedOld(as), old.whole, pairs.unpairedNew(bs), now.whole, this::pairIfAlone);
    int left = Math.min(pairs.unpairedOld(as).length, pairs.unpairedNew(bs).length);
    if (left == 0 || !old.tree.hasPlace(as[0]) || !now.tree.hasPlace(bs[0])) {
      return;
    }
    doubtIfEditsExplainAsMuch(as, bs, left);
    pairByVotes(as, bs);
    LongIntMap oldContents = setOf(as, old.whole);
    forEachGap(as, bs, (gapA, gapB) -> pairInPlace(gapA, gapB, oldContents));
  }

  private void pairIfAlone(int[] as, int[] bs) {
    if (as.length == 1 && bs.length == 1) {
      pairs.add(as[0], bs[0], true);
    }
  }

  /** Values of 1 and 2 that become 2 and 3 may be two edits, or a deletion and an addition. */
  private void doubtIfEditsExplainAsMuch(int[] as, int[] bs, int left) {
    int displaced = 0;
    for (int i = 0; as.length == bs.length && i < as.length; i++) {
      displaced += isDisplaced(as[i], bs[i]) ? 1 : 0;
    }
    for (int i = 0; displaced > 0 && displaced <= left && i < as.length; i++) {
      if (isDisplaced(as[i], bs[i])) {
        pairs.doubt(as[i]);
      }
    }
  }

  private boolean isDisplaced(int a, int inItsPlace) {
    return pairs.newOf(a) != NONE && pairs.newOf(a) != inItsPlace;
  }

  /** A vote is certain only for two that stand between the same neighbours. */
  private void pairByVotes(int[] as, int[] bs) {
    if (as.length == bs.length && differAtMostOnce(as, bs)) {
      return;
    }
    int[] oldGap = oldGaps(as);
    int[] newGap = newGaps(bs);
    Likeness votes = new Likeness(pairs, as, bs);
    int last = NONE;
    for (int i = 0; i < as.length; i++) {
      int j = votes.choice[i];
      if (votes.unanimous[i]) {
        pairs.add(as[i], bs[j], oldGap[i] == newGap[j] && j > last);
        if (j < last) {
          pairs.doubt(pairs.oldOf(bs[last]));
        }
        last = Math.max(last, j);
      }
    }
  }

  /** Spares a crowd the votes when one line of one of them was edited. */
  private boolean differAtMostOnce(int[] as, int[] bs) {
    int edited = NONE;
    for (int i = 0; i < as.length; i++) {
      if (old.whole[as[i]] != now.whole[bs[i]]) {
        if (edited != NONE) {
          return false;
        }
        edited = i;
      }
    }
    return edited == NONE || isSlightlyEdited(as[edited], bs[edited]);
  }

  private boolean isSlightlyEdited(int a, int b) {
    return old.unnamed[a] == now.unnamed[b] || Likeness.overlap(pairs, a, b).different() <= 1;
  }

  /** Pairs the namesakes between two neighbours in their order, if there are as many as before. */
  private void pairInPlace(int[] as, int[] bs, LongIntMap oldContents) {
    if (as.length != bs.length) {
      return;
    }
    boolean shifted = false;
    for (int i = 0; i < as.length; i++) {
      long content = now.whole[bs[i]];
      shifted |= content != old.whole[as[i]] && oldContents.get(content) != LongIntMap.ABSENT;
    }
    for (int i = 0; i < as.length; i++) {
      pairs.add(as[i], bs[i], !shifted && isSlightlyEdited(as[i], bs[i]));
    }
  }

  private void pairRenamed(int[] as, int[] bs) {
    if (as.length > 1 || bs.length > 1 || pairs.newOf(as[0]) == bs[0]) {
      return;
    }
    int a = as[0];
    int rival = pairs.oldOf(bs[0]);
    if (pairs.newOf(a) == NONE && rival == NONE) {
      pairs.add(a, bs[0], true);
    } else if (old.label[a] != now.label[bs[0]]) {
      pairs.doubt(a);
      pairs.doubt(rival == NONE ? a : rival);
    }
  }

  /** Visits the unpaired documents that follow the same paired one in both versions. */
  private void forEachGap(int[] as, int[] bs, Groups.Visitor visitor) {
    LongIntMap oldGap = byDocument(as, oldGaps(as));
    LongIntMap newGap = byDocument(bs, newGaps(bs));
    Groups.forEach(pairs.unpairedOld(as), oldGap::get, pairs.unpairedNew(bs), newGap::get, visitor);
  }

  /** For each document, the last paired one before it, or the root. */
  private int[] oldGaps(int[] as) {
    int[] gaps = new int[as.length];
    for (int i = 0, gap = old.tree.root; i < as.length; i++) {
      gaps[i] = gap;
      gap = pairs.newOf(as[i]) == NONE ? gap : as[i];
    }
    return gaps;
  }

  private int[] newGaps(int[] bs) {
    int[] gaps = new int[bs.length];
    for (int i = 0, gap = old.tree.root; i < bs.length; i++) {
      gaps[i] = gap;
      gap = pairs.oldOf(bs[i]) == NONE ? gap : pairs.oldOf(bs[i]);
    }
    return gaps;
  }

  private static LongIntMap byDocument(int[] documents, int[] values) {
    LongIntMap map = new LongIntMap(documents.length);
    for (int i = 0; i < documents.length; i++) {
      map.put(documents[i], values[i]);
    }
    return map;
  }

  private static LongIntMap setOf(int[] documents, long[] keys) {
    LongIntMap set = new LongIntMap(16);
    for (int d : documents) {
      set.put(keys[d], d);
    }
    return set;
  }
}
