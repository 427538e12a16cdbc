package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The order in which documents choose their IDs: by key, then normalised body, then place in the
 * reference graph.
 *
 * <p>That order matters only among documents that contest the same numbers. So documents are sorted
 * by the number that they want, and keys and bodies are compared only within each contest.
 */
final class ChoosingOrder {
  private final ScannedFile file;
  private final DocumentKeys keys;
  private final FreeNumbers free;
  private final int[] order;
  private int count;

  private final BitSet contested = new BitSet();

  /** The indexes in {@link #order} of documents that are tied with the one before. */
  private final BitSet tied = new BitSet();

  ChoosingOrder(ScannedFile file, DocumentKeys keys, FreeNumbers free) {
    this.file = file;
    this.keys = keys;
    this.free = free;
    order = new int[file.documents().count];
  }

  long wanted(int document) {
    return keys.hash(document) & FreeNumbers.LAST;
  }

  boolean isContested(int document) {
    return contested.get(document);
  }

  /** Appends documents that may contest numbers with each other. */
  void addByKey(BitSet documents) {
    long[] byWanted = new long[documents.cardinality()];
    for (int i = 0, d = documents.nextSetBit(0); d >= 0; d = documents.nextSetBit(d + 1)) {
      byWanted[i++] = wanted(d) << 32 | d;
    }
    Arrays.sort(byWanted);
    int first = count;
    int contest = count;
    long lastTaken = -1;
    for (long entry : byWanted) {
      long wanted = entry >>> 32;
      if (wanted > lastTaken) {
        sortContest(contest, count);
        contest = count;
      }
      lastTaken = free.firstFrom(Math.max(wanted, lastTaken + 1));
      order[count++] = (int) entry;
    }
    // A contest that runs past the last number goes on at the first, and may reach any other.
    sortContest(lastTaken > FreeNumbers.LAST ? first : contest, count);
  }

  /** Appends documents that keep their IDs. */
  void addById(BitSet documents) {
    int first = count;
    for (int d = documents.nextSetBit(0); d >= 0; d = documents.nextSetBit(d + 1)) {
      order[count++] = d;
    }
    Ints.sortByValue(order, first, count, file.documents().id);
  }

  /** Returns the order, once every document has been added. */
  int[] finish() {
    if (!tied.isEmpty()) {
      TieBreaker.reorder(file, order, tied);
    }
    return order;
  }

  private void sortContest(int from, int to) {
    if (to - from < 2) {
      return;
    }
    tied.clear(from, to);
    Ints.sort(order, from, to, keys::compare);
    int sameKey = from;
    for (int i = from; i < to; i++) {
      contested.set(order[i]);
      if (i + 1 == to || keys.compare(order[i], order[i + 1]) != 0) {
        sortByBody(sameKey, i + 1);
        sameKey = i + 1;
      }
    }
  }

  private void sortByBody(int from, int to) {
    if (to - from < 2) {
      return;
    }
    NormalisedBody normalised = new NormalisedBody(file);
    int[] documents = Arrays.copyOfRange(order, from, to);
    byte[][] bodies = new byte[documents.length][];
    int[] sorted = new int[documents.length];
    for (int i = 0; i < documents.length; i++) {
      bodies[i] = normalised.bytes(documents[i], i == 0 ? new byte[0] : bodies[i - 1]);
      sorted[i] = i;
    }
    Ints.sort(sorted, 0, sorted.length, (a, b) -> NormalisedBody.compare(bodies[a], bodies[b]));
    for (int i = 0; i < sorted.length; i++) {
      order[from + i] = documents[sorted[i]];
      tied.set(from + i, i > 0 && Arrays.equals(bodies[sorted[i]], bodies[sorted[i - 1]]));
    }
  }
}
