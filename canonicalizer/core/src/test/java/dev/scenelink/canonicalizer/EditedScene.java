package dev.scenelink.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A Unity scene that a test edits as a designer would, and that is written as the editor would. */
final class EditedScene {
  /**
   * An object with a script, or an instance of a prefab. Its documents have the IDs from its own
   * on.
   */
  static final class Thing {
    final long id;
    final List<Thing> children = new ArrayList<>();
    final List<String> tags = new ArrayList<>();
    Thing parent;
    String name;
    boolean instance;
    boolean scripted = true;
    int x;
    int points;
    Thing target;

    private Thing(long id, String name) {
      this.id = id;
      this.name = name;
    }

    Thing moveTo(Thing other) {
      if (parent != null) {
        parent.children.remove(this);
      }
      parent = other;
      other.children.add(this);
      return this;
    }

    boolean holds(Thing other) {
      return other != null && (other == this || holds(other.parent));
    }
  }

  final Thing root = new Thing(0, "");

  /** Whether the file is of Unity 2022 or later, which lists the roots and has no root order. */
  private final boolean listsRoots;

  EditedScene(boolean listsRoots) {
    this.listsRoots = listsRoots;
  }

  Thing add(Thing parent, long id, String name) {
    return new Thing(id, name).moveTo(parent);
  }

  void delete(Thing thing) {
    thing.parent.children.remove(thing);
    things().stream().filter(each -> thing.holds(each.target)).forEach(each -> each.target = null);
  }

  List<Thing> things() {
    List<Thing> all = new ArrayList<>(root.children);
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children);
    }
    return all;
  }

  Thing get(long id) {
    return things().stream().filter(each -> each.id == id).findFirst().orElseThrow();
  }

  byte[] bytes() {
    return text().getBytes(UTF_8);
  }

  String text() {
    Map<Long, String> documents = new TreeMap<>();
    documents.put(1L, "--- !u!29 &1\nOcclusionCullingSettings:\n  m_ObjectHideFlags: 0\n");
    for (Thing thing : things()) {
      documents.put(thing.id, thing.instance ? instance(thing) : object(thing));
    }
    if (listsRoots) {
      documents.put(
          Long.MAX_VALUE,
          "--- !u!1660057539 &"
              + Long.MAX_VALUE
              + "\nSceneRoots:\n"
              + list(
                  "m_Roots",
                  root.children.stream()
                      .map(each -> reference(each.instance ? each.id : each.id + 1))
                      .toList()));
    }
    return Draft.HEAD + String.join("", documents.values());
  }

  private String object(Thing thing) {
    List<String> components = new ArrayList<>(List.of("component: " + reference(thing.id + 1)));
    String script = "";
    if (thing.scripted) {
      components.add("component: " + reference(thing.id + 2));
      script =
          Texts.script(
              thing.id + 2,
              thing.id,
              "  m_Script: {fileID: 11500000, guid: %s, type: 3}\n  points: %d\n  target: %s\n%s"
                  .formatted(
                      Texts.GUID,
                      thing.points,
                      reference(transformOf(thing.target)),
                      list("tags", thing.tags)));
    }
    return """
        --- !u!1 &%d
        GameObject:
        %s  m_Name: %s
        --- !u!4 &%d
        Transform:
          m_GameObject: {fileID: %d}
          m_LocalPosition: {x: %d, y: 0, z: 0}
        %s  m_Father: {fileID: %d}
        %s%s"""
        .formatted(
            thing.id,
            list("m_Component", components),
            thing.name,
            thing.id + 1,
            thing.id,
            thing.x,
            list(
                "m_Children", thing.children.stream().map(each -> reference(each.id + 1)).toList()),
            transformOf(thing.parent),
            listsRoots ? "" : "  m_RootOrder: " + thing.parent.children.indexOf(thing) + "\n",
            script);
  }

  private String instance(Thing thing) {
    return """
        --- !u!1001 &%d
        PrefabInstance:
          m_Modification:
            m_TransformParent: {fileID: %d}
            m_Modifications:
        %s    m_RemovedComponents: []
          m_SourcePrefab: {fileID: 100100000, guid: %s, type: 3}
        --- !u!4 &%d stripped
        Transform:
          m_CorrespondingSourceObject: {fileID: 40, guid: %4$s, type: 3}
          m_PrefabInstance: {fileID: %1$d}
        """
        .formatted(
            thing.id,
            transformOf(thing.parent),
            override(10, "m_Name", thing.name)
                + (listsRoots
                    ? ""
                    : override(40, "m_RootOrder", thing.parent.children.indexOf(thing)))
                + override(40, "m_LocalPosition.x", thing.x)
                + (thing.points == 0 ? "" : override(114, "points", thing.points)),
            Texts.GUID,
            thing.id + 1);
  }

  static String override(long target, String path, Object value) {
    return """
            - target: {fileID: %d, guid: %s, type: 3}
              propertyPath: %s
              value: %s
              objectReference: {fileID: 0}
        """
        .formatted(target, Texts.GUID, path, value);
  }

  private long transformOf(Thing thing) {
    return thing == null || thing == root ? 0 : thing.id + 1;
  }

  private static String reference(long id) {
    return "{fileID: " + id + "}";
  }

  private static String list(String name, List<String> items) {
    return "  "
        + name
        + ":"
        + (items.isEmpty() ? " []" : "\n  - " + String.join("\n  - ", items))
        + "\n";
  }
}
