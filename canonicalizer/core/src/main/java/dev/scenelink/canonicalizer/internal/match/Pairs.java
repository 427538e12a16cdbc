package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import java.util.Arrays;
import java.util.BitSet;

/** Which document of an old version is which of a new one, and which pairs are only likely. */
public final class Pairs {
  public final Fingerprints old;
  public final Fingerprints now;

  private final int[] newOf;
  private final int[] oldOf;
  private final BitSet doubtful = new BitSet();

  /** The old documents in the order in which they were paired. The root comes first. */
  final int[] history;

  int size;

  Pairs(Fingerprints old, Fingerprints now) {
    this.old = old;
    this.now = now;
    newOf = Ints.filled(old.file.count + 1, NONE);
    oldOf = Ints.filled(now.file.count + 1, NONE);
    history = new int[newOf.length];
    add(old.tree.root, now.tree.root, true);
  }

  /** Returns a document's partner, or {@code NONE}. The two roots are partners. */
  public int newOf(int oldDocument) {
    return newOf[oldDocument];
  }

  public int oldOf(int newDocument) {
    return oldOf[newDocument];
  }

  public boolean isDoubtful(int oldDocument) {
    return doubtful.get(oldDocument);
  }

  /** Pairs two documents, unless one of them is paired already. Doubt passes down the tree. */
  void add(int a, int b, boolean certain) {
    if (newOf[a] == NONE && oldOf[b] == NONE) {
      newOf[a] = b;
      oldOf[b] = a;
      history[size++] = a;
      if (!certain || (a != old.tree.root && doubtful.get(old.tree.parent(a)))) {
        doubt(a);
      }
    }
  }

  void doubt(int oldDocument) {
    doubtful.set(oldDocument);
  }

  int[] unpairedOld(int[] documents) {
    return unpaired(documents, newOf);
  }

  int[] unpairedNew(int[] documents) {
    return unpaired(documents, oldOf);
  }

  private static int[] unpaired(int[] documents, int[] partner) {
    int[] rest = new int[documents.length];
    int size = 0;
    for (int d : documents) {
      if (partner[d] == NONE) {
        rest[size++] = d;
      }
    }
    return size == rest.length ? rest : Arrays.copyOf(rest, size);
  }
}
