package dev.scenelink.benchmarks.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of Unity's, and what two people have made of it. */
final class Branches {
  private static final Pattern TRANSFORM = Pattern.compile("--- !u!(?:4|224) &(-?\\d+)\\R");
  private static final Pattern CHILDREN = Pattern.compile("  m_Children:\\R");
  private static final String OBJECT =
      """
      --- !u!1 &OBJECT
      GameObject:
        m_Component:
        - component: {fileID: TRANSFORM}
        m_Name: Added OBJECT
      --- !u!4 &TRANSFORM
      Transform:
        m_GameObject: {fileID: OBJECT}
        m_Children: []
        m_Father: {fileID: PARENT}
      """;

  final byte[] base;
  final byte[] ours;
  final byte[] theirs;

  private Branches(byte[] base, byte[] ours, byte[] theirs) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
  }

  /**
   * Each side changes its own field of every tenth object and its own override in every tenth
   * position, and adds a child to the same parent.
   */
  static Branches of(String base) {
    return new Branches(
        base.getBytes(UTF_8),
        edit(base, "m_Layer", "x", 9001),
        edit(base, "m_IsActive", "z", 9003));
  }

  Branches canonical() {
    return new Branches(
        SceneCanonicalizer.canonicalize(base),
        SceneCanonicalizer.canonicalize(ours),
        SceneCanonicalizer.canonicalize(theirs));
  }

  private static byte[] edit(String base, String field, String axis, int id) {
    String text = changeEveryTenth(base, "(  " + field + ": )\\d+");
    text = changeEveryTenth(text, "(propertyPath: m_LocalPosition\\." + axis + "\\s+value: )\\S+");
    return addChild(text, id).getBytes(UTF_8);
  }

  private static String changeEveryTenth(String text, String field) {
    int[] seen = {0};
    return Pattern.compile(field)
        .matcher(text)
        .replaceAll(m -> seen[0]++ % 10 == 0 ? m.group(1) + 77 : m.group());
  }

  /** The parent is the first transform that has children. */
  private static String addChild(String text, int id) {
    for (Matcher list = CHILDREN.matcher(text); list.find(); ) {
      Matcher parent =
          TRANSFORM.matcher(text).region(text.lastIndexOf("--- ", list.start()), list.start());
      if (parent.lookingAt() && text.startsWith("  - ", list.end())) {
        return text.substring(0, list.end())
            + ("  - {fileID: " + (id + 1) + "}\n")
            + text.substring(list.end())
            + OBJECT
                .replace("OBJECT", "" + id)
                .replace("TRANSFORM", "" + (id + 1))
                .replace("PARENT", parent.group(1));
      }
    }
    return text;
  }
}
