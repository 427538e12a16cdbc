package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The regexp of a world's pattern. One can backtrack for years, so two things are limited: how
 * often it may look at a name, and how many ways it can try between two looks.
 */
final class WorldPattern {
  private static final int LENGTH = 1000;
  private static final int LOOKS = 100_000;
  private static final int WAYS = 1024;

  /**
   * Escapes, and repeats or branches that must look at a character, are passed over. The groups
   * catch the others: a count, or a choice that may match nothing.
   */
  private static final Pattern CHOICES =
      Pattern.compile(
          "(?:\\\\[^bBAGZzkQE1-9]|[\\w.\\]-])(?:(?:[?*+]|\\{\\d+,?\\d*\\})[?+]?)?"
              + "|\\\\.\\d*|\\(\\?|\\|(?=\\w\\w)|\\{(\\d+)|([|?*+])");

  private final Json pattern;
  private final Pattern regexp;

  WorldPattern(Json pattern) {
    this.pattern = pattern;
    String text = pattern.requiredText("regexp");
    if (text.length() > LENGTH || waysOf(text) > WAYS) {
      throw pattern.error("The regexp is too long, or has too many optional parts. Simplify it.");
    }
    try {
      regexp = Pattern.compile(text);
    } catch (PatternSyntaxException e) {
      throw pattern.error("The regexp is malformed (" + e.getDescription() + "). Correct it.");
    }
    if (regexp.matcher("").groupCount() != 2) {
      throw pattern.error("The regexp should capture two numbers, x and y. Correct it.");
    }
  }

  private static double waysOf(String regexp) {
    double ways = 1;
    for (Matcher part = CHOICES.matcher(regexp); part.find(); ) {
      if (part.group(1) != null) {
        ways *= Math.max(2, Double.parseDouble(part.group(1)));
      } else if (part.group(2) != null) {
        ways *= 2;
      }
    }
    return ways;
  }

  /** The column and row that a file's name gives, or null if it does not match. */
  int @Nullable [] cellOf(String name) {
    Matcher match = regexp.matcher(new Rationed(name));
    try {
      return match.find()
          ? new int[] {Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))}
          : null;
    } catch (NumberFormatException e) {
      throw pattern.error(
          "The regexp captures no number for x or y in " + match.group() + ". Correct it.");
    }
  }

  private final class Rationed implements CharSequence {
    private final String name;
    private int looks;

    Rationed(String name) {
      this.name = name;
    }

    @Override
    public char charAt(int index) {
      if (++looks > LOOKS) {
        throw pattern.error("The regexp takes too long on " + name + ". Simplify it.");
      }
      return name.charAt(index);
    }

    @Override
    public int length() {
      return name.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return name.subSequence(start, end);
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
