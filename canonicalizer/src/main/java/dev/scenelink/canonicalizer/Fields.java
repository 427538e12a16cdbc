package dev.scenelink.canonicalizer;

/**
 * Follows the keys of one document, and notes those that give the file its structure. A script's
 * data may use the same names, so a key counts only in its own class of document and at its own
 * level.
 */
final class Fields {
  private static final byte[] GAME_OBJECT = Bytes.ascii("m_GameObject");
  private static final byte[] NAME = Bytes.ascii("m_Name");
  private static final byte[] COMPONENT = Bytes.ascii("m_Component");
  private static final byte[] FATHER = Bytes.ascii("m_Father");
  private static final byte[] CHILDREN = Bytes.ascii("m_Children");
  private static final byte[] ROOT_ORDER = Bytes.ascii("m_RootOrder");
  private static final byte[] ROOTS = Bytes.ascii("m_Roots");
  private static final byte[] MODIFICATION = Bytes.ascii("m_Modification");
  private static final byte[] TRANSFORM_PARENT = Bytes.ascii("m_TransformParent");
  private static final byte[] ADDED_GAME_OBJECTS = Bytes.ascii("m_AddedGameObjects");
  private static final byte[] ADDED_OBJECT = Bytes.ascii("addedObject");
  private static final byte[] SOURCE = Bytes.ascii("m_CorrespondingSourceObject");
  private static final byte[] OLD_SOURCE = Bytes.ascii("m_PrefabParentObject");
  private static final byte[] INSTANCE = Bytes.ascii("m_PrefabInstance");
  private static final byte[] OLD_INSTANCE = Bytes.ascii("m_PrefabInternal");
  private static final byte[] SOURCE_PREFAB = Bytes.ascii("m_SourcePrefab");
  private static final byte[] OLD_SOURCE_PREFAB = Bytes.ascii("m_ParentPrefab");

  private final byte[] text;
  private final Documents documents;
  private final References references;

  private int document;
  private int keyStart;
  private int keyEnd;

  /** The role of a reference met now. */
  private byte role;

  /** The column of the document's own fields, or 0 before the first of them. */
  private int fieldColumn;

  private int modificationColumn;
  private boolean inModification;
  private boolean inAddedGameObjects;

  Fields(Documents documents, References references) {
    this.text = documents.text;
    this.documents = documents;
    this.references = references;
  }

  void startDocument(int next) {
    document = next;
    role = References.PLAIN;
    fieldColumn = 0;
    inModification = false;
  }

  void reference(int numberStart, int numberEnd) {
    references.add(numberStart, numberEnd, role);
  }

  /** A field that takes one reference does not take it from a list or a nested mapping. */
  void enterCollection() {
    if (role < References.ADDED_OBJECT) {
      role = References.PLAIN;
    }
  }

  void key(int column, int start, int colon, int value) {
    keyStart = start;
    keyEnd = colon;
    if (fieldColumn == 0) {
      fieldColumn = column;
    }
    if (column <= fieldColumn) {
      inModification = false;
      role = column == 0 ? References.PLAIN : ownField(value);
    } else if (inModification) {
      role = modificationField(column);
    } else if (role != References.COMPONENT) {
      role = References.PLAIN;
    }
  }

  private byte ownField(int value) {
    if (documents.stripped[document]) {
      label(is(SOURCE) || is(OLD_SOURCE), value);
      noteRootOrder(value);
      return is(INSTANCE) || is(OLD_INSTANCE) ? References.INSTANCE : References.PLAIN;
    }
    if (documents.classId[document] == Documents.GAME_OBJECT) {
      label(is(NAME), value);
      return is(COMPONENT) ? References.COMPONENT : References.PLAIN;
    }
    if (documents.classId[document] == Documents.INSTANCE) {
      label(is(SOURCE_PREFAB) || is(OLD_SOURCE_PREFAB), value);
      noteRootOrder(value);
      inModification = is(MODIFICATION);
      inAddedGameObjects = false;
      modificationColumn = 0;
      return References.PLAIN;
    }
    if (is(GAME_OBJECT)) {
      return References.GAME_OBJECT;
    }
    if (documents.hasTransformClass(document)) {
      noteRootOrder(value);
      return is(FATHER) ? References.PARENT : is(CHILDREN) ? References.CHILD : References.PLAIN;
    }
    boolean roots = documents.classId[document] == Documents.SCENE_ROOTS && is(ROOTS);
    return roots ? References.ROOT : References.PLAIN;
  }

  private byte modificationField(int column) {
    if (modificationColumn == 0) {
      modificationColumn = column;
    }
    if (column <= modificationColumn) {
      inAddedGameObjects = is(ADDED_GAME_OBJECTS);
      return is(TRANSFORM_PARENT) ? References.PARENT : References.PLAIN;
    }
    return inAddedGameObjects && is(ADDED_OBJECT) ? References.ADDED_OBJECT : References.PLAIN;
  }

  private void label(boolean isLabel, int value) {
    if (isLabel && documents.label[document] == 0) {
      documents.label[document] = value;
    }
  }

  private void noteRootOrder(int value) {
    if (is(ROOT_ORDER)) {
      documents.rootOrder[document] = Decimal.parse(text, value, Decimal.end(text, value));
    }
  }

  private boolean is(byte[] name) {
    return keyEnd - keyStart == name.length && Bytes.startsWith(text, keyStart, name);
  }
}
