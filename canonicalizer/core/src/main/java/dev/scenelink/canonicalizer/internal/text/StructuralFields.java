package dev.scenelink.canonicalizer.internal.text;

import static dev.scenelink.canonicalizer.internal.text.LocalReferences.PLAIN;

import java.util.Map;

/**
 * Follows the keys of one document, and notes those that give the file its structure. A script's
 * data may use the same names, so a key counts only in its own class of document and at its own
 * level.
 */
final class StructuralFields {
  // What a field can mean, other than the role of the references in it.
  private static final byte LABEL = -1;
  private static final byte ROOT_ORDER = -2;
  private static final byte MODIFICATION = -3;
  private static final byte ADDED_GAME_OBJECTS = -4;

  private static final FieldNames OF_STRIPPED =
      new FieldNames(
          Map.of(
              "m_CorrespondingSourceObject", LABEL,
              "m_PrefabParentObject", LABEL,
              "m_RootOrder", ROOT_ORDER,
              "m_PrefabInstance", LocalReferences.INSTANCE,
              "m_PrefabInternal", LocalReferences.INSTANCE));
  private static final FieldNames OF_GAME_OBJECT =
      new FieldNames(Map.of("m_Name", LABEL, "m_Component", LocalReferences.COMPONENT));
  private static final FieldNames OF_INSTANCE =
      new FieldNames(
          Map.of(
              "m_SourcePrefab", LABEL,
              "m_ParentPrefab", LABEL,
              "m_RootOrder", ROOT_ORDER,
              "m_Modification", MODIFICATION));
  private static final FieldNames OF_TRANSFORM =
      new FieldNames(
          Map.of(
              "m_GameObject", LocalReferences.GAME_OBJECT,
              "m_RootOrder", ROOT_ORDER,
              "m_Father", LocalReferences.PARENT,
              "m_Children", LocalReferences.CHILD));
  private static final FieldNames OF_SCENE_ROOTS =
      new FieldNames(
          Map.of("m_GameObject", LocalReferences.GAME_OBJECT, "m_Roots", LocalReferences.ROOT));
  private static final FieldNames OF_ANY_OTHER =
      new FieldNames(Map.of("m_GameObject", LocalReferences.GAME_OBJECT));
  private static final FieldNames OF_MODIFICATION =
      new FieldNames(
          Map.of(
              "m_TransformParent",
              LocalReferences.PARENT,
              "m_AddedGameObjects",
              ADDED_GAME_OBJECTS));
  private static final FieldNames OF_ADDED_GAME_OBJECT =
      new FieldNames(Map.of("addedObject", LocalReferences.ADDED_OBJECT));

  private final byte[] text;
  private final ScannedDocuments documents;
  private final LocalReferences references;

  private int document;
  private FieldNames ownNames = OF_ANY_OTHER;

  /** The role of a reference met now. */
  private byte role;

  /** The column of the document's own fields, or 0 before the first of them. */
  private int fieldColumn;

  private int modificationColumn;
  private boolean inModification;
  private boolean inAddedGameObjects;

  StructuralFields(ScannedDocuments documents, LocalReferences references) {
    this.text = documents.text;
    this.documents = documents;
    this.references = references;
  }

  /** Starts a document whose header has been read. */
  void startDocument(int next) {
    document = next;
    ownNames = namesOf(next);
    role = PLAIN;
    fieldColumn = 0;
    inModification = false;
  }

  void reference(int numberStart, int numberEnd) {
    references.add(numberStart, numberEnd, role);
  }

  /** A field that takes one reference does not take it from a list or a nested mapping. */
  void enterCollection() {
    if (role < LocalReferences.ADDED_OBJECT) {
      role = PLAIN;
    }
  }

  void key(int column, int start, int colon, int value) {
    if (fieldColumn == 0) {
      fieldColumn = column;
    }
    FieldNames names = ownNames;
    if (column <= fieldColumn) {
      inModification = false;
    } else if (!inModification) {
      role = role == LocalReferences.COMPONENT ? role : PLAIN;
      return;
    } else if (modificationColumn == 0 || column <= modificationColumn) {
      modificationColumn = modificationColumn == 0 ? column : modificationColumn;
      inAddedGameObjects = false;
      names = OF_MODIFICATION;
    } else if (inAddedGameObjects) {
      names = OF_ADDED_GAME_OBJECT;
    } else {
      role = PLAIN;
      return;
    }
    role = column == 0 ? PLAIN : names.meaning(text, start, colon);
    if (role < 0) {
      note(role, value);
      role = PLAIN;
    }
  }

  private void note(byte meaning, int value) {
    if (meaning == MODIFICATION) {
      inModification = true;
      modificationColumn = 0;
    } else if (meaning == ADDED_GAME_OBJECTS) {
      inAddedGameObjects = true;
    } else if (meaning == ROOT_ORDER) {
      documents.rootOrder[document] = Decimal.parse(text, value, Decimal.end(text, value));
    } else if (documents.label[document] == 0) {
      documents.label[document] = value;
    }
  }

  private FieldNames namesOf(int next) {
    if (documents.stripped[next]) {
      return OF_STRIPPED;
    }
    return switch (documents.classId[next]) {
      case ScannedDocuments.GAME_OBJECT -> OF_GAME_OBJECT;
      case ScannedDocuments.INSTANCE -> OF_INSTANCE;
      case ScannedDocuments.SCENE_ROOTS -> OF_SCENE_ROOTS;
      default -> documents.hasTransformClass(next) ? OF_TRANSFORM : OF_ANY_OTHER;
    };
  }
}
