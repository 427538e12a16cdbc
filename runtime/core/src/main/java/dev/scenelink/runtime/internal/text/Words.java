package dev.scenelink.runtime.internal.text;

import dev.scenelink.runtime.LinkException;

/**
 * What the runtime's text formats share. Each is ASCII words, of which the first is the format's
 * name and version. In a name, a space, comma, percent sign and anything but printable ASCII is
 * written as {@code %} and four hexadecimal digits, so no engine's serializer can alter it.
 */
public final class Words {
  private Words() {}

  /**
   * Whether a text's first word announces version 1 of a format.
   *
   * @param what names the text in a message, as in "A link record"
   * @throws LinkException if it announces a later version
   */
  public static boolean isHeader(String word, String format, String what) {
    if (word.equals(format + 1)) {
      return true;
    }
    if (word.matches(format + "[1-9][0-9]*")) {
      throw new LinkException(
          what
              + " has version "
              + word.substring(format.length())
              + ", and this SceneLink reads version 1. Upgrade SceneLink.");
    }
    return false;
  }

  /** As much of a text as a message should show. */
  public static String excerpt(String text) {
    return text.length() <= 60 ? text : text.substring(0, 60) + "...";
  }

  public static String escape(String name) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c > ' ' && c <= '~' && c != ',' && c != '%') {
        text.append(c);
      } else {
        text.append('%').append(Integer.toHexString(0x10000 | c), 1, 5);
      }
    }
    return text.toString();
  }

  /** Throws {@code IllegalArgumentException} if an escape is damaged. */
  public static String unescape(String escaped) {
    if (escaped.indexOf('%') < 0) {
      return escaped;
    }
    StringBuilder name = new StringBuilder();
    int i = 0;
    while (i < escaped.length()) {
      char c = escaped.charAt(i++);
      if (c == '%') {
        String digits = escaped.substring(i, Math.min(i + 4, escaped.length()));
        if (!digits.matches("[0-9a-fA-F]{4}")) {
          throw new IllegalArgumentException("Four hexadecimal digits must follow each %.");
        }
        c = (char) Integer.parseInt(digits, 16);
        i += 4;
      }
      name.append(c);
    }
    return name.toString();
  }

  /**
   * Splits a word at its commas.
   *
   * @param form the parts that it must have, as in {@code field,scene,ID}
   */
  public static String[] parts(String word, String form) {
    String[] parts = word.split(",", -1);
    if (parts.length != form.split(",", -1).length) {
      throw new IllegalArgumentException("\"" + word + "\" is not " + form + ".");
    }
    return parts;
  }
}
