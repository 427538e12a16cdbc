package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.RenumberedText;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.util.BitSet;

/** The new ID of each document, and the documents in ascending order of it. */
public final class CanonicalIds {
  public static final long PREFAB_HANDLE = 100100000;
  private static final long SCENE_ROOTS = Long.MAX_VALUE;

  public final long[] id;
  final int[] ascending;

  private CanonicalIds(long[] id, int[] ascending) {
    this.id = id;
    this.ascending = ascending;
  }

  /** Returns the canonical form of a file. A scene that keeps its IDs is canonical as it is. */
  public static byte[] canonicalBytes(ScannedFile file) {
    return FormatVersion.of(file.documents()).keepsIds()
        ? file.saved().clone()
        : choose(file, new BitSet()).write(file);
  }

  /** Returns the file for which these IDs were chosen, with them in place and in order. */
  public byte[] write(ScannedFile file) {
    return RenumberedText.write(file, id, ascending);
  }

  /** The number by which a file knows an object of a nested prefab. It is its own inverse. */
  public static long nested(long instanceId, long idInSource) {
    return (instanceId ^ idInSource) & Long.MAX_VALUE;
  }

  /** Chooses IDs for all documents but the {@code pinned} ones, which keep theirs. */
  public static CanonicalIds choose(ScannedFile file, BitSet pinned) {
    ScannedDocuments documents = file.documents();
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
          && structure.instance(d) != ScannedDocuments.NONE
          && documents.source(d).fileId() != 0) {
        derived.set(d);
      } else {
        hashed.set(d);
      }
    }

    ChoosingOrder choosing = new ChoosingOrder(file, new DocumentKeys(file, structure), free);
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
    return new CanonicalIds(id, order);
  }

  private static FreeNumbers neverHandedOut(LocalReferences references) {
    FreeNumbers free = new FreeNumbers();
    for (long number : new long[] {0, 1, 3, PREFAB_HANDLE, SCENE_ROOTS}) {
      free.take(number);
    }
    for (int r = 0; r < references.count; r++) {
      if (references.target[r] == LocalReferences.DANGLING) {
        free.take(references.number[r]);
      }
    }
    return free;
  }
}
