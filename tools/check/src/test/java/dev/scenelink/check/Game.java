package dev.scenelink.check;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.scene.Node;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A game's folder, and the smallest scenes of each format that stores link records. */
final class Game {
  static final LinkId DOOR = LinkId.of(0, 0xd001);
  static final LinkId GATE = LinkId.of(0, 0xd002);

  final Path folder;

  Game(Path folder) {
    this.folder = folder;
  }

  static SavedLink link(String field, String scene, LinkId id) {
    return new SavedLink(field, scene, id);
  }

  static String record(LinkId id, SavedLink... links) {
    return new LinkRecord("", id, List.of(links)).toText();
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  Path write(String name, Node scene) throws IOException {
    BinaryExporter.getInstance().save(scene, folder.resolve(name).toFile());
    return folder.resolve(name);
  }

  /** A scene of the format that its name says, with one object "Thing" that has an ID or links. */
  Path scene(String name, String sceneId, LinkId id, SavedLink... links) throws IOException {
    if (name.endsWith(".j3o")) {
      return write(name, node(sceneId, record(id, links)));
    }
    return write(
        name,
        name.endsWith(".json") ? artemis(sceneId, record(id, links)) : builtIn(sceneId, id, links));
  }

  /** A scene as {@link #scene} makes it, with no links and with forwarding notes. */
  Path noted(String name, String sceneId, LinkId id, ForwardingNote... notes) throws IOException {
    List<String> texts = Stream.of(notes).map(ForwardingNote::toText).toList();
    if (name.endsWith(".j3o")) {
      Node root = node(sceneId, record(id));
      root.setUserData("scenelink.moved", String.join("\n", texts));
      return write(name, root);
    } else if (name.endsWith(".json")) {
      String member = "\"sceneLinkNotes\": [\"" + String.join("\", \"", texts) + "\"],\n";
      return write(name, artemis(sceneId, record(id)).replace("\"metadata", member + "\"metadata"));
    }
    StringBuilder text =
        new StringBuilder(
            builtIn(sceneId, id).replace("m_Format: 1", "m_Format: 2") + "  m_Moved:\n");
    for (ForwardingNote note : notes) {
      text.append(
          "  - {id: %s, from: %s, to: %s}\n"
              .formatted(note.from().id(), note.from().scene(), note.to().scene()));
    }
    return write(name, text.toString());
  }

  static Node node(String sceneId, String record) {
    Node root = new Node("Root");
    root.setUserData("scenelink.scene", sceneId);
    root.attachChild(new Node("Thing"));
    root.getChild(0).setUserData("scenelink.record", record);
    return root;
  }

  /** The record is on line 6. */
  static String artemis(String sceneId, String record) {
    return """
    {
    "sceneLink": {
    \t"version": 1,
    \t"scene": "%s",
    \t"records": {
    \t\t"0.Lever": "%s"
    \t}
    },
    "metadata": {"version": 1},
    "componentIdentifiers": {"game.Lever": "Lever"},
    "entities": {"0": {"archetype": 1, "key": "Thing", "components": {"Lever": {"pull": 0.50}}}},
    "archetypes": {"1": ["Lever"]}
    }
    """
        .formatted(sceneId, record);
  }

  /** The first link is on line 17. */
  static String builtIn(String sceneId, LinkId id, SavedLink... links) {
    StringBuilder rows = new StringBuilder(links.length == 0 ? " []" : "");
    for (SavedLink link : links) {
      rows.append(
          "\n  - {holder: {fileID: 10}, field: '%s', scene: '%s', id: %s}"
              .formatted(link.field(), link.scene().replace("'", "''"), link.target()));
    }
    return """
    %%YAML 1.1
    --- !u!1 &10
    GameObject:
      m_Name: Thing
      m_Component:
      - component: {fileID: 11}
      - component: {fileID: 12}
      - component: {fileID: 13}
    --- !u!4 &11
    Transform:
      m_GameObject: {fileID: 10}
    --- !u!114 &12
    MonoBehaviour:
      m_GameObject: {fileID: 10}
      m_Script: scenelink/resolver
      links:%s
    --- !u!114 &13
    MonoBehaviour:
      m_GameObject: {fileID: 10}
      m_Script: scenelink/locator
      targets: [%s]
    --- !u!1660057539 &9223372036854775807
    SceneRoots:
      m_Format: 1
      m_SceneId: '%s'
      m_Roots:
      - {fileID: 11}
    """
        .formatted(rows, id == null ? "" : "{object: {fileID: 10}, id: " + id + "}", sceneId);
  }

  Check check() throws IOException {
    return Check.of(List.of(folder));
  }

  List<String> causes() throws IOException {
    return check().problems().stream().map(Problem::cause).toList();
  }

  /** The problems as they are printed, but with paths that start within the folder. */
  List<String> problems() throws IOException {
    return problemsOf(check());
  }

  List<String> problemsOf(Check check) {
    String separator = folder.getFileSystem().getSeparator();
    return check.problems().stream()
        .map(each -> each.toString().replace(folder + separator, "").replace(separator, "/"))
        .toList();
  }

  String graph(GraphFormat format) throws IOException {
    StringWriter out = new StringWriter();
    check().writeGraph(format, out);
    return out.toString().replace(folder.toString().replace('\\', '/') + "/", "");
  }
}
