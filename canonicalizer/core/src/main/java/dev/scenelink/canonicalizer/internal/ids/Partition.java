package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.BitSet;

/**
 * Documents in order, cut into cells whose members nothing has told apart yet. Cells only split,
 * and a split costs no more than the documents that were marked for it.
 */
final class Partition {
  private final int[] order;
  private final int[] indexOf;
  private final int[] cellOf;
  private final int[] cellStart;
  private final int[] cellEnd;
  private int cells;

  /** The cells whose neighbours have not yet been split by them. */
  private final int[] pending;

  private final boolean[] isPending;
  private int pendingCount;

  private final int[] marked;
  private final boolean[] isMarked;
  private final long[] mark;
  private int markedCount;

  /** Works on {@code order} in place. A set bit puts an entry in the cell of the one before. */
  Partition(int[] order, BitSet tied) {
    this.order = order;
    int size = order.length;
    indexOf = new int[size];
    cellOf = new int[size];
    cellStart = new int[size];
    cellEnd = new int[size];
    pending = new int[size];
    isPending = new boolean[size];
    marked = new int[size];
    isMarked = new boolean[size];
    mark = new long[size];
    for (int start = 0, end; start < size; start = end) {
      end = tied.nextClearBit(start + 1);
      schedule(newCell(start, end));
    }
    for (int i = 0; i < size; i++) {
      indexOf[order[i]] = i;
    }
  }

  int cellOf(int document) {
    return cellOf[document];
  }

  int start(int cell) {
    return cellStart[cell];
  }

  int end(int cell) {
    return cellEnd[cell];
  }

  boolean isTied(int document) {
    return size(cellOf[document]) > 1;
  }

  /** Returns a cell that may tell its neighbours apart, or -1 if all has settled. */
  int nextPending() {
    if (pendingCount == 0) {
      return -1;
    }
    int cell = pending[--pendingCount];
    isPending[cell] = false;
    return cell;
  }

  /** Notes a fact about a document. Facts add up, so their order does not matter. */
  void mark(int document, long fact) {
    if (isTied(document)) {
      if (!isMarked[document]) {
        isMarked[document] = true;
        mark[document] = 0;
        marked[markedCount++] = document;
      }
      mark[document] += LongIntMap.mix(fact);
    }
  }

  /** Splits cells by their members' marks. Marked members go before the others. */
  void split() {
    if (markedCount > 1) {
      Ints.sort(marked, 0, markedCount, this::compareMarked);
    }
    for (int from = 0, to = 0; from < markedCount; from = to) {
      int cell = cellOf[marked[from]];
      for (; to < markedCount && cellOf[marked[to]] == cell; to++) {
        isMarked[marked[to]] = false;
        moveTo(marked[to], cellStart[cell] + to - from);
      }
      splitFront(cell, cellStart[cell] + to - from);
    }
    markedCount = 0;
  }

  private int compareMarked(int a, int b) {
    return cellOf[a] == cellOf[b]
        ? Long.compare(mark[a], mark[b])
        : cellStart[cellOf[a]] - cellStart[cellOf[b]];
  }

  private void splitFront(int cell, int markedEnd) {
    int firstNew = cells;
    for (int i = cellStart[cell] + 1; i <= markedEnd && i < cellEnd[cell]; i++) {
      if (i == markedEnd || mark[order[i]] != mark[order[i - 1]]) {
        newCell(cellStart[cell], i);
        cellStart[cell] = i;
      }
    }
    // Hopcroft's rule: the largest part says nothing that the others and the whole have not said.
    int spared = cell;
    for (int part = firstNew; part < cells && !isPending[cell]; part++) {
      spared = size(part) > size(spared) ? part : spared;
    }
    for (int part = firstNew; part < cells; part++) {
      schedule(part == spared ? cell : part);
    }
  }

  private int newCell(int start, int end) {
    cellStart[cells] = start;
    cellEnd[cells] = end;
    for (int i = start; i < end; i++) {
      cellOf[order[i]] = cells;
    }
    return cells++;
  }

  private void schedule(int cell) {
    isPending[cell] = true;
    pending[pendingCount++] = cell;
  }

  private int size(int cell) {
    return cellEnd[cell] - cellStart[cell];
  }

  private void moveTo(int document, int index) {
    int displaced = order[index];
    order[indexOf[document]] = displaced;
    indexOf[displaced] = indexOf[document];
    order[index] = document;
    indexOf[document] = index;
  }
}
