package dev.scenelink.runtime.internal.place;

/** What a file may say about the slots of arrays and lists. Loading and checking share these. */
public final class SlotRules {
  /** A list is lengthened to reach a saved slot, so a damaged index must not be believed. */
  public static final int MAX_SLOTS = 1 << 20;

  private SlotRules() {}

  /** The slot that a key such as {@code doors[2]} names, or -1. A proxy's route names none. */
  public static int slotOf(String key) {
    int bracket = key.indexOf('[');
    int end = key.length() - 1;
    if (bracket < 0 || end <= bracket + 1 || key.charAt(end) != ']' || key.indexOf(':') >= 0) {
      return -1;
    }
    int slot = 0;
    for (int i = bracket + 1; i < end && slot >= 0; i++) {
      int digit = key.charAt(i) - '0';
      slot = digit < 0 || digit > 9 || slot >= MAX_SLOTS ? -1 : slot * 10 + digit;
    }
    return slot < MAX_SLOTS ? slot : -1;
  }

  /** A key without its slot: {@code doors} for {@code doors[2]}. */
  public static String nameOf(String key) {
    return slotOf(key) < 0 ? key : key.substring(0, key.indexOf('['));
  }

  /** One spelling for each key: {@code doors[01]} becomes {@code doors[1]}. */
  public static String normalize(String key) {
    int slot = slotOf(key);
    return slot < 0 ? key : key.substring(0, key.indexOf('[') + 1) + slot + ']';
  }

  /**
   * The most elements by which a scene with so many links may lengthen its arrays and lists, in
   * all. The limit keeps the memory of a load in proportion to the size of its file.
   */
  public static long allowedGrowth(int links) {
    return MAX_SLOTS + 16L * links;
  }

  /** Orders keys alphabetically, except that {@code doors[2]} comes before {@code doors[10]}. */
  public static int compare(String a, String b) {
    int endA = endOfName(a);
    int endB = endOfName(b);
    for (int i = 0; i < Math.min(endA, endB); i++) {
      if (a.charAt(i) != b.charAt(i)) {
        return a.charAt(i) - b.charAt(i);
      }
    }
    if (endA != endB) {
      return endA - endB;
    }
    return a.length() != b.length() ? a.length() - b.length() : a.compareTo(b);
  }

  private static int endOfName(String key) {
    int bracket = key.indexOf('[');
    return bracket < 0 ? key.length() : bracket;
  }
}
