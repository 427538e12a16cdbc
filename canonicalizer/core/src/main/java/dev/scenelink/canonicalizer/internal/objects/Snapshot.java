package dev.scenelink.canonicalizer.internal.objects;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.RenumberedText;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import dev.scenelink.canonicalizer.internal.value.Value;
import dev.scenelink.canonicalizer.internal.value.ValueParser;
import dev.scenelink.canonicalizer.internal.value.ValueWriter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One version of a file. Documents are known by their index, and are parsed only on demand. */
public final class Snapshot {
  public final ScannedFile file;
  public final ScannedDocuments documents;
  public final LocalReferences references;
  public final byte[] text;
  public final int count;

  private final LongIntMap byId;
  private @Nullable ObjectTree tree;
  private final long format;
  private final boolean scene;

  /** Scans a text, and throws a {@link MalformedSceneException} if the scanner refuses it. */
  public Snapshot(byte[] text) {
    file = BlockScanner.scan(text);
    this.text = file.text();
    documents = file.documents();
    references = file.references();
    count = documents.count;
    scene = documents.isScene();
    format = FormatVersion.of(documents).number();
    byId = new LongIntMap(count);
    for (int d = 0; d < count; d++) {
      byId.put(documents.id[d], d);
    }
  }

  /** Scans one of several texts, and puts its name into a refusal. */
  public static Snapshot of(String name, byte[] text) {
    try {
      return new Snapshot(text);
    } catch (MalformedSceneException e) {
      throw new MalformedSceneException(
          "in " + name + (e.line() == 0 ? ": " : ", ") + e.getMessage(), 0);
    }
  }

  /** Whether an ID means the same in every file, so that no renumbering may change it. */
  public static boolean isFixed(long id) {
    return id == Long.MAX_VALUE || id == CanonicalIds.PREFAB_HANDLE;
  }

  public long id(int document) {
    return documents.id[document];
  }

  /** Returns the ID of every document, in a new array. */
  public long[] ids() {
    return Arrays.copyOf(documents.id, count);
  }

  /** Returns the documents that a document refers to, once for each reference. */
  public int[] targets(int document) {
    int[] first = documents.firstReference;
    return Arrays.stream(references.target, first[document], first[document + 1])
        .filter(target -> target >= 0)
        .toArray();
  }

  /** Whether a document stands for an entry of the hierarchy: a transform or a prefab instance. */
  public boolean isObject(int document) {
    return documents.isTransform(document) || documents.isInstance(document);
  }

  /** Whether this is a scene, whose IDs no other file refers to. */
  public boolean isScene() {
    return scene;
  }

  /** Returns the document that has an ID, or {@link ScannedDocuments#NONE}. */
  public int find(long id) {
    return byId.get(id);
  }

  public ObjectTree tree() {
    if (tree == null) {
      tree = new ObjectTree(file);
    }
    return tree;
  }

  public int bodyStart(int document) {
    return Math.min(Bytes.lineEnd(text, documents.idEnd[document]) + 1, end(document));
  }

  public int end(int document) {
    return documents.start[document + 1];
  }

  /** Parses a document. The value's key is the title, and its entries are the fields. */
  public Value body(int document) {
    return ValueParser.parse(text, bodyStart(document), end(document));
  }

  /** Parses the document that has an ID, if there is one. */
  public @Nullable Value bodyOf(long id) {
    return find(id) == NONE ? null : body(find(id));
  }

  public boolean sameBytes(int document, Snapshot other, int itsDocument) {
    return Arrays.equals(
        text,
        documents.start[document],
        end(document),
        other.text,
        other.documents.start[itsDocument],
        other.end(itsDocument));
  }

  public boolean sameClass(int document, Snapshot other, int itsDocument) {
    return documents.classId[document] == other.documents.classId[itsDocument]
        && documents.stripped[document] == other.documents.stripped[itsDocument];
  }

  public int sceneRoots() {
    for (int d = count - 1; d >= 0; d--) {
      if (documents.classId[d] == ScannedDocuments.SCENE_ROOTS) {
        return d;
      }
    }
    return NONE;
  }

  /** Returns the version of a {@code .scene} file, and 0 for a file of Unity's. */
  public long format() {
    return format;
  }

  /** Returns this {@code .scene} file with another version in it. */
  public Snapshot withFormat(long version) {
    if (version == format || format == 0) {
      return this;
    }
    Value roots = body(sceneRoots());
    return edited(Map.of(sceneRoots(), roots.with(Value.of("m_Format: " + version))));
  }

  /** Whether the IDs follow from the hierarchy, and so say nothing of an object's identity. */
  public boolean isCanonical() {
    // Unity gives the ID 1 to the first document of every scene, and no canonical file has it.
    if (count == 0 || find(1) != NONE || !isAscending() || format() >= FormatVersion.KEPT_IDS) {
      return false;
    }
    for (int d = 0; d < count; d++) {
      if (id(d) >>> 31 != 0 && !isFixed(id(d)) && !documents.stripped[d]) {
        return false;
      }
    }
    try {
      return Arrays.equals(
          CanonicalIds.choose(file, new BitSet()).id, 0, count, documents.id, 0, count);
    } catch (MalformedSceneException e) {
      return false;
    }
  }

  private boolean isAscending() {
    for (int d = 1; d < count; d++) {
      if (id(d - 1) > id(d)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the ending of the first line. */
  public String newline() {
    int end = Bytes.lineEnd(text, 0);
    return end > 0 && end < text.length && text[end - 1] == '\r' ? "\r\n" : "\n";
  }

  /** Returns this file with other IDs. The documents keep their indexes. */
  public Snapshot renumbered(long[] id) {
    if (Arrays.equals(id, 0, count, documents.id, 0, count)) {
      return this;
    }
    int[] order = new int[count];
    Arrays.setAll(order, d -> d);
    return new Snapshot(RenumberedText.write(file, id, order));
  }

  /** Returns this file with other bodies for some documents. */
  public Snapshot edited(Map<Integer, Value> bodies) {
    return edited(bodies, new BitSet());
  }

  /** Returns this file with other bodies for some documents, and without some others. */
  public Snapshot edited(Map<Integer, Value> bodies, BitSet removed) {
    if (bodies.isEmpty() && removed.isEmpty()) {
      return this;
    }
    BitSet touched = (BitSet) removed.clone();
    bodies.keySet().forEach(touched::set);
    ValueWriter out = new ValueWriter(text.length + 1024, newline());
    int copied = 0;
    for (int d = touched.nextSetBit(0); d >= 0; d = touched.nextSetBit(d + 1)) {
      Value body = removed.get(d) ? null : bodies.get(d);
      out.copy(text, copied, body == null ? documents.start[d] : bodyStart(d));
      if (body != null) {
        out.write(body, 0);
      }
      copied = end(d);
    }
    out.copy(text, copied, text.length);
    return new Snapshot(out.toBytes());
  }
}
