package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Pairs the children that no evidence has paired as well as it can. Every such pair is doubtful.
 */
final class Guesses {
  /** How far ahead a candidate is looked for, which keeps the time linear. */
  private static final int MOST_TRIED = 4;

  private final Pairs pairs;
  private final Fingerprints old;
  private final Fingerprints now;

  Guesses(Pairs pairs) {
    this.pairs = pairs;
    old = pairs.old;
    now = pairs.now;
  }

  void pairChildren(int oldParent, int newParent) {
    int[] as = old.tree.children(oldParent);
    int[] bs = now.tree.children(newParent);
    guess(as, old.whole, bs, now.whole, this::pairInOrder);
    guess(as, old.label, bs, now.label, this::pairByMajority);
    guess(as, old.label, bs, now.label, this::pairInOrder);
    guess(as, old.unnamed, bs, now.unnamed, this::pairInOrder);
    guess(as, old.kind, bs, now.kind, this::pairByMajority);
    guess(as, old.kind, bs, now.kind, (a, b) -> pairNearby(a, b, this::isRenamedAndEdited));
    if (oldParent != old.tree.root
        && old.file.documents.isGameObject(oldParent)
        && old.file.format() == 0) {
      pairNearby(pairs.unpairedOld(as), pairs.unpairedNew(bs), this::isMovedScript);
    }
  }

  /** Pairs objects that share most of their lines, whatever their names. */
  void pairSuspects(int oldParent, int newParent) {
    guess(
        old.tree.childObjects(oldParent),
        old.kind,
        now.tree.childObjects(newParent),
        now.kind,
        (as, bs) -> pairNearby(as, bs, (a, b) -> Likeness.overlap(pairs, a, b).isMostlyShared()));
  }

  private void guess(int[] as, long[] oldKeys, int[] bs, long[] newKeys, Groups.Visitor visitor) {
    Groups.forEach(pairs.unpairedOld(as), oldKeys, pairs.unpairedNew(bs), newKeys, visitor);
  }

  private void pairInOrder(int[] as, int[] bs) {
    for (int i = 0; i < Math.min(as.length, bs.length); i++) {
      pairs.add(as[i], bs[i], false);
    }
  }

  private void pairByMajority(int[] as, int[] bs) {
    Likeness votes = new Likeness(pairs, as, bs);
    boolean[] tried = new boolean[bs.length];
    for (int i = 0; i < as.length; i++) {
      int j = votes.choice[i];
      if (j != NONE && !tried[j]) {
        tried[j] = true;
        if (old.componentKinds(as[i]) == now.componentKinds(bs[j])
            && Likeness.overlap(pairs, as[i], bs[j]).isMostlyShared()) {
          pairs.add(as[i], bs[j], false);
        }
      }
    }
  }

  /** Pairs those that are alike and stand at about the same place among the candidates. */
  private void pairNearby(int[] as, int[] bs, BiPredicate<Integer, Integer> alike) {
    for (int i = 0; i < as.length; i++) {
      for (int j = Math.max(0, i - MOST_TRIED); j < Math.min(bs.length, i + MOST_TRIED + 1); j++) {
        if (pairs.newOf(as[i]) == NONE && pairs.oldOf(bs[j]) == NONE && alike.test(as[i], bs[j])) {
          pairs.add(as[i], bs[j], false);
        }
      }
    }
  }

  /**
   * Whether two objects have most of their lines in common, and the start or end of their names.
   */
  private boolean isRenamedAndEdited(int a, int b) {
    String before = nameOf(old, a);
    String after = nameOf(now, b);
    int most = Math.min(before.length(), after.length());
    int head = 0;
    while (head < most && before.charAt(head) == after.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    // Names that differ only in a number are those of different objects.
    return (head + tail) * 2 > Math.max(before.length(), after.length())
        && !before.replaceAll("\\d", "").equals(after.replaceAll("\\d", ""))
        && Likeness.overlap(pairs, a, b).isMostlyShared();
  }

  private static String nameOf(Fingerprints prints, int object) {
    int gameObject =
        prints.file.documents.isTransform(object) ? prints.tree.gameObjectOf(object) : NONE;
    return gameObject == NONE ? "" : prints.file.body(gameObject).string("m_Name");
  }

  /**
   * A script gets another GUID when it moves, say out of a DLL, but it keeps most of its fields.
   */
  private boolean isMovedScript(int a, int b) {
    Set<String> these = ownFields(old.file.body(a));
    Set<String> those = ownFields(now.file.body(b));
    int fewer = Math.min(these.size(), those.size());
    these.retainAll(those);
    return these.size() * 2 > fewer;
  }

  /** Returns the names of a script's fields after those that every script has, in lower case. */
  private static Set<String> ownFields(Value body) {
    Set<String> names = new HashSet<>();
    for (Value field : body.hasKey("MonoBehaviour") ? body.children() : List.<Value>of()) {
      if (field.hasKey("m_Script") || field.hasKey("m_EditorClassIdentifier")) {
        names.clear();
      } else {
        names.add(field.key().toLowerCase(Locale.ROOT));
      }
    }
    return names;
  }
}
