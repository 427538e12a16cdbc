package dev.scenelink.scenes.internal.yaml;

import org.jspecify.annotations.Nullable;

/**
 * A fault in the file being read. It is unchecked so that it can pass through generated codecs, and
 * becomes a {@code SceneFormatException} once the file's name is at hand.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_EXCERPT = 60;

  private final int line;

  public Refusal(int line, String message) {
    this(line, message, null);
  }

  public Refusal(int line, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.line = line;
  }

  public static Refusal expected(String what, Node found) {
    String description;
    if (found instanceof Node.Scalar scalar) {
      description = excerpt(scalar.text());
    } else if (found instanceof Node.Ref) {
      description = "a reference";
    } else {
      description = found instanceof Node.Sequence ? "a list" : "named values";
    }
    return new Refusal(found.line(), "Found " + description + ". Write " + what + " here.");
  }

  /** Quotes a file's text for a message, on one short line. */
  public static String excerpt(String text) {
    String start = text.length() > MAX_EXCERPT ? text.substring(0, MAX_EXCERPT) + "..." : text;
    return Strings.spell(start, Node.Quotes.DOUBLE, false);
  }

  public int line() {
    return line;
  }
}
