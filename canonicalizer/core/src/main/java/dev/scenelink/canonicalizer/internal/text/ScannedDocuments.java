package dev.scenelink.canonicalizer.internal.text;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.arrays.Ints;
import java.util.Arrays;

/** The documents of a file in input order, one array for each thing that the scanner notes. */
public final class ScannedDocuments {
  /** Stands for no document. */
  public static final int NONE = -1;

  public static final long NO_ROOT_ORDER = Long.MAX_VALUE;

  public static final int GAME_OBJECT = 1;
  public static final int INSTANCE = 1001;
  public static final int SCENE_ROOTS = 1660057539;

  public final byte[] text;
  public int count;

  /** False if the text is known to have no CR. */
  public boolean mayHaveReturns = true;

  /** Where each document starts. One more entry holds the end of the text. */
  public int[] start = new int[16];

  /** Each document's first local reference. One more entry holds the number of references. */
  public int[] firstReference = new int[16];

  public int[] idStart = new int[16];
  public int[] idEnd = new int[16];
  public long[] id = new long[16];
  public int[] classId = new int[16];
  public boolean[] stripped = new boolean[16];
  public long[] rootOrder = new long[16];

  /**
   * Where the value that goes into the key starts, or 0: a stripped document's source, an
   * instance's source prefab, or a GameObject's name.
   */
  public int[] label = new int[16];

  public ScannedDocuments(byte[] text) {
    this.text = text;
  }

  /** Adds a row, of which the caller fills in the rest. */
  public int add(int offset, int references) {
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

  public void finish(int references) {
    start[count] = text.length;
    firstReference[count] = references;
  }

  /** Returns the document that holds an offset. */
  public int around(int offset) {
    return ~Arrays.binarySearch(start, 0, count, offset) - 1;
  }

  public boolean hasTransformClass(int document) {
    return classId[document] == 4 || classId[document] == 224;
  }

  public boolean isTransform(int document) {
    return hasTransformClass(document) && !stripped[document];
  }

  public boolean isGameObject(int document) {
    return classId[document] == GAME_OBJECT && !stripped[document];
  }

  public boolean isInstance(int document) {
    return classId[document] == INSTANCE && !stripped[document];
  }

  public boolean isScene() {
    for (int d = 0; d < count; d++) {
      if (classId[d] == 29 || classId[d] == 104 || classId[d] == SCENE_ROOTS) {
        return true;
      }
    }
    return false;
  }

  /** Returns what a stripped document or an instance names in another file. */
  public ExternalReference source(int document) {
    return label[document] == 0
        ? ExternalReference.ABSENT
        : ExternalReference.read(text, label[document]);
  }

  public MalformedSceneException refusal(int document, String reason) {
    return Refusals.at(text, start[document], reason);
  }
}
