package dev.scenelink.canonicalizer.internal.objects;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Names documents and references in the words of the editor's hierarchy and inspector. */
public final class ObjectNames {
  private static final int MOST_SHOWN_LEVELS = 64;
  private static final int MOST_SHOWN_CHARACTERS = 100;

  private final Snapshot file;
  private final ObjectTree tree;
  private final Assets assets;

  /** Each name with its number among siblings of that name, filled in a parent at a time. */
  private final String[] objectNames;

  private final String[] componentNames;

  public ObjectNames(Snapshot file, Assets assets) {
    this.file = file;
    this.assets = assets;
    tree = file.tree();
    objectNames = new String[file.count];
    componentNames = new String[file.count];
  }

  /** Returns the path of the object that a document is part of, such as {@code Room/Guard[2]}. */
  public String path(int document) {
    Deque<String> names = new ArrayDeque<>();
    for (int d = document; d != tree.root; d = tree.parent(d)) {
      if (names.size() == MOST_SHOWN_LEVELS) {
        names.push("...");
        break;
      }
      d = tree.objectOf(d);
      names.push(numberedName(d));
    }
    return String.join("/", names);
  }

  /** Returns an object's name, with its number if siblings have the same one. */
  public String numberedName(int object) {
    if (objectNames[object] == null) {
      number(
          tree.parent(object),
          objectNames,
          each -> tree.objectOf(each) == each ? name(each) : null);
    }
    return objectNames[object];
  }

  /** Cuts a value that is too long for a line. */
  public static String shorten(String value) {
    return value.length() > MOST_SHOWN_CHARACTERS
        ? value.substring(0, MOST_SHOWN_CHARACTERS) + "..."
        : value;
  }

  /** Returns a component's type, and an empty string for a document that is no component. */
  public String component(int document) {
    if (file.documents.isTransform(document)) {
      return file.body(document).key();
    }
    if (file.documents.stripped[document]) {
      ExternalReference source = file.documents.source(document);
      String part = assets.partOf(source.guid(file.text), source.fileId());
      if (part != null) {
        return part;
      }
    }
    if (tree.objectOf(document) == document || file.documents.isGameObject(document)) {
      return "";
    }
    if (componentNames[document] == null) {
      number(tree.parent(document), componentNames, this::type);
    }
    return componentNames[document];
  }

  /**
   * Names a document of a prefab for those who see an instance, or returns null if there is none.
   */
  public @Nullable String part(long id) {
    int document = file.find(id);
    if (document == NONE) {
      return null;
    }
    String path = path(document);
    String component =
        component(document).isEmpty() ? file.body(document).key() : component(document);
    return path.contains("/")
        ? path.substring(path.indexOf('/') + 1) + ": " + component
        : component;
  }

  /** Names the part of a prefab that an override changes. */
  public String targetOf(Value override) {
    Value target = override.field("target");
    long id = Overrides.targetId(override);
    String part = target == null ? null : assets.partOf(target.string("guid"), id);
    return part == null ? "part " + id : part;
  }

  /** Returns a component's type, and an empty string for an object's transform too. */
  public String componentUnlessObject(int document) {
    return tree.isObject(document) ? "" : component(document);
  }

  /** Returns the path and the component. */
  public String describe(int document) {
    String component = component(document);
    return component.isEmpty() ? path(document) : path(document) + " (" + component + ")";
  }

  /** Returns an object's own name, or the type and name of an asset or a block of settings. */
  public String name(int object) {
    int gameObject = file.documents.isTransform(object) ? tree.gameObjectOf(object) : NONE;
    if (gameObject != NONE || file.documents.isGameObject(object)) {
      return file.body(gameObject == NONE ? object : gameObject).string("m_Name");
    }
    Value body = file.body(object);
    if (file.documents.isInstance(object)) {
      Value name = Overrides.ofRoot(body, "m_Name");
      String guid = file.documents.source(object).guid(file.text);
      return name != null
          ? name.string("value")
          : guid.isEmpty() ? "Prefab" : asset("Prefab", guid);
    }
    if (file.documents.classId[object] == ScannedDocuments.SCENE_ROOTS) {
      return "Scene";
    }
    return (type(object) + " " + body.string("m_Name")).strip();
  }

  /** Returns a value on one line, with names in place of the references in it. */
  public String show(Value value) {
    if (value.isLocalReference()) {
      int target = file.find(value.reference());
      if (target == NONE) {
        return value.reference() == 0 ? "None" : "Missing (" + value.reference() + ")";
      }
      return describe(target);
    }
    if (value.isIndivisible()) {
      String name = value.field("guid") == null ? null : assets.nameOf(value.string("guid"));
      return name == null ? value.oneLine() : withPart(name, value);
    }
    if (value.field("propertyPath") != null && value.field("objectReference") != null) {
      return show(KeyedList.OVERRIDES, value);
    }
    List<String> parts = new ArrayList<>();
    for (Value child : value.children()) {
      parts.add(value.isList() ? show(child) : child.key() + ": " + show(child));
    }
    return value.isList()
        ? "[" + String.join(", ", parts) + "]"
        : "{" + String.join(", ", parts) + "}";
  }

  /** The same, but an asset of no known name is called by its kind and the start of its GUID. */
  public String showAs(String kind, Value value) {
    return value.field("guid") == null
        ? show(value)
        : withPart(asset(kind, value.string("guid")), value);
  }

  /** Unity gives the main object of an asset an ID that ends in five zeros. */
  private static String withPart(String asset, Value reference) {
    String id = reference.string("fileID");
    return id.endsWith("00000") ? asset : asset + " (" + id + ")";
  }

  /** Returns what an item says, without the parts that only identify it. */
  public String show(KeyedList list, Value item) {
    Value reference = item.field("objectReference");
    Value value = item.field("value");
    if (list == KeyedList.OVERRIDES && reference != null && value != null) {
      boolean none = reference.isLocalReference() && reference.reference() == 0;
      return show(none && !value.oneLine().isEmpty() ? value : reference);
    }
    return switch (list) {
      case LINKS -> "link to " + item.string("id") + " in " + item.string("scene");
      case TARGETS -> item.string("id");
      case FORWARDING_NOTES ->
          item.string("id") + " from " + item.string("from") + " to " + item.string("to");
      case MEMBERS -> show(item);
      case OVERRIDES -> item.oneLine();
    };
  }

  private String type(int document) {
    Value body = file.body(document);
    Value script = body.hasKey("MonoBehaviour") ? body.field("m_Script") : null;
    if (script == null || script.isLocalReference()) {
      return body.key();
    }
    return script.isMapping() ? asset("Script", script.string("guid")) : script.string();
  }

  private String asset(String kind, String guid) {
    String name = assets.nameOf(guid);
    return name != null ? name : kind + " " + guid.substring(0, Math.min(8, guid.length()));
  }

  private void number(int parent, String[] names, IntFunction<@Nullable String> nameOf) {
    int[] siblings = tree.children(parent);
    Map<String, int[]> totalAndSeen = new HashMap<>();
    for (int sibling : siblings) {
      String name = nameOf.apply(sibling);
      if (name != null) {
        names[sibling] = name;
        totalAndSeen.computeIfAbsent(name, unused -> new int[2])[0]++;
      }
    }
    for (int sibling : siblings) {
      int[] counts = totalAndSeen.get(names[sibling]);
      if (counts != null && counts[0] > 1) {
        names[sibling] += "[" + ++counts[1] + "]";
      }
    }
  }
}
