package dev.scenelink.processor.internal.initial;

import java.util.List;

/**
 * A word, literal or sign of Java or Kotlin, or a pair of brackets with what is between them.
 *
 * @param text for a pair of brackets, the one that opens it
 */
record Token(String text, boolean startsLine, List<Token> inside) {
  static final Token END = new Token("", true, List.of());

  boolean is(String... texts) {
    return List.of(texts).contains(text);
  }

  boolean isWord() {
    return !text.isEmpty() && Character.isJavaIdentifierStart(text.charAt(0));
  }

  /** The token at an index, or {@link #END} if that is outside the list. */
  static Token at(List<Token> tokens, int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : END;
  }
}
