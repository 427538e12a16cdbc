package dev.scenelink.scenes.internal.format;

import dev.scenelink.scenes.internal.format.SceneDocument.Kind;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.QuickReader;
import dev.scenelink.scenes.internal.yaml.Refusal;
import dev.scenelink.scenes.internal.yaml.YamlReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's documents by ID. Each must be taken exactly once, so none is dropped or in a cycle. */
final class DocumentTable {
  /** A first ID up to this one was very likely typed by a person. */
  private static final long LARGEST_TYPED_ID = 1000;

  final class Entry {
    private SceneDocument document;
    @Nullable Object object;
    private int takenAt;

    private Entry(SceneDocument document) {
      this.document = document;
    }

    /** Parses the document, once, and lets go of its text. */
    NamedValues parse() {
      String body = document.body();
      document = new SceneDocument(document.classId(), document.id(), document.line(), "");
      Node quick = QuickReader.read(body, document.line() + 1);
      asSaved &= quick != null;
      return document.fieldsOf(quick != null ? quick : YamlReader.read(body, document.line() + 1));
    }

    /** The file ID that the next save gives this document again, or 0 if SceneRoots needs it. */
    long keptId() {
      return document.id() == FileNumbering.ROOTS_ID ? 0 : document.id();
    }
  }

  private final Map<Long, Entry> entries = new LinkedHashMap<>();
  private boolean asSaved = true;
  private long hashOfIds;

  DocumentTable(List<SceneDocument> documents) {
    long place = LARGEST_TYPED_ID;
    for (SceneDocument document : documents) {
      asSaved &= FileNumbering.placeOf(document.id()) >= place;
      place = FileNumbering.placeOf(document.id());
      hashOfIds += FileNumbering.mix(document.id());
      Entry earlier = entries.put(document.id(), new Entry(document));
      if (earlier != null) {
        throw new Refusal(
            document.line(),
            "The document on line %s has the file ID %s too. Give one of them another."
                .formatted(earlier.document.line(), document.id()));
      }
    }
  }

  /**
   * Whether the documents' IDs, order and layout, as far as they have been parsed, look like a
   * save's.
   */
  boolean isAsSaved() {
    return asSaved;
  }

  /** A hash of the file's IDs that does not depend on their order. */
  long hashOfIds() {
    return hashOfIds;
  }

  /** Takes the document that has the format version, before anything that depends on it. */
  NamedValues takeRoots() {
    for (Entry entry : entries.values()) {
      if (entry.document.classId() == Kind.ROOTS.classId) {
        entry.takenAt = entry.document.line();
        return entry.parse();
      }
    }
    throw new Refusal(
        1,
        "The file has no SceneRoots document, which ends every scene. If the file was cut short,"
            + " restore it from version control.");
  }

  Entry take(Node ref, Kind kind) {
    Entry entry = entryAt(ref);
    if (entry.document.kind() != kind) {
      throw new Refusal(
          ref.line(),
          "This refers to a %s. Make it refer to a %s."
              .formatted(entry.document.kind().title, kind.title));
    }
    if (entry.takenAt != 0) {
      throw new Refusal(
          ref.line(),
          "Line %s has claimed this %s already. Delete one of the two references."
              .formatted(entry.takenAt, kind.title));
    }
    entry.takenAt = ref.line();
    return entry;
  }

  /** The object that a reference leads to, or null if none has been made of its document. */
  @Nullable Object objectAt(Node ref) {
    return entryAt(ref).object;
  }

  Object requireObjectAt(Node ref) {
    Object object = objectAt(ref);
    if (object == null) {
      throw new Refusal(
          ref.line(),
          "This refers to SceneRoots, a locator or a resolver. Make it refer to an object, a"
              + " transform or a component.");
    }
    return object;
  }

  private Entry entryAt(Node node) {
    if (!(node instanceof Node.Ref ref)) {
      throw Refusal.expected("a reference, as in {fileID: 123},", node);
    }
    Entry entry = entries.get(ref.target());
    if (entry == null) {
      throw new Refusal(
          node.line(),
          "No document has the file ID %s. Restore the document, or remove the reference."
              .formatted(ref.target() == null ? 0 : ref.target()));
    }
    return entry;
  }

  void refuseRest() {
    for (Entry entry : entries.values()) {
      if (entry.takenAt == 0) {
        String fix =
            switch (entry.document.kind()) {
              case GAME_OBJECT, TRANSFORM -> "List its transform in m_Roots or an m_Children";
              case COMPONENT -> "List it in its object's m_Component, and that object in the scene";
              case ROOTS -> "Merge it with the first one";
            };
        throw new Refusal(
            entry.document.line(),
            "This %s is not part of the scene. %s, or delete it."
                .formatted(entry.document.kind().title, fix));
      }
    }
  }
}
