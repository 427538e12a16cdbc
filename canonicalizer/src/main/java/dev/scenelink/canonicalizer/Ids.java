package dev.scenelink.canonicalizer;

import java.util.BitSet;

/** The new ID of each document, and the documents in ascending order of it. */
final class Ids {
  static final long PREFAB_HANDLE = 100100000;
  private static final long SCENE_ROOTS = Long.MAX_VALUE;

  final long[] id;
  final int[] ascending;

  Ids(long[] id, int[] ascending) {
    this.id = id;
    this.ascending = ascending;
  }

  /** The number by which a file knows an object of a nested prefab. It is its own inverse. */
  static long nested(long instanceId, long idInSource) {
    return (instanceId ^ idInSource) & Long.MAX_VALUE;
  }

  /** Chooses IDs for all documents but the {@code pinned} ones, which keep theirs. */
  static Ids choose(UnityFile file, BitSet pinned) {
    Documents documents = file.documents();
    Structure structure = new Structure(file);
    FreeNumbers free = neverHandedOut(file.references());
    long[] id = new long[documents.count];

    BitSet kept = new BitSet();
    BitSet derived = new BitSet();
    BitSet hashed = new BitSet(documents.count);
    boolean prefab = !documents.isScene();
    for (int d = 0; d < documents.count; d++) {
      if (documents.id[d] == SCENE_ROOTS || documents.id[d] == PREFAB_HANDLE || pinned.get(d)) {
        kept.set(d);
        id[d] = documents.id[d];
        free.take(id[d]);
      } else if (prefab
          && structure.instance(d) != Documents.NONE
          && documents.source(d).fileId() != 0) {
        derived.set(d);
      } else {
        hashed.set(d);
      }
    }

    ChoosingOrder choosing = new ChoosingOrder(file, new Keys(file, structure), free);
    choosing.addByKey(hashed);
    choosing.addByKey(derived);
    choosing.addById(kept);
    int[] order = choosing.finish();

    boolean anyDerived = !derived.isEmpty();
    for (int d : order) {
      if (hashed.get(d)) {
        // A number that nobody else can want need not be recorded as taken.
        long wanted = choosing.wanted(d);
        boolean record = anyDerived || choosing.isContested(d) || !free.isFree(wanted);
        id[d] = record ? free.takeFirstFrom(wanted) : wanted;
      } else if (derived.get(d)) {
        long number = nested(id[structure.instance(d)], documents.source(d).fileId());
        if (free.isFree(number)) {
          free.take(number);
          id[d] = number;
        }
      }
    }
    // A stripped document whose number was in use chooses by its key, after all the others.
    for (int d : order) {
      if (id[d] == 0) {
        id[d] = free.takeFirstFrom(choosing.wanted(d));
      }
    }
    Ints.sortByValue(order, 0, order.length, id);
    return new Ids(id, order);
  }

  private static FreeNumbers neverHandedOut(References references) {
    FreeNumbers free = new FreeNumbers();
    for (long number : new long[] {0, 1, 3, PREFAB_HANDLE, SCENE_ROOTS}) {
      free.take(number);
    }
    for (int r = 0; r < references.count; r++) {
      if (references.target[r] == References.DANGLING) {
        free.take(references.number[r]);
      }
    }
    return free;
  }
}
