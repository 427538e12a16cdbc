package dev.scenelink.scenes;

import org.jspecify.annotations.Nullable;

/**
 * A fault in the file being read. It is unchecked so that it can pass through generated codecs, and
 * becomes a {@link SceneFormatException} once the file's name is at hand.
 */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_EXCERPT = 60;

  private final int line;

  Refusal(int line, String message) {
    this(line, message, null);
  }

  Refusal(int line, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.line = line;
  }

  static Refusal expected(String what, Node found) {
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
  static String excerpt(String text) {
    StringBuilder out = new StringBuilder();
    String start = text.length() > MAX_EXCERPT ? text.substring(0, MAX_EXCERPT) + "..." : text;
    Strings.append(out, start, Node.Quotes.DOUBLE, false);
    return out.toString();
  }

  SceneFormatException in(String file) {
    return new SceneFormatException(file, line, String.valueOf(getMessage()), getCause());
  }
}
