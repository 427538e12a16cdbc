package dev.scenelink.canonicalizer.internal.objects;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;

import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import org.jspecify.annotations.Nullable;

/** The lists whose items have an identity of their own, whatever their position. */
public enum KeyedList {
  /** Children, roots and components, and what an instance adds or removes. Their order counts. */
  MEMBERS,
  OVERRIDES,
  /** The rows of a locator. One object may have several. */
  TARGETS,
  /** The rows of a resolver. */
  LINKS,
  FORWARDING_NOTES;

  public static final String LOCATOR = "scenelink/locator";
  public static final String RESOLVER = "scenelink/resolver";

  /**
   * Returns the kind of a list that is a field of a document or of its {@code m_Modification}. A
   * script's own fields may have any name, so they are never one.
   */
  public static @Nullable KeyedList of(Value body, Value field) {
    if (body.hasKey("MonoBehaviour")) {
      if (field.hasKey("targets") && body.string("m_Script").equals(LOCATOR)) {
        return TARGETS;
      }
      return field.hasKey("links") && body.string("m_Script").equals(RESOLVER) ? LINKS : null;
    }
    return switch (field.key()) {
      case "m_Component", "m_Roots" -> MEMBERS;
      case "m_Children" -> body.key().endsWith("Transform") ? MEMBERS : null;
      case "m_AddedGameObjects", "m_AddedComponents" -> MEMBERS;
      case "m_RemovedGameObjects", "m_RemovedComponents" -> MEMBERS;
      case Overrides.LIST -> OVERRIDES;
      case "m_Moved" -> body.hasKey("SceneRoots") ? FORWARDING_NOTES : null;
      default -> null;
    };
  }

  /** Returns the script of a locator or a resolver, and null for any other document. */
  public static @Nullable String linkScript(Snapshot file, int document) {
    if (file.documents.classId[document] != 114 || file.format() == 0) {
      return null;
    }
    String script = file.body(document).string("m_Script");
    return script.equals(LOCATOR) ? LOCATOR : script.equals(RESOLVER) ? RESOLVER : null;
  }

  /** Returns the ID that an item of {@link #MEMBERS} lists, or 0 if it is in another file. */
  public static long member(Value item) {
    if (item.isLocalReference() || item.children().isEmpty()) {
      return item.reference();
    }
    return item.children().size() == 1
        ? item.children().get(0).reference()
        : item.reference("addedObject");
  }

  /** Returns the items of a list that may be absent. */
  public Entries itemsOf(@Nullable Value list) {
    return new Entries(Value.childrenOf(list), this::keyOf);
  }

  public long keyOf(Value item) {
    return switch (this) {
      case MEMBERS -> member(item) == 0 ? item.hash() : member(item);
      case OVERRIDES -> mix(hashOf(item, "target")) + hashOf(item, "propertyPath");
      case TARGETS, FORWARDING_NOTES -> item.hash();
      case LINKS -> mix(hashOf(item, "holder")) + hashOf(item, "field");
    };
  }

  /** Returns what people call an item, or an empty string if only its list has a name. */
  public String nameOf(Value item) {
    return switch (this) {
      case OVERRIDES -> Overrides.path(item);
      case LINKS -> item.string("field");
      case FORWARDING_NOTES -> "forwarding note";
      case TARGETS -> "link ID";
      case MEMBERS -> "";
    };
  }

  private static long hashOf(Value item, String field) {
    Value value = item.field(field);
    return value == null ? item.hash() : value.hash();
  }
}
