package dev.scenelink.canonicalizer.internal.ids;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;

/** The key of each document, and its hash. */
final class DocumentKeys {
  private final ScannedDocuments documents;
  private final Structure structure;
  private final Positions positions;
  private final KeyTexts texts;
  private final HierarchyPaths places;
  private final int[] key;
  private final long[] hash;

  DocumentKeys(ScannedFile file, Structure structure) {
    this.documents = file.documents();
    this.structure = structure;
    int transforms = 0;
    int nested = 0;
    for (int d = 0; d < documents.count; d++) {
      transforms += documents.isTransform(d) ? 1 : 0;
      nested += isNested(d) ? 1 : 0;
    }
    positions = new Positions(file, structure);
    texts = new KeyTexts(documents.count + transforms + 2 * nested);
    places = new HierarchyPaths(file, structure, positions, texts);
    key = new int[documents.count];
    hash = new long[documents.count];
    for (int d = 0; d < documents.count; d++) {
      set(d, plainKey(d));
    }
    if (nested > 1) {
      extendSharedKeys(nested);
    }
  }

  long hash(int document) {
    return hash[document];
  }

  int compare(int a, int b) {
    return texts.compare(key[a], key[b]);
  }

  private boolean isNested(int document) {
    return documents.stripped[document] || documents.isInstance(document);
  }

  private void set(int document, int text) {
    key[document] = text;
    hash[document] = texts.hash(text);
  }

  private int plainKey(int document) {
    int classId = documents.classId[document];
    if (documents.stripped[document]) {
      return texts.add("ST:").add(documents.source(document).fileId()).finish();
    }
    if (documents.isGameObject(document)) {
      int path = path(document);
      return texts.add("GO:").nest(path).finish();
    }
    if (documents.isTransform(document)) {
      int place = places.of(document);
      boolean owned = structure.gameObject(document) != NONE;
      return texts.add("TR:").nest(owned ? place : KeyTexts.EMPTY).finish();
    }
    if (documents.isInstance(document)) {
      return places.of(document);
    }
    if (structure.isComponent(document)) {
      int path = path(structure.gameObject(document));
      texts.add("CO:").nest(path).add(':').add(classId);
      return texts.add('#').add(positions.of(document)).finish();
    }
    return texts.add("ZZSINGLETON:").add(classId).finish();
  }

  private int path(int gameObject) {
    return places.of(structure.transform(gameObject));
  }

  private void extendSharedKeys(int nested) {
    boolean[] shared = findSharedKeys(nested);
    for (int d = 0; d < documents.count; d++) {
      if (shared[d] && documents.isInstance(d)) {
        set(d, texts.nest(key[d]).add('#').add(positions.of(d)).finish());
      }
    }
    for (int d = 0; d < documents.count; d++) {
      if (shared[d] && documents.stripped[d]) {
        ExternalReference source = documents.source(d);
        int instance = structure.instance(d);
        texts.add("ST:").add(source.fileId()).add(':').addGuid(documents.text, source).add(':');
        set(d, texts.nest(instance == NONE ? KeyTexts.EMPTY : key[instance]).finish());
      }
    }
  }

  private boolean[] findSharedKeys(int nested) {
    boolean[] shared = new boolean[documents.count];
    LongIntMap firstWithHash = new LongIntMap(nested);
    for (int d = 0; d < documents.count; d++) {
      if (!isNested(d)) {
        continue;
      }
      long slot = hash[d];
      int first = firstWithHash.get(slot);
      while (first != LongIntMap.ABSENT && compare(first, d) != 0) {
        first = firstWithHash.get(++slot);
      }
      if (first == LongIntMap.ABSENT) {
        firstWithHash.put(slot, d);
      } else {
        shared[first] = true;
        shared[d] = true;
      }
    }
    return shared;
  }
}
