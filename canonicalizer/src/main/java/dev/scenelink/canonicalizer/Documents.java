package dev.scenelink.canonicalizer;

import java.util.Arrays;

/** The documents of a file in input order, one array for each thing that the scanner notes. */
final class Documents {
  /** Stands for no document. */
  static final int NONE = -1;

  static final long NO_ROOT_ORDER = Long.MAX_VALUE;

  static final int GAME_OBJECT = 1;
  static final int INSTANCE = 1001;
  static final int SCENE_ROOTS = 1660057539;

  final byte[] text;
  int count;

  /** Where each document starts. One more entry holds the end of the text. */
  int[] start = new int[16];

  /** Each document's first local reference. One more entry holds the number of references. */
  int[] firstReference = new int[16];

  int[] idStart = new int[16];
  int[] idEnd = new int[16];
  long[] id = new long[16];
  int[] classId = new int[16];
  boolean[] stripped = new boolean[16];
  long[] rootOrder = new long[16];

  /**
   * Where the value that goes into the key starts, or 0: a stripped document's source, an
   * instance's source prefab, or a GameObject's name.
   */
  int[] label = new int[16];

  Documents(byte[] text) {
    this.text = text;
  }

  /** Adds a row, of which the caller fills in the rest. */
  int add(int offset, int references) {
    if (count + 1 == start.length) {
      int capacity = Ints.nextCapacity(start.length, offset, text.length);
      start = Arrays.copyOf(start, capacity);
      firstReference = Arrays.copyOf(firstReference, capacity);
      idStart = Arrays.copyOf(idStart, capacity);
      idEnd = Arrays.copyOf(idEnd, capacity);
      id = Arrays.copyOf(id, capacity);
      classId = Arrays.copyOf(classId, capacity);
      stripped = Arrays.copyOf(stripped, capacity);
      rootOrder = Arrays.copyOf(rootOrder, capacity);
      label = Arrays.copyOf(label, capacity);
    }
    start[count] = offset;
    firstReference[count] = references;
    rootOrder[count] = NO_ROOT_ORDER;
    return count++;
  }

  void finish(int references) {
    start[count] = text.length;
    firstReference[count] = references;
  }

  /** Returns the document that holds an offset. */
  int around(int offset) {
    return ~Arrays.binarySearch(start, 0, count, offset) - 1;
  }

  boolean hasTransformClass(int document) {
    return classId[document] == 4 || classId[document] == 224;
  }

  boolean isTransform(int document) {
    return hasTransformClass(document) && !stripped[document];
  }

  boolean isGameObject(int document) {
    return classId[document] == GAME_OBJECT && !stripped[document];
  }

  boolean isInstance(int document) {
    return classId[document] == INSTANCE && !stripped[document];
  }

  boolean isScene() {
    for (int d = 0; d < count; d++) {
      if (classId[d] == 29 || classId[d] == 104 || classId[d] == SCENE_ROOTS) {
        return true;
      }
    }
    return false;
  }

  /** Returns what a stripped document or an instance names in another file. */
  ExternalReference source(int document) {
    return label[document] == 0
        ? ExternalReference.ABSENT
        : ExternalReference.read(text, label[document]);
  }

  MalformedSceneException refusal(int document, String reason) {
    return MalformedSceneException.at(text, start[document], reason);
  }
}
