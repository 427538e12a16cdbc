package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;

/** One side of a merge, in which each document has the ID that it has in the base. */
final class Branch {
  /** Either "ours" or "theirs". */
  final String name;

  final Snapshot base;
  final Snapshot file;

  /** The IDs of the documents that were matched with the base's only by a guess. */
  final Set<Long> doubtful;

  /** The documents that are new, or whose bytes are not the base's. */
  final BitSet changed = new BitSet();

  Branch(String name, Snapshot base, Snapshot file, Set<Long> doubtful) {
    this.name = name;
    this.base = base;
    this.file = file;
    this.doubtful = doubtful;
    for (int d = 0; d < file.count; d++) {
      int old = inBase(d);
      if (old == NONE || !file.sameBytes(d, base, old)) {
        changed.set(d);
      }
    }
  }

  Branch with(Snapshot otherBase, Snapshot otherFile) {
    return otherBase == base && otherFile == file
        ? this
        : new Branch(name, otherBase, otherFile, doubtful);
  }

  boolean isOurs() {
    return name.equals("ours");
  }

  int inBase(int document) {
    return base.find(file.id(document));
  }

  boolean has(long id) {
    return file.find(id) != NONE;
  }

  boolean hasChanged(long id) {
    return has(id) ? changed.get(file.find(id)) : base.find(id) != NONE;
  }

  int[] added() {
    return changed.stream().filter(d -> inBase(d) == NONE).toArray();
  }

  /** Returns the documents that a document refers to more often than it did in the base. */
  int[] newTargets(int document) {
    LongIntMap before = new LongIntMap(8);
    int old = inBase(document);
    if (old != NONE) {
      int[] first = base.documents.firstReference;
      for (int r = first[old]; r < first[old + 1]; r++) {
        long id = base.references.number[r];
        before.put(id, Math.max(before.get(id), 0) + 1);
      }
    }
    IntStream.Builder targets = IntStream.builder();
    for (int target : file.targets(document)) {
      int left = before.get(file.id(target));
      if (left > 0) {
        before.put(file.id(target), left - 1);
      } else {
        targets.add(target);
      }
    }
    return targets.build().toArray();
  }
}
