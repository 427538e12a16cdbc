package dev.scenelink.canonicalizer.internal.objects;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.util.Arrays;
import java.util.BitSet;

/**
 * All documents of a file in one tree. A transform holds its GameObject and its child objects, a
 * GameObject its components, and a prefab instance its stripped documents. Whatever has no parent
 * stands under {@link #root}. Unlike the canonicalizer, the tree accepts a faulty structure.
 */
public final class ObjectTree {
  private static final long UNLISTED = 1L << 40;
  private static final long NO_PLACE = Long.MAX_VALUE;

  /** Stands for the file. It is the index after the last document's. */
  public final int root;

  /** Every document, each after its parent. */
  public final int[] topDown;

  /** One document of each cycle of parents. It has been put under the root. */
  final BitSet cycles = new BitSet();

  private final ScannedDocuments documents;
  private final int[] parent;
  private final int[] firstChild;
  private final int[] children;
  private final long[] place;

  ObjectTree(ScannedFile file) {
    documents = file.documents();
    root = documents.count;
    parent = Ints.filled(root, root);
    place = new long[root];
    Arrays.fill(place, NO_PLACE);
    readReferences(file.references());
    cutCycles();

    firstChild = new int[root + 3];
    for (int d = 0; d < root; d++) {
      firstChild[parent[d] + 2]++;
      if (place[d] == NO_PLACE && isObject(d)) {
        long order = RootOrder.of(documents, d);
        place[d] = order == RootOrder.ABSENT ? NO_PLACE : UNLISTED + order;
      }
    }
    for (int d = 1; d < firstChild.length; d++) {
      firstChild[d] += firstChild[d - 1];
    }
    children = new int[root];
    for (int d = 0; d < root; d++) {
      children[firstChild[parent[d] + 1]++] = d;
    }
    topDown = new int[root];
    for (int done = -1, size = 0; done < size; done++) {
      int d = done < 0 ? root : topDown[done];
      Ints.sortByValue(children, firstChild[d], firstChild[d + 1], place);
      System.arraycopy(children, firstChild[d], topDown, size, childCount(d));
      size += childCount(d);
    }
  }

  private void readReferences(LocalReferences references) {
    for (int d = 0; d < root; d++) {
      for (int r = documents.firstReference[d]; r < documents.firstReference[d + 1]; r++) {
        int target = references.target[r];
        byte role = references.role[r];
        if (target < 0) {
          continue;
        }
        if (role == LocalReferences.GAME_OBJECT && documents.isTransform(d)) {
          if (documents.isGameObject(target)) {
            parent[target] = d;
            place[target] = -1;
          }
        } else if (leadsUp(role)) {
          parent[d] = target;
        } else if (listsMember(role) && (role != LocalReferences.COMPONENT || !isObject(target))) {
          place[target] = documents.isGameObject(target) ? place[target] : r;
        }
      }
    }
    // A list names an instance by one of its stripped documents.
    for (int d = 0; d < root; d++) {
      if (documents.stripped[d] && parent[d] != root && documents.hasTransformClass(d)) {
        place[parent[d]] = Math.min(place[parent[d]], place[d]);
      }
    }
  }

  /** Whether a reference of this role names its document's parent or owner. */
  public static boolean leadsUp(byte role) {
    return role == LocalReferences.GAME_OBJECT
        || role == LocalReferences.PARENT
        || role == LocalReferences.INSTANCE;
  }

  /** Whether a reference of this role is an entry in a list of children, roots or components. */
  public static boolean listsMember(byte role) {
    return role == LocalReferences.CHILD
        || role == LocalReferences.ROOT
        || role == LocalReferences.COMPONENT
        || role == LocalReferences.ADDED_OBJECT;
  }

  private void cutCycles() {
    int[] reachedFrom = Ints.filled(root, NONE);
    for (int start = 0; start < root; start++) {
      int d = start;
      for (; d != root && reachedFrom[d] == NONE; d = parent[d]) {
        reachedFrom[d] = start;
      }
      if (d != root && reachedFrom[d] == start) {
        // The lowest ID, so that the same cycle is cut at the same place in every version.
        int cut = d;
        for (int member = parent[d]; member != d; member = parent[member]) {
          cut = documents.id[member] < documents.id[cut] ? member : cut;
        }
        cycles.set(cut);
        parent[cut] = root;
      }
    }
  }

  public int parent(int document) {
    return parent[document];
  }

  /** Returns the ID of the parent, or 0 under the root. */
  public long parentId(int document) {
    return parent[document] == root ? 0 : documents.id[parent[document]];
  }

  public int childCount(int document) {
    return firstChild[document + 1] - firstChild[document];
  }

  public int child(int document, int index) {
    return children[firstChild[document] + index];
  }

  /** Returns the children in the order that the editor shows. */
  public int[] children(int document) {
    return Arrays.copyOfRange(children, firstChild[document], firstChild[document + 1]);
  }

  /** Returns the children that are objects. */
  public int[] childObjects(int document) {
    int[] objects = children(document);
    int size = 0;
    for (int child : objects) {
      if (isObject(child)) {
        objects[size++] = child;
      }
    }
    return Arrays.copyOf(objects, size);
  }

  /** Whether the file gives a document a place among its siblings. */
  public boolean hasPlace(int document) {
    return place[document] != NO_PLACE;
  }

  /** Whether that place comes from a list, and not from {@code m_RootOrder}. */
  public boolean isListed(int document) {
    return place[document] < UNLISTED / 2;
  }

  /** Whether a document stands for an entry of the hierarchy: a transform or a prefab instance. */
  public boolean isObject(int document) {
    return documents.isTransform(document) || documents.isInstance(document);
  }

  /** Returns the object that a document is part of, or else the topmost document above it. */
  public int objectOf(int document) {
    int d = document;
    for (int step = 0; step < 3 && !isObject(d) && parent[d] != root; step++) {
      d = parent[d];
    }
    return d;
  }

  /** Returns a transform's GameObject, or {@link ScannedDocuments#NONE}. */
  public int gameObjectOf(int transform) {
    int first = childCount(transform) == 0 ? NONE : child(transform, 0);
    return first != NONE && documents.isGameObject(first) ? first : NONE;
  }
}
