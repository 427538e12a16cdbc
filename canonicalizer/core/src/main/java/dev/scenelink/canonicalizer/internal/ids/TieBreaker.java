package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.util.Arrays;
import java.util.BitSet;

/** Orders documents of equal key and body by their place in the reference graph. */
final class TieBreaker {
  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final int[] order;
  private final Partition partition;

  // For each document, a linked list of its tied neighbours. Entry 0 ends a list.
  private final int[] firstEdge;
  private int[] nextEdge = new int[16];
  private int[] neighbour = new int[16];

  /** The reference's position in its document from 1, negative if the neighbour holds it. */
  private int[] edgeLabel = new int[16];

  private int edges = 1;

  private TieBreaker(ScannedFile file, int[] order, BitSet tied) {
    this.documents = file.documents();
    this.references = file.references();
    this.order = order;
    partition = new Partition(order, tied);
    firstEdge = new int[order.length];
  }

  static void reorder(ScannedFile file, int[] order, BitSet tied) {
    TieBreaker ties = new TieBreaker(file, order, tied);
    ties.readGraph();
    ties.refine();
    ties.markByGroupSize();
    ties.refine();
    ties.breakSymmetries();
  }

  private void readGraph() {
    for (int d = 0; d < documents.count; d++) {
      int first = documents.firstReference[d];
      for (int r = first; r < documents.firstReference[d + 1]; r++) {
        int position = r - first + 1;
        int target = references.target[r];
        if (target >= 0) {
          addEdge(d, target, position);
          addEdge(target, d, -position);
        } else if (target == LocalReferences.DANGLING) {
          partition.mark(d, LongIntMap.mix(references.number[r]) + position);
        }
      }
    }
  }

  private void addEdge(int from, int to, int label) {
    if (!partition.isTied(to)) {
      return;
    }
    if (edges == nextEdge.length) {
      nextEdge = Arrays.copyOf(nextEdge, edges * 2);
      neighbour = Arrays.copyOf(neighbour, edges * 2);
      edgeLabel = Arrays.copyOf(edgeLabel, edges * 2);
    }
    neighbour[edges] = to;
    edgeLabel[edges] = label;
    nextEdge[edges] = firstEdge[from];
    firstEdge[from] = edges++;
  }

  /** Splits by the marks made so far, and then by neighbours until nothing changes. */
  private void refine() {
    partition.split();
    for (int cell = partition.nextPending(); cell >= 0; cell = partition.nextPending()) {
      for (int i = partition.start(cell); i < partition.end(cell); i++) {
        for (int e = firstEdge[order[i]]; e != 0; e = nextEdge[e]) {
          partition.mark(neighbour[e], edgeLabel[e]);
        }
      }
      partition.split();
    }
  }

  /** Neighbours alone cannot tell a ring of six equal documents from a ring of three. */
  private void markByGroupSize() {
    boolean[] reached = new boolean[order.length];
    int[] group = new int[order.length];
    for (int d = 0; d < order.length; d++) {
      if (reached[d] || !partition.isTied(d)) {
        continue;
      }
      reached[d] = true;
      group[0] = d;
      int size = 1;
      for (int i = 0; i < size; i++) {
        for (int e = firstEdge[group[i]]; e != 0; e = nextEdge[e]) {
          if (!reached[neighbour[e]] && partition.isTied(neighbour[e])) {
            reached[neighbour[e]] = true;
            group[size++] = neighbour[e];
          }
        }
      }
      for (int i = 0; i < size && size > 1; i++) {
        partition.mark(group[i], size);
      }
    }
  }

  /**
   * What is still tied is interchangeable, but its neighbours must follow the choice: one document
   * goes first, and the rest is refined again. Taking the earliest in the file means that a
   * canonical file is never reordered.
   */
  private void breakSymmetries() {
    int[][] membersByCell = new int[order.length][];
    int[] nextMember = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      if (!partition.isTied(order[i])) {
        continue;
      }
      int cell = partition.cellOf(order[i]);
      if (membersByCell[cell] == null) {
        membersByCell[cell] = Arrays.copyOfRange(order, i, partition.end(cell));
        Arrays.sort(membersByCell[cell]);
      }
      int[] members = membersByCell[cell];
      while (partition.cellOf(members[nextMember[cell]]) != cell) {
        nextMember[cell]++;
      }
      partition.mark(members[nextMember[cell]], 1);
      refine();
    }
  }
}
