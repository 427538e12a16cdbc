package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** The IDs of one prefab's documents, in the order that they had before the update. */
final class PrefabIds {
  final long[] id;
  final BitSet stripped;

  /** The GUID of each instance's source, by document. */
  final Map<Integer, String> sources;

  private final LongIntMap byId;

  PrefabIds(long[] id, BitSet stripped, Map<Integer, String> sources) {
    this.id = id;
    this.stripped = stripped;
    this.sources = sources;
    byId = new LongIntMap(id.length);
    for (int d = 0; d < id.length; d++) {
      byId.put(id[d], d);
    }
  }

  static PrefabIds of(ScannedDocuments documents) {
    BitSet stripped = new BitSet();
    Map<Integer, String> sources = new TreeMap<>();
    for (int d = 0; d < documents.count; d++) {
      stripped.set(d, documents.stripped[d]);
      if (documents.isInstance(d) && documents.source(d).fileId() != 0) {
        sources.put(d, documents.source(d).guid(documents.text));
      }
    }
    return new PrefabIds(Arrays.copyOf(documents.id, documents.count), stripped, sources);
  }

  PrefabIds renumbered(long[] newId) {
    return new PrefabIds(newId, stripped, sources);
  }

  /** Returns the document with an ID, or a negative number. */
  int document(long number) {
    return byId.get(number);
  }
}
