package dev.scenelink.canonicalizer.internal.ids;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;

/** The sibling index of each transform, position of each instance and ordinal of each component. */
final class Positions {
  // The sources of a position. The lowest that a document has wins.
  private static final byte ADDED_OBJECTS = -4;
  private static final byte CHILDREN = -3;
  private static final byte ROOTS = -2;
  private static final byte ROOT_ORDER = -1;

  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final Structure structure;
  private final long[] position;
  private final byte[] source;

  Positions(ScannedFile file, Structure structure) {
    this.documents = file.documents();
    this.references = file.references();
    this.structure = structure;
    position = new long[documents.count];
    source = new byte[documents.count];
    for (int d = 0; d < documents.count; d++) {
      readLists(d);
      if (documents.rootOrder[d] != ScannedDocuments.NO_ROOT_ORDER) {
        offer(d, ROOT_ORDER, documents.rootOrder[d]);
      }
    }
    countComponents();
  }

  long of(int document) {
    return document == NONE ? 0 : position[document];
  }

  private void readLists(int document) {
    int index = 0;
    int end = documents.firstReference[document + 1];
    for (int r = documents.firstReference[document]; r < end; r++) {
      int target = references.target[r];
      switch (references.role[r]) {
        case LocalReferences.CHILD -> offer(target, CHILDREN, index++);
        case LocalReferences.ROOT -> offer(target, ROOTS, index++);
        case LocalReferences.ADDED_OBJECT -> {
          boolean namesGameObject = target >= 0 && documents.isGameObject(target);
          offer(namesGameObject ? structure.transform(target) : target, ADDED_OBJECTS, index++);
        }
        default -> {}
      }
    }
  }

  private void offer(int subject, byte from, long value) {
    if (subject < 0) {
      return;
    }
    int document = documents.stripped[subject] ? structure.instance(subject) : subject;
    boolean counts =
        document != NONE
            && (documents.isTransform(document)
                ? from >= ROOTS || structure.hasParent(document)
                : documents.isInstance(document));
    if (counts
        && (from < source[document] || (from == source[document] && value < position[document]))) {
      source[document] = from;
      position[document] = value;
    }
  }

  private void countComponents() {
    int[] firstComponent = Ints.filled(documents.count, NONE);
    int[] nextComponent = new int[documents.count];
    for (int d = 0; d < documents.count; d++) {
      int gameObject = structure.gameObject(d);
      if (gameObject != NONE && !documents.isTransform(d)) {
        nextComponent[d] = firstComponent[gameObject];
        firstComponent[gameObject] = d;
      }
    }
    LongIntMap seenOfClass = new LongIntMap(16);
    for (int gameObject = 0; gameObject < documents.count; gameObject++) {
      int first = firstComponent[gameObject];
      if (first == NONE) {
        continue;
      }
      for (int c = first; c != NONE; c = nextComponent[c]) {
        seenOfClass.put(documents.classId[c], 0);
        position[c] = NONE;
      }
      countListed(gameObject, seenOfClass);
      for (int c = first; c != NONE; c = nextComponent[c]) {
        if (position[c] == NONE) {
          position[c] = seenOfClass.get(documents.classId[c]);
        }
      }
    }
  }

  private void countListed(int gameObject, LongIntMap seenOfClass) {
    int end = documents.firstReference[gameObject + 1];
    for (int r = documents.firstReference[gameObject]; r < end; r++) {
      int entry = references.target[r];
      if (references.role[r] == LocalReferences.COMPONENT
          && entry >= 0
          && !documents.isTransform(entry)) {
        int seen = seenOfClass.get(documents.classId[entry]);
        seenOfClass.put(documents.classId[entry], seen + 1);
        if (structure.gameObject(entry) == gameObject && position[entry] == NONE) {
          position[entry] = seen;
        }
      }
    }
  }
}
