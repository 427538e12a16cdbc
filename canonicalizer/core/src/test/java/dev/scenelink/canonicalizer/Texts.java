package dev.scenelink.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;

/** Small scenes as text, and the specification's arithmetic done the slow way. */
final class Texts {
  static final String GUID = "0123456789abcdef0123456789abcdef";

  /** One GameObject, whose canonical ID is 1768227884, and its transform, 423249860. */
  static final String ROOT = Draft.HEAD + object(10, "Root", 0, "");

  static final String CANONICAL_ROOT =
      Draft.HEAD
          + """
          --- !u!4 &423249860
          Transform:
            m_GameObject: {fileID: 1768227884}
            m_Father: {fileID: 0}
          --- !u!1 &1768227884
          GameObject:
            m_Name: Root
          """;

  private static final Pattern HEADER = Pattern.compile("(?m)^--- !u!\\d+ &(-?\\d+)");

  private Texts() {}

  /** A GameObject, and a transform with the next ID and any further lines. */
  static String object(long id, String name, long father, String more) {
    return """
    --- !u!1 &%d
    GameObject:
      m_Name: %s
    --- !u!4 &%d
    Transform:
      m_GameObject: {fileID: %d}
      m_Father: {fileID: %d}
    %s"""
        .formatted(id, name, id + 1, id, father, more);
  }

  static String script(long id, long gameObject, String more) {
    return "--- !u!114 &%d\nMonoBehaviour:\n  m_GameObject: {fileID: %d}\n%s"
        .formatted(id, gameObject, more);
  }

  static String canonical(String text) {
    return new String(SceneCanonicalizer.canonicalize(text.getBytes(UTF_8)), UTF_8);
  }

  static List<Long> ids(String text) {
    return HEADER.matcher(text).results().map(match -> Long.valueOf(match.group(1))).toList();
  }

  static List<Long> canonicalIds(String text) {
    return ids(canonical(text));
  }

  static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (byte b : text.getBytes(UTF_8)) {
      hash = (hash ^ (b & 0xFF)) * 0x100000001b3L;
    }
    return hash;
  }

  static long idOf(String key) {
    return hash(key) & Integer.MAX_VALUE;
  }
}
