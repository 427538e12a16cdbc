package dev.scenelink.scenes.internal.survey;

import java.io.File;
import java.nio.file.Path;

/** Puts names from files into messages, which always stay on one line. */
public final class Wording {
  private static final int MAX_QUOTED = 60;

  private Wording() {}

  /** Quotes a name, and shortens a long one. */
  public static String quote(String name) {
    String escaped = shorten(name, MAX_QUOTED).replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + oneLine(escaped) + '"';
  }

  /** Keeps at most so many characters, and marks the cut. */
  public static String shorten(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
  }

  /** Spells out line breaks, and whatever else a terminal or an XML parser would not show. */
  public static String oneLine(String text) {
    StringBuilder out = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              if (c == '\n') {
                out.append("\\n");
              } else if (isUnprintable(c)) {
                out.append("\\u%04X".formatted(c));
              } else {
                out.appendCodePoint(c);
              }
            });
    return out.toString();
  }

  private static boolean isUnprintable(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || c == 0xFFFE
        || c == 0xFFFF;
  }

  /** A file and, unless it is 0, a line. */
  public static String place(Path file, int line) {
    return line == 0 ? file.toString() : file + ":" + line;
  }

  /** A path that reads the same on every system. */
  public static String slashed(Path file) {
    return file.toString().replace(File.separatorChar, '/');
  }

  /** A command on paths that can be pasted into a shell, where each of them stays one word. */
  public static String command(String name, String... paths) {
    StringBuilder line = new StringBuilder("scenelink ").append(name);
    for (String path : paths) {
      String word = oneLine(path.startsWith("-") ? "./" + path : path);
      if (!word.matches("[\\p{L}\\p{N}_./:+-]+")) {
        // Windows knows only double quotes, within which other shells expand these signs.
        boolean expands = word.matches("(?s).*[$`!\"\\\\].*");
        word = expands ? "'" + word.replace("'", "'\\''") + "'" : '"' + word + '"';
      }
      line.append(' ').append(word);
    }
    return line.toString();
  }

  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
