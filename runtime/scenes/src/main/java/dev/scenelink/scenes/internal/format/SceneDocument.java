package dev.scenelink.scenes.internal.format;

import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Refusal;

/**
 * One document of a scene file, not yet parsed.
 *
 * @param line the line of its header
 */
public record SceneDocument(long classId, long id, int line, String body) {
  /** The documents that the format has, with the numbers and titles that Unity gives them. */
  public enum Kind {
    GAME_OBJECT(1, "GameObject"),
    TRANSFORM(4, "Transform"),
    COMPONENT(114, "MonoBehaviour"),
    ROOTS(1660057539, "SceneRoots");

    final int classId;
    final String title;

    Kind(int classId, String title) {
      this.classId = classId;
      this.title = title;
    }
  }

  public Kind kind() {
    for (Kind kind : Kind.values()) {
      if (kind.classId == classId) {
        return kind;
      }
    }
    throw new Refusal(
        line, "A scene file has no class " + classId + ". A component's header says !u!114.");
  }

  /** What is below the title of this document, given its parsed body. */
  NamedValues fieldsOf(Node parsed) {
    String title = kind().title;
    if (parsed instanceof Node.Mapping top
        && top.fields().size() == 1
        && top.fields().get(0).name().equals(title)
        && top.fields().get(0).value() instanceof Node.Mapping fields) {
      return new NamedValues(fields.fields(), line);
    }
    throw new Refusal(
        line,
        "This document must hold \"" + title + ":\" alone, with its fields indented below that.");
  }
}
