package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;
import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.value.Scalars;
import java.util.Arrays;

/**
 * Pairs the documents of two versions. It works down from the roots, then looks for what has moved,
 * then follows references, and only then guesses. Each document is looked at a few times at most.
 */
public final class Matching {
  private final Pairs pairs;
  private final Fingerprints old;
  private final Fingerprints now;
  private final Siblings siblings;
  private final Guesses guesses;

  /** How many pairs have had their children paired, their references followed, and a guess. */
  private int descended;

  private int followed;
  private int guessed;

  private Matching(Fingerprints old, Fingerprints now) {
    this.old = old;
    this.now = now;
    pairs = new Pairs(old, now);
    siblings = new Siblings(pairs);
    guesses = new Guesses(pairs);
  }

  /** Pairs by content and place alone, for files whose IDs say nothing. */
  public static Pairs byContent(Fingerprints old, Fingerprints now) {
    return new Matching(old, now).matchByContent(false);
  }

  /**
   * Does as {@link #byContent}, but takes what went from a parent and what came to it for one
   * object if they are at all alike. A merge must not treat what may be an edit as a deletion.
   */
  public static Pairs byContentOrSuspicion(Fingerprints old, Fingerprints now) {
    return new Matching(old, now).matchByContent(true);
  }

  private Pairs matchByContent(boolean suspicious) {
    pairSameIds(true);
    descend();
    pairMoved(!suspicious);
    guess();
    // A guess can leave one candidate where there were several.
    pairMoved(!suspicious);
    guess();
    if (suspicious) {
      pairSuspects();
      pairMoved(true);
      pairSuspects();
    }
    return pairs;
  }

  private void pairSuspects() {
    guess();
    for (int i = 0; i < pairs.size && !isDone(); i++) {
      int a = pairs.history[i];
      if (hasUnpairedChild(a)) {
        guesses.pairSuspects(a, pairs.newOf(a));
        guess();
      }
    }
  }

  /** Pairs by ID, and then the remaining children of each pair where their content is evidence. */
  public static Pairs byIdThenContent(Fingerprints old, Fingerprints now) {
    Matching matching = new Matching(old, now);
    matching.pairSameIds(false);
    matching.descend();
    matching.followReferences();
    return matching.pairs;
  }

  private void pairSameIds(boolean onlyFixed) {
    for (int a = 0; a < old.file.count; a++) {
      int b = onlyFixed && !Snapshot.isFixed(old.file.id(a)) ? NONE : now.file.find(old.file.id(a));
      if (b != NONE && old.file.sameClass(a, now.file, b)) {
        pairs.add(a, b, true);
      }
    }
  }

  private boolean isDone() {
    return pairs.size > Math.min(old.file.count, now.file.count);
  }

  private void descend() {
    for (; descended < pairs.size && !isDone(); descended++) {
      int a = pairs.history[descended];
      siblings.pairByEvidence(a, pairs.newOf(a));
    }
  }

  private void guess() {
    for (followReferences(); guessed < pairs.size && !isDone(); followReferences()) {
      int a = pairs.history[guessed++];
      if (hasUnpairedChild(a)) {
        guesses.pairChildren(a, pairs.newOf(a));
      }
    }
  }

  private boolean hasUnpairedChild(int a) {
    for (int i = 0; i < old.tree.childCount(a); i++) {
      if (pairs.newOf(old.tree.child(a, i)) == NONE) {
        return true;
      }
    }
    return false;
  }

  /** Pairs objects under different parents that are alone with their content or their name. */
  private void pairMoved(boolean byName) {
    if (isDone()) {
      return;
    }
    int[] as = Arrays.stream(old.tree.topDown).filter(old.tree::isObject).toArray();
    int[] bs = Arrays.stream(now.tree.topDown).filter(now.tree::isObject).toArray();
    Groups.forEach(as, old.whole, bs, now.whole, (a, b) -> pairMoved(a, b, true));
    Groups.forEach(
        pairs.unpairedOld(as),
        old.whole,
        pairs.unpairedNew(bs),
        now.whole,
        (a, b) -> pairMoved(a, b, false));
    Groups.forEach(
        pairs.unpairedOld(as),
        old.label,
        pairs.unpairedNew(bs),
        now.label,
        (a, b) -> {
          if (byName
              && a.length == 1
              && b.length == 1
              && Likeness.overlap(pairs, a[0], b[0]).isMostlyShared()) {
            pairMoved(a, b, false);
          }
        });
  }

  private void pairMoved(int[] as, int[] bs, boolean aloneInFile) {
    if (as.length == 1 && bs.length == 1) {
      // If its parent is gone too, it may have been deleted, and its like added somewhere else.
      pairs.add(as[0], bs[0], aloneInFile && pairs.newOf(old.tree.parent(as[0])) != NONE);
      descend();
    }
  }

  /** Pairs what the same field of two paired documents refers to, such as an embedded mesh. */
  private void followReferences() {
    for (descend(); followed < pairs.size && !isDone(); descend()) {
      int a = pairs.history[followed++];
      if (a != old.tree.root && refersToUnpaired(a)) {
        int b = pairs.newOf(a);
        LongIntMap targets = new LongIntMap(4);
        forEachReference(now, b, (key, target) -> targets.put(key, target));
        forEachReference(old, a, (key, target) -> pairTargets(a, target, targets.get(key)));
      }
    }
  }

  private boolean refersToUnpaired(int a) {
    int[] first = old.file.documents.firstReference;
    for (int r = first[a]; r < first[a + 1]; r++) {
      int target = old.file.references.target[r];
      if (target >= 0 && pairs.newOf(target) == NONE && !old.isStructural(r)) {
        return true;
      }
    }
    return false;
  }

  private void pairTargets(int referrer, int a, int b) {
    if (b == NONE
        || pairs.newOf(a) != NONE
        || pairs.oldOf(b) != NONE
        || old.kind[a] != now.kind[b]) {
      return;
    }
    int oldObject = old.tree.objectOf(a);
    int newObject = now.tree.objectOf(b);
    if (old.tree.isObject(oldObject)) {
      // A reference tells identical objects apart, but it may also have been pointed at another.
      if (old.whole[oldObject] == now.whole[newObject]
          && pairs.newOf(old.tree.parent(oldObject)) == now.tree.parent(newObject)) {
        pairs.add(oldObject, newObject, false);
      }
    } else {
      pairs.add(a, b, old.label[a] == now.label[b] && !pairs.isDoubtful(referrer));
    }
  }

  private interface ReferenceVisitor {
    void visit(long key, int target);
  }

  /** A reference's key is the text just before it, and how often that has stood before another. */
  private static void forEachReference(
      Fingerprints prints, int document, ReferenceVisitor visitor) {
    Snapshot file = prints.file;
    LongIntMap seen = new LongIntMap(4);
    int[] first = file.documents.firstReference;
    for (int r = first[document]; r < first[document + 1]; r++) {
      if (file.references.target[r] >= 0 && !prints.isStructural(r)) {
        int end = file.references.start[r];
        int start = end;
        while (file.text[start - 1] != '\n' && (r == 0 || start > file.references.end[r - 1])) {
          start--;
        }
        long key = Scalars.addBytes(0, file.text, Bytes.skipSpaces(file.text, start), end);
        int occurrence = seen.get(key) + 1;
        seen.put(key, occurrence);
        visitor.visit(mix(key + occurrence), file.references.target[r]);
      }
    }
  }
}
