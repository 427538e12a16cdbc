package dev.scenelink.benchmarks.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Builds a scene as Unity saves one: the usual fields, random IDs, and documents in ID order. */
final class UnityScene {
  private static final String GUID = "5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f";
  private static final String NOT_FROM_A_PREFAB =
      """
        m_ObjectHideFlags: 0
        m_CorrespondingSourceObject: {fileID: 0}
        m_PrefabInstance: {fileID: 0}
        m_PrefabAsset: {fileID: 0}
      """;

  private final Random random = new Random(1);
  private final Set<Integer> ids = new HashSet<>();
  private final List<Document> documents = new ArrayList<>();

  /** The list that grows, if it has one, stands last. */
  private record Document(int id, StringBuilder text) {}

  /** A GameObject and its transform, or an instance and the stripped transform of its root. */
  static final class Node {
    private final Document owner;
    private final Document transform;
    private final boolean instance;

    private Node(Document owner, Document transform, boolean instance) {
      this.owner = owner;
      this.transform = transform;
      this.instance = instance;
    }
  }

  final Node root;

  UnityScene() {
    add(104, "", "RenderSettings:\n  m_Fog: 0\n");
    root = addObject(0);
  }

  Node addObject(Node parent) {
    return adopt(parent, addObject(parent.transform.id));
  }

  private Node addObject(int father) {
    Document object =
        add(
            1,
            "",
            "GameObject:\n"
                + NOT_FROM_A_PREFAB
                + """
                  serializedVersion: 6
                  m_Layer: 0
                  m_Name: Crate (%d)
                  m_TagString: Untagged
                  m_Icon: {fileID: 0}
                  m_NavMeshLayer: 0
                  m_StaticEditorFlags: 0
                  m_IsActive: 1
                  m_Component:
                """
                    .formatted(documents.size()));
    Document transform =
        add(
            4,
            "",
            "Transform:\n"
                + NOT_FROM_A_PREFAB
                + """
                  m_GameObject: {fileID: %d}
                  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
                  m_LocalPosition: {x: %s, y: 0, z: %s}
                  m_LocalScale: {x: 1, y: 1, z: 1}
                  m_Father: {fileID: %d}
                  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}
                  m_Children:
                """
                    .formatted(object.id, random.nextFloat(), random.nextFloat(), father));
    object.text.append("  - component: {fileID: " + transform.id + "}\n");
    return new Node(object, transform, false);
  }

  void addScript(Node object) {
    Document script =
        add(
            114,
            "",
            "MonoBehaviour:\n"
                + NOT_FROM_A_PREFAB
                + """
                  m_GameObject: {fileID: %d}
                  m_Enabled: 1
                  m_EditorHideFlags: 0
                  m_Script: {fileID: 11500000, guid: %s, type: 3}
                  m_Name:\s
                  m_EditorClassIdentifier:\s
                  health: %d
                  anchor: {fileID: %d}
                """
                    .formatted(object.owner.id, GUID, random.nextInt(100), object.transform.id));
    object.owner.text.append("  - component: {fileID: " + script.id + "}\n");
  }

  Node addInstance(Node parent) {
    Document instance =
        add(
            1001,
            "",
            """
            PrefabInstance:
              m_ObjectHideFlags: 0
              m_SourcePrefab: {fileID: 100100000, guid: %s, type: 3}
              m_Modification:
                m_TransformParent: {fileID: %d}
                m_Modifications:
            """
                .formatted(GUID, parent.transform.id));
    for (String property : List.of("Position", "Rotation", "EulerAnglesHint")) {
      for (String axis : List.of("x", "y", "z")) {
        instance.text.append(
            """
                - target: {fileID: 4816322571209335871, guid: %s,
                    type: 3}
                  propertyPath: m_Local%s.%s
                  value: %s
                  objectReference: {fileID: 0}
            """
                .formatted(GUID, property, axis, random.nextFloat()));
      }
    }
    instance.text.append("    m_AddedGameObjects:\n");
    Document transform =
        add(
            4,
            " stripped",
            """
            Transform:
              m_CorrespondingSourceObject: {fileID: 4816322571209335871, guid: %s,
                type: 3}
              m_PrefabInstance: {fileID: %d}
              m_PrefabAsset: {fileID: 0}
            """
                .formatted(GUID, instance.id));
    return adopt(parent, new Node(instance, transform, true));
  }

  /** Adds a document that has no owner and that equals all others of its kind. */
  void addMesh() {
    add(43, "", "Mesh:\n" + NOT_FROM_A_PREFAB + "  m_Name: Quad\n  m_VertexCount: 4\n");
  }

  byte[] bytes() {
    StringBuilder text = new StringBuilder("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");
    documents.sort(Comparator.comparingInt(Document::id));
    documents.forEach(document -> text.append(document.text));
    return text.toString().getBytes(UTF_8);
  }

  private static Node adopt(Node parent, Node child) {
    if (parent.instance) {
      parent.owner.text.append("    - insertIndex: -1\n      addedObject: ");
      parent.owner.text.append("{fileID: " + child.transform.id + "}\n");
    } else {
      parent.transform.text.append("  - {fileID: " + child.transform.id + "}\n");
    }
    return child;
  }

  private Document add(int classId, String suffix, String body) {
    int id;
    do {
      id = 1 + random.nextInt(Integer.MAX_VALUE);
    } while (!ids.add(id));
    String header = "--- !u!" + classId + " &" + id + suffix + "\n";
    documents.add(new Document(id, new StringBuilder(header + body)));
    return documents.get(documents.size() - 1);
  }
}
