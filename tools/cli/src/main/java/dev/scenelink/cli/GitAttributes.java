package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds SceneLink's lines to a {@code .gitattributes} file, and changes none that it has. */
final class GitAttributes {
  static final List<String> SCENES = List.of("scene", "unity", "prefab");

  /** Other programs use some of these extensions, so they are claimed only beside Unity's files. */
  private static final List<String> OTHER_UNITY_ASSETS =
      List.of(
          "asset",
          "mat",
          "anim",
          "controller",
          "overrideController",
          "mask",
          "mixer",
          "playable",
          "preset",
          "physicMaterial",
          "physicsMaterial2D",
          "lighting",
          "spriteatlas",
          "terrainlayer");

  private static final String DRIVERS = " diff=scenelink merge=scenelink";
  private static final Pattern NOT_TEXT =
      Pattern.compile("\\s(binary|-merge|-diff|\\S*lfs\\S*)(\\s|$)");
  private static final Pattern EXTENSION = Pattern.compile(".*\\.(\\w+)");

  /** The byte order mark of UTF-8, read byte by byte. */
  private static final String BOM = "\u00ef\u00bb\u00bf";

  private GitAttributes() {}

  /**
   * In Git the last rule wins, so the new lines go at the end, or else before the first rule that
   * keeps some of the same files in Git LFS or treats them as binary.
   */
  static byte[] withDrivers(byte[] file, boolean unity) {
    String text = new String(file, ISO_8859_1);
    SceneLink.refuseIf(
        text.contains("\0"), ".gitattributes is UTF-16, which Git cannot read; save it as UTF-8");
    List<String> extensions = new ArrayList<>(SCENES);
    extensions.addAll(unity ? OTHER_UNITY_ASSETS : List.of());
    Set<String> present = new HashSet<>();
    int at = text.length();
    int start = text.startsWith(BOM) ? BOM.length() : 0;
    for (String line : text.substring(start).split("(?<=\n)", -1)) {
      String rule = line.strip().replaceAll("\\s+", " ");
      present.add(rule);
      at = protects(rule, extensions) ? Math.min(at, start) : at;
      start += line.length();
    }
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    StringBuilder lines = new StringBuilder();
    for (String extension : extensions) {
      if (!present.contains("*." + extension + DRIVERS)) {
        lines.append("*.").append(extension).append(DRIVERS).append(newline);
      }
    }
    boolean unfinished =
        at == text.length() && !text.isEmpty() && !text.endsWith("\n") && !text.equals(BOM);
    String added = unfinished && lines.length() > 0 ? newline + lines : lines.toString();
    return (text.substring(0, at) + added + text.substring(at)).getBytes(ISO_8859_1);
  }

  private static boolean protects(String rule, List<String> extensions) {
    if (rule.startsWith("#") || rule.startsWith("[attr]") || !NOT_TEXT.matcher(rule).find()) {
      return false;
    }
    Matcher extension = EXTENSION.matcher(rule.substring(0, rule.indexOf(' ')));
    return !extension.matches() || extensions.contains(extension.group(1));
  }
}
