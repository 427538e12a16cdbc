package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;
import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.ObjectTree;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.value.Scalars;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Hashes of each document that depend neither on IDs nor on the order of the documents. */
public final class Fingerprints {
  private static final byte[] NAME = Bytes.ascii("m_Name:");
  private static final byte[] SCRIPT = Bytes.ascii("m_Script:");
  private static final byte[] CHILDREN = Bytes.ascii("m_Children:");
  private static final byte[] FATHER = Bytes.ascii("m_Father:");
  private static final byte[] ROOT_ORDER = Bytes.ascii("m_RootOrder:");
  private static final byte[] VALUE = Bytes.ascii("value:");
  private static final long NAME_OVERRIDE = hashOf("propertyPath: m_Name");
  private static final long ROOT_ORDER_OVERRIDE = hashOf("propertyPath: m_RootOrder");

  public final Snapshot file;
  final ObjectTree tree;

  /** The class, and the script or the source. Only documents of one kind can be the same one. */
  public final long[] kind;

  /** The kind and the name. */
  public final long[] label;

  /** The document's own values, without its name, its parent and its members. */
  public final long[] values;

  /** The values of an object and its components, and the labels of its children. */
  final long[] unnamed;

  /** The label and the values of a document and of everything below it. */
  public final long[] whole;

  /** All that {@link #whole} holds, and what the references in there lead to. */
  final long[] linked;

  private final ScannedDocuments documents;
  private final LocalReferences references;

  public Fingerprints(Snapshot file) {
    this.file = file;
    tree = file.tree();
    documents = file.documents;
    references = file.references;
    kind = new long[file.count];
    label = new long[file.count];
    values = new long[file.count];
    unnamed = new long[file.count + 1];
    whole = new long[file.count + 1];
    linked = new long[file.count + 1];
    for (int d = 0; d < file.count; d++) {
      kind[d] = classAndSource(d);
      readLines(d, null);
    }
    for (int i = file.count - 1; i >= 0; i--) {
      addToParent(tree.topDown[i]);
    }
    for (int i = file.count - 1; i >= 0; i--) {
      addLinks(tree.topDown[i]);
    }
  }

  private long classAndSource(int document) {
    long hash = mix(documents.classId[document] * 2L + (documents.stripped[document] ? 1 : 0));
    if (!documents.stripped[document] && !documents.isInstance(document)) {
      return hash;
    }
    ExternalReference source = documents.source(document);
    return Scalars.addBytes(
        hash + source.fileId(), file.text, source.guidStart(), source.guidEnd());
  }

  /** Until now, {@link #label} holds only the name, and the other hashes only what is below. */
  private void addToParent(int document) {
    int parent = tree.parent(document);
    if (documents.isGameObject(document) && parent != tree.root) {
      label[parent] = label[document];
      label[document] = 0;
    }
    label[document] = mix(label[document] + kind[document]);
    unnamed[document] = mix(unnamed[document] + values[document] + kind[document]);
    whole[document] = mix(whole[document] + values[document] + label[document]);
    unnamed[parent] += tree.isObject(document) ? label[document] : unnamed[document];
    whole[parent] += whole[document];
  }

  private void addLinks(int document) {
    long hash = whole[document];
    for (int r = documents.firstReference[document];
        r < documents.firstReference[document + 1];
        r++) {
      int target = references.target[r];
      if (target >= 0 && !isStructural(r)) {
        hash = mix(hash + whole[tree.objectOf(target)] + kind[target]);
      }
    }
    linked[document] = mix(linked[document] + hash);
    linked[tree.parent(document)] += linked[document];
  }

  boolean isStructural(int reference) {
    byte role = references.role[reference];
    return ObjectTree.leadsUp(role) || ObjectTree.listsMember(role);
  }

  /** Returns a hash of the types of an object's components. */
  public long componentKinds(int object) {
    int gameObject = tree.gameObjectOf(object);
    long sum = 0;
    for (int i = 0; gameObject != NONE && i < tree.childCount(gameObject); i++) {
      sum += kind[tree.child(gameObject, i)];
    }
    return sum;
  }

  /**
   * Reports a hash for each line of a document and, for an object, of its components, and one for
   * each of its children. Similar documents have many of them in common.
   */
  void features(int document, LongConsumer out) {
    readLines(document, out);
    for (int i = 0; i < tree.childCount(document); i++) {
      int child = tree.child(document, i);
      if (documents.isGameObject(child)) {
        readLines(child, out);
        for (int c = 0; c < tree.childCount(child); c++) {
          readLines(tree.child(child, c), out);
        }
      } else {
        out.accept(label[child]);
        out.accept(whole[child]);
      }
    }
  }

  /** Reports each line's hash or, with no one to report to, fills in the document's row. */
  private void readLines(int document, @Nullable LongConsumer out) {
    byte[] text = file.text;
    boolean named = documents.isGameObject(document) || tree.parent(document) == tree.root;
    boolean transform = documents.isTransform(document);
    boolean instance = documents.isInstance(document);
    boolean scripted = documents.classId[document] == 114 && !documents.stripped[document];
    int r = documents.firstReference[document];
    int lastReference = documents.firstReference[document + 1];
    long previous = 0;
    for (int line = file.bodyStart(document), end = file.end(document); line < end; ) {
      int first = Bytes.skipSpaces(text, line);
      line = Bytes.lineEnd(text, first) + 1;
      int last = Scalars.trimEnd(text, first, line);
      boolean counts = last > first && !(transform && isPlacement(text, first));
      long hash = 0;
      int p = first;
      for (; r < lastReference && references.start[r] < last; r++) {
        counts &= !isStructural(r);
        if (references.target[r] >= 0) {
          hash = Scalars.addBytes(hash, text, p, references.start[r]);
          p = references.end[r];
        }
      }
      hash = counts ? Scalars.addBytes(hash, text, p, last) : 0;
      boolean name = named && Bytes.startsWith(text, first, NAME);
      if (instance && Bytes.startsWith(text, first, VALUE)) {
        name = previous == NAME_OVERRIDE;
        counts = previous != ROOT_ORDER_OVERRIDE;
        hash = mix(hash + previous);
      }
      previous = hash;
      if (out != null) {
        if (counts && !name) {
          out.accept(hash + kind[document]);
        }
      } else if (name) {
        label[document] += hash;
        named = false;
      } else if (scripted && Bytes.startsWith(text, first, SCRIPT)) {
        kind[document] = mix(kind[document] + hash);
        scripted = false;
      } else if (counts) {
        values[document] = mix(values[document] + hash);
      }
    }
  }

  private static boolean isPlacement(byte[] text, int first) {
    return Bytes.startsWith(text, first, CHILDREN)
        || Bytes.startsWith(text, first, FATHER)
        || Bytes.startsWith(text, first, ROOT_ORDER);
  }

  private static long hashOf(String line) {
    return Scalars.addBytes(0, Bytes.ascii(line), 0, line.length());
  }
}
