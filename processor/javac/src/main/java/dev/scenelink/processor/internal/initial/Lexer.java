package dev.scenelink.processor.internal.initial;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a source into tokens. The compiler has parsed it, so nothing here reports a mistake. */
final class Lexer {
  private static final Pattern WORD_NUMBER_OR_SIGN =
      Pattern.compile(
          "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*"
              + "|0[xX]\\w+|\\.?\\d[\\d_]*(\\.(?![.a-zA-Z]{2})[\\d_]*)?([eE][-+]?\\d+)?\\w*"
              + "|`[^`]*`|\\+\\+|--|->|::|(?:[-+*/%&|^=!]|<<|>>>?)=|.",
          Pattern.DOTALL);

  private final String text;
  private final boolean isKotlin;
  private final Matcher matcher;
  private int at;

  private Lexer(String text, boolean isKotlin) {
    this.text = text;
    this.isKotlin = isKotlin;
    this.matcher = WORD_NUMBER_OR_SIGN.matcher(text);
  }

  static List<Token> tokensOf(String source, boolean isKotlin) {
    return new Lexer(source, isKotlin).untilClosed();
  }

  private List<Token> untilClosed() {
    List<Token> tokens = new ArrayList<>();
    while (true) {
      boolean startsLine = skipBlanks();
      if (at >= text.length() || ")]}".indexOf(text.charAt(at)) >= 0) {
        at++;
        return tokens;
      }
      String next = next();
      boolean opens = next.length() == 1 && "([{".contains(next);
      tokens.add(new Token(next, startsLine, opens ? untilClosed() : List.of()));
    }
  }

  private String next() {
    int start = at;
    if (text.startsWith("\"\"\"", at)) {
      skipQuoted("\"\"\"");
      while (text.startsWith("\"", at)) {
        at++;
      }
    } else if (text.charAt(at) == '"' || text.charAt(at) == '\'') {
      skipQuoted(text.substring(at, at + 1));
    } else if (matcher.region(at, text.length()).lookingAt()) {
      at = matcher.end();
    }
    String token = text.substring(start, Math.min(at, text.length()));
    return token.startsWith("`") ? token.replace("`", "") : token;
  }

  private void skipQuoted(String quote) {
    boolean hasEscapes = !isKotlin || quote.length() == 1;
    at += quote.length();
    while (at < text.length() && !text.startsWith(quote, at)) {
      if (isKotlin && text.startsWith("${", at)) {
        at += 2;
        untilClosed();
      } else {
        at += hasEscapes && text.charAt(at) == '\\' ? 2 : 1;
      }
    }
    at += quote.length();
  }

  /** Skips spaces and comments, and returns whether a line ended among them. */
  private boolean skipBlanks() {
    boolean lineEnded = false;
    while (at < text.length()) {
      if (text.startsWith("//", at)) {
        while (at < text.length() && !isLineEnd()) {
          at++;
        }
      } else if (text.startsWith("/*", at)) {
        skipComment();
      } else if (Character.isWhitespace(text.charAt(at))) {
        lineEnded |= isLineEnd();
        at++;
      } else {
        break;
      }
    }
    return lineEnded;
  }

  private boolean isLineEnd() {
    return text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }

  /** Kotlin's comments nest. */
  private void skipComment() {
    at += 2;
    while (at < text.length() && !text.startsWith("*/", at)) {
      if (isKotlin && text.startsWith("/*", at)) {
        skipComment();
      } else {
        at++;
      }
    }
    at += 2;
  }
}
