package dev.scenelink.runtime;

import java.util.ArrayList;
import java.util.List;

/**
 * The text form of a {@link LinkRecord}: {@code scenelink1 <id or -> (<field>,<scene>,<id>)...},
 * separated by spaces. In names, a space, comma, percent sign and anything but printable ASCII is
 * written as {@code %} and four hexadecimal digits, so no engine's serializer can alter it.
 */
final class RecordText {
  private static final String FORMAT = "scenelink";
  private static final String HEADER = FORMAT + 1;
  private static final String NO_ID = "-";

  private RecordText() {}

  static String write(LinkRecord record) {
    StringBuilder text = new StringBuilder(HEADER).append(' ');
    text.append(record.id() == null ? NO_ID : record.id());
    for (SavedLink link : record.links()) {
      escape(link.field(), text.append(' '));
      escape(link.scene(), text.append(','));
      text.append(',').append(link.target());
    }
    return text.toString();
  }

  static LinkRecord read(Object object, String text) {
    String[] words = text.trim().split(" +", -1);
    if (!words[0].equals(HEADER) && words[0].matches(FORMAT + "[1-9][0-9]*")) {
      throw new LinkException(
          "A link record has version "
              + words[0].substring(FORMAT.length())
              + ", and this SceneLink reads version 1. Upgrade SceneLink.");
    }
    try {
      if (!words[0].equals(HEADER) || words.length < 2) {
        throw new IllegalArgumentException("It must start with " + HEADER + " and an ID or -.");
      }
      List<SavedLink> links = new ArrayList<>();
      for (int i = 2; i < words.length; i++) {
        links.add(readLink(words[i]));
      }
      return new LinkRecord(object, words[1].equals(NO_ID) ? null : LinkId.parse(words[1]), links);
    } catch (IllegalArgumentException e) {
      throw new LinkException(
          "The link record \""
              + text
              + "\" is damaged. "
              + e.getMessage()
              + " Correct it, or restore the file from version control.",
          e);
    }
  }

  private static SavedLink readLink(String word) {
    String[] parts = word.split(",", -1);
    if (parts.length != 3) {
      throw new IllegalArgumentException("\"" + word + "\" is not field,scene,ID.");
    }
    return new SavedLink(unescape(parts[0]), unescape(parts[1]), LinkId.parse(parts[2]));
  }

  private static void escape(String name, StringBuilder text) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c > ' ' && c <= '~' && c != ',' && c != '%') {
        text.append(c);
      } else {
        text.append('%').append(Integer.toHexString(0x10000 | c), 1, 5);
      }
    }
  }

  private static String unescape(String escaped) {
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
}
