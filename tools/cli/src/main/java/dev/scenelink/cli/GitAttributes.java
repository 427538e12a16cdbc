package dev.scenelink.cli;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Makes SceneLink's lines for {@code .git/info/attributes}, which no other clone sees. That file
 * outranks all others, so the lines repeat each rule that keeps a scene binary or in Git LFS. All
 * text here has one character for each byte.
 */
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

  private static final String START =
      "# SceneLink's lines, which it writes anew. Put your own below them.\n";
  private static final String END = "# End of SceneLink's lines.\n";
  private static final Set<String> RESPECTED =
      Set.of("-diff", "diff=lfs", "-merge", "merge=lfs", "merge=binary", "merge=ours");
  private static final Pattern RULE = Pattern.compile("(\"(?:[^\"\\\\]|\\\\.)*+\"|\\S+)\\s+(.*)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-3][0-7]{2}|.)");
  private static final String MACRO = "[attr]";

  /** The byte order mark of UTF-8, read byte by byte. */
  private static final String BOM = "\u00ef\u00bb\u00bf";

  private record Rule(String pattern, List<String> attributes) {}

  private final List<String> extensions = new ArrayList<>(SCENES);
  private final List<Rule> rules = new ArrayList<>();
  private final Map<String, List<String>> macros =
      new HashMap<>(Map.of("binary", List.of("-diff", "-merge")));

  GitAttributes(boolean unity) {
    extensions.addAll(unity ? OTHER_UNITY_ASSETS : List.of());
  }

  /** Returns the text of {@code info/attributes} without SceneLink's lines. */
  static String withoutOurs(String text) {
    return text.replaceAll("(?s)" + Pattern.quote(START) + ".*?" + Pattern.quote(END), "");
  }

  /**
   * Returns the clone's own rules that SceneLink's outrank. Any that follow those have the last
   * word.
   */
  static String aboveOurs(String text) {
    return text.contains(START) && text.contains(END)
        ? text.substring(0, text.indexOf(START))
        : text;
  }

  /**
   * Reads a file of rules, which outranks those that were read before.
   *
   * @param folder where it applies: empty, or a path from the root that ends in a slash
   */
  GitAttributes read(String folder, String text) {
    for (String line : text.replace(BOM, "").split("\n", -1)) {
      Matcher rule = RULE.matcher(line.strip());
      if (rule.matches() && !rule.group(1).startsWith("#") && !rule.group(1).startsWith("!")) {
        List<String> attributes = List.of(rule.group(2).split("\\s+", -1));
        if (rule.group(1).startsWith(MACRO)) {
          macros.put(rule.group(1).substring(MACRO.length()), attributes);
        } else {
          rules.add(new Rule(fromRoot(folder, unquoted(rule.group(1))), attributes));
        }
      }
    }
    return this;
  }

  /** Whether a rule hands some of these files to Unity's own merge tool. */
  boolean namesUnitysDriver() {
    return rules.stream()
        .map(rule -> settings(rule).getOrDefault("merge", ""))
        .anyMatch(merge -> merge.matches("(?i).*(unity|smart).*"));
  }

  /** Returns the clone's own rules, followed by SceneLink's. */
  String after(String own) {
    StringBuilder lines = new StringBuilder(own);
    lines.append(own.isEmpty() || own.endsWith("\n") ? "" : "\n").append(START);
    for (String extension : extensions) {
      lines.append("*.").append(extension).append(" diff=scenelink merge=scenelink\n");
    }
    boolean anyException = false;
    for (Rule rule : rules) {
      List<String> drivers = drivers(settings(rule));
      for (String pattern : drivers.isEmpty() ? List.<String>of() : ofOurFiles(rule.pattern)) {
        // A later rule may take back part of an exception.
        anyException |= drivers.stream().anyMatch(driver -> !driver.endsWith("=scenelink"));
        if (anyException) {
          lines.append(pattern.replace(" ", "[[:space:]]")).append(' ');
          lines.append(String.join(" ", drivers)).append('\n');
        }
      }
    }
    return lines.append(END).toString();
  }

  private static List<String> drivers(Map<String, String> settings) {
    boolean lfs = settings.containsValue("filter=lfs");
    List<String> drivers = new ArrayList<>();
    for (String name : List.of("diff", "merge")) {
      String given = settings.get(name);
      if (lfs) {
        drivers.add(given == null ? "!" + name : given);
      } else if (given != null) {
        drivers.add(RESPECTED.contains(given) ? given : name + "=scenelink");
      }
    }
    return drivers;
  }

  /** Returns what a rule says of each attribute, by the attribute's name. */
  private Map<String, String> settings(Rule rule) {
    Map<String, String> settings = new LinkedHashMap<>();
    expand(rule.attributes, new HashMap<>(macros), settings);
    return settings;
  }

  private static void expand(
      List<String> attributes, Map<String, List<String>> unused, Map<String, String> settings) {
    for (String attribute : attributes) {
      settings.put(attribute.replaceAll("^[-!]|=.*", ""), attribute);
      List<String> macro = unused.remove(attribute);
      if (macro != null) {
        expand(macro, unused, settings);
      }
    }
  }

  /**
   * Narrows a pattern to the extensions that SceneLink claims, so that no other file is touched.
   */
  private List<String> ofOurFiles(String pattern) {
    String wide = pattern.endsWith("/**") ? pattern + "/*" : pattern;
    int dot = wide.lastIndexOf('.');
    List<String> narrowed = new ArrayList<>();
    for (String extension : extensions) {
      if (dot > wide.lastIndexOf('/') && matches(wide.substring(dot + 1), extension)) {
        narrowed.add(wide.substring(0, dot + 1) + extension);
      }
      if (wide.endsWith("*")) {
        narrowed.add(wide + "." + extension);
      }
    }
    return narrowed;
  }

  private static boolean matches(String glob, String extension) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(Path.of(extension));
    } catch (PatternSyntaxException e) {
      return false; // Git matches nothing with a malformed pattern either.
    }
  }

  private static String fromRoot(String folder, String pattern) {
    if (folder.isEmpty()) {
      return pattern;
    }
    String start = "/" + folder.replaceAll("[\\\\*?\\[]", "\\\\$0");
    return start + (pattern.contains("/") ? pattern.replaceFirst("^/", "") : "**/" + pattern);
  }

  private static String unquoted(String pattern) {
    if (pattern.length() < 2 || !pattern.startsWith("\"") || !pattern.endsWith("\"")) {
      return pattern;
    }
    return ESCAPE
        .matcher(pattern.substring(1, pattern.length() - 1))
        .replaceAll(
            escape -> {
              String text = escape.group(1);
              return Matcher.quoteReplacement(
                  text.length() == 1 ? text : Character.toString(Integer.parseInt(text, 8)));
            });
  }
}
