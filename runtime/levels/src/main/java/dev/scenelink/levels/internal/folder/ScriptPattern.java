package dev.scenelink.levels.internal.folder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Plain text with placeholders, such as {@code warp {map},{x},{y}}, that finds warps in scripts.
 *
 * <p>A placeholder takes the longest run that it can and never gives any back, and each run is
 * walked once. So the time grows with the length of the text times that of the pattern.
 */
@SuppressWarnings("EnumOrdinal") // A match keeps its ranges in the order of the holes.
final class ScriptPattern {
  /** What a placeholder stands for. */
  enum Hole {
    MAP,
    OBJECT,
    X,
    Y,
    ANY
  }

  /** A word of the pattern or a placeholder. Any spaces may come before it in a script. */
  private static final class Part {
    final String word;
    final @Nullable Hole hole;

    /** Whether only a space tells it from the part before. */
    boolean needsSpace;

    /** Of a name: whether words stand on both sides, so that it may have spaces. */
    boolean isEnclosed;

    /** Of a name: the word that ends it, if one follows with no space between. */
    String endsAt = "";

    Part(String word, @Nullable Hole hole) {
      this.word = word;
      this.hole = hole;
    }
  }

  /** One place where the pattern fits. */
  static final class Match {
    final int start;
    final int end;
    private final int[] ranges;

    private Match(int start, int end, int[] ranges) {
      this.start = start;
      this.end = end;
      this.ranges = ranges.clone();
    }

    boolean has(Hole hole) {
      return start(hole) >= 0;
    }

    int start(Hole hole) {
      return ranges[2 * hole.ordinal()];
    }

    int end(Hole hole) {
      return ranges[2 * hole.ordinal() + 1];
    }
  }

  /** No name has these. The last few show a variable, whose value only the game knows. */
  private static final String NEVER_IN_NAMES = "\r\n,;\"$%{}";

  private static final String IN_PATHS = "_-./\\";

  private final String text;
  private final List<Part> parts = new ArrayList<>();
  private final Set<Hole> holes = EnumSet.noneOf(Hole.class);

  /** Throws an {@link IllegalArgumentException} that says what is wrong with a pattern. */
  ScriptPattern(String text) {
    this.text = text.trim();
    for (String chunk : this.text.split("\\s+", -1)) {
      addChunk(chunk);
    }
    for (int i = 1; i + 1 < parts.size(); i++) {
      parts.get(i).isEnclosed = !parts.get(i).endsAt.isEmpty() && parts.get(i - 1).hole == null;
    }
    if (holes.contains(Hole.X) != holes.contains(Hole.Y)) {
      throw refusal("has only one of {x} and {y}");
    } else if (holes.contains(Hole.X) && holes.contains(Hole.OBJECT)) {
      throw refusal("leads both to an object and to a cell");
    } else if (!holes.contains(Hole.MAP) && !holes.contains(Hole.X) && !namesObject()) {
      throw refusal("has no {map}, {object} or {x} and {y}");
    } else if (parts.size() == 1) {
      throw refusal("would fit every word. For a property that names a map, use tiled-link");
    }
  }

  /** Braces around anything but letters are the script's own. */
  private void addChunk(String chunk) {
    int from = 0;
    for (int open = chunk.indexOf('{'); open >= 0; open = chunk.indexOf('{', open + 1)) {
      int close = open + 1;
      while (close < chunk.length() && Character.isLetter(chunk.charAt(close))) {
        close++;
      }
      if (close > open + 1 && chunk.startsWith("}", close)) {
        addWords(chunk, from, open);
        add(new Part("", holeCalled(chunk.substring(open + 1, close))), open == 0);
        from = close + 1;
      }
    }
    addWords(chunk, from, chunk.length());
  }

  /** Each mark is a word of its own, since scripts differ in the spaces around those. */
  private void addWords(String chunk, int from, int to) {
    for (int start = from, end = from + 1; end <= to; end++) {
      if (end == to || !isInPath(chunk.charAt(end - 1)) || !isInPath(chunk.charAt(end))) {
        add(new Part(chunk.substring(start, end), null), start == 0);
        start = end;
      }
    }
  }

  private Hole holeCalled(String name) {
    for (Hole hole : Hole.values()) {
      if (hole.name().equals(name.toUpperCase(Locale.ROOT))) {
        if (!holes.add(hole) && hole != Hole.ANY) {
          throw refusal("has {" + name + "} twice");
        }
        return hole;
      }
    }
    throw refusal("has {" + name + "}, which is none of {map}, {object}, {x}, {y} and {any}");
  }

  private void add(Part part, boolean afterSpace) {
    if (!parts.isEmpty()) {
      Part before = parts.get(parts.size() - 1);
      if (!afterSpace && part.hole != null && before.hole != null) {
        throw refusal("has nothing between two placeholders");
      }
      part.needsSpace =
          afterSpace
              && (part.hole != null || isInPath(part.word.charAt(0)))
              && (before.hole != null || isInPath(before.word.charAt(before.word.length() - 1)));
      before.endsAt = part.needsSpace ? "" : part.word;
    }
    parts.add(part);
  }

  private IllegalArgumentException refusal(String why) {
    return new IllegalArgumentException(
        "The pattern \"" + text + "\" " + why + ". Write it as in warp {map},{x},{y}.");
  }

  boolean namesObject() {
    return holes.contains(Hole.OBJECT);
  }

  /** The places where it fits, from left to right, none of which overlaps another. */
  List<Match> matchesIn(String script) {
    List<Match> matches = new ArrayList<>(0);
    Part first = parts.get(0);
    Search search = null;
    int at = script.indexOf(first.word);
    while (at >= 0 && at < script.length()) {
      search = search != null ? search : new Search(script);
      int end = mayStartAt(script, at) ? search.endOfMatchAt(at) : -1;
      if (end >= 0) {
        matches.add(new Match(at, end, search.ranges));
      }
      at = script.indexOf(first.word, Math.max(end, at + 1));
    }
    return matches;
  }

  /** No match starts within a word, but one may after the _ of {@code fade_warp}. */
  private boolean mayStartAt(String script, int at) {
    char before = at == 0 ? ' ' : script.charAt(at - 1);
    return parts.get(0).hole != null
        ? !isInPath(before) && before != '$' && before != '%' && !isSpace(script.charAt(at))
        : !Character.isLetterOrDigit(before) || !Character.isLetterOrDigit(script.charAt(at));
  }

  /** Letters of every script count, with their accents. */
  private static boolean isInPath(char c) {
    return Character.isLetterOrDigit(c)
        || IN_PATHS.indexOf(c) >= 0
        || Character.isSurrogate(c)
        || Character.getType(c) == Character.NON_SPACING_MARK
        || Character.getType(c) == Character.COMBINING_SPACING_MARK;
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  /** The state of one pass over a script. */
  private final class Search {
    private static final int RUNS = 4;

    final int[] ranges = new int[2 * Hole.values().length];
    private final String script;

    /** For each part, where its last runs ended: of spaces, of its name or digits, and so on. */
    private final int[] runEnds = new int[parts.size() * RUNS];

    /** For each part, where its name last ended with and without the spaces or dots after it. */
    private final int[] trimmed = new int[parts.size() * 2];

    Search(String script) {
      this.script = script;
      Arrays.fill(ranges, -1);
    }

    /** Returns -1 if there is none. */
    int endOfMatchAt(int start) {
      int at = start;
      for (int i = 0; i < parts.size(); i++) {
        Part part = parts.get(i);
        int from = run(i * RUNS, at, it -> isSpace(script.charAt(it)));
        if (part.needsSpace && from == at) {
          return -1;
        } else if (part.hole == null) {
          at = script.startsWith(part.word, from) ? from + part.word.length() : from;
        } else {
          boolean isNumber = part.hole == Hole.X || part.hole == Hole.Y;
          at = isNumber ? endOfNumber(i, from) : endOfName(i, from);
          ranges[2 * part.hole.ordinal()] = from;
          ranges[2 * part.hole.ordinal() + 1] = at;
        }
        if (at <= from) {
          return -1;
        }
      }
      boolean endsInWord =
          at < script.length()
              && Character.isLetterOrDigit(script.charAt(at))
              && Character.isLetterOrDigit(script.charAt(at - 1));
      return endsInWord ? -1 : at;
    }

    private int endOfNumber(int part, int from) {
      int digits = script.startsWith("-", from) ? from + 1 : from;
      int whole = run(part * RUNS + 2, digits, this::isDigit);
      boolean hasFraction =
          script.startsWith(".", whole)
              && !parts.get(part).endsAt.startsWith(".")
              && whole + 1 < script.length()
              && isDigit(whole + 1);
      return whole == digits
          ? from
          : hasFraction ? run(part * RUNS + 3, whole + 1, this::isDigit) : whole;
    }

    private boolean isDigit(int at) {
      return script.charAt(at) >= '0' && script.charAt(at) <= '9';
    }

    private int endOfName(int index, int from) {
      Part part = parts.get(index);
      int end = run(index * RUNS + 1, from, at -> isInName(part, at));
      if (trimmed[2 * index] != end) {
        int last = end;
        while (last > 0 && isLeftOff(part, script.charAt(last - 1))) {
          last--;
        }
        trimmed[2 * index] = end;
        trimmed[2 * index + 1] = last;
      }
      return trimmed[2 * index + 1];
    }

    /** A full stop after the last name ends a sentence. */
    private boolean isLeftOff(Part part, char c) {
      return part.isEnclosed ? isSpace(c) : c == '.' && part.endsAt.isEmpty();
    }

    private boolean isInName(Part part, int at) {
      char c = script.charAt(at);
      if (!part.endsAt.isEmpty() && script.startsWith(part.endsAt, at)) {
        return false;
      } else if (part.hole == Hole.ANY) {
        return c != '\r' && c != '\n' && (part.isEnclosed || !isSpace(c));
      }
      return part.isEnclosed ? NEVER_IN_NAMES.indexOf(c) < 0 : isInPath(c);
    }

    /** A later try that starts within the run of an earlier one ends where that did. */
    private int run(int kind, int from, IntPredicate goesOn) {
      int end = Math.max(from, runEnds[kind]);
      while (end < script.length() && goesOn.test(end)) {
        end++;
      }
      runEnds[kind] = end;
      return end;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScriptPattern && ((ScriptPattern) other).text.equals(text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
