package dev.scenelink.canonicalizer.internal.text;

/**
 * The unusual ways to write a local reference, which a person or a YAML formatter may choose.
 *
 * <p>A built-in scene takes any mapping whose only key is a plain {@code fileID} for a reference.
 * In a file of Unity's, only the form in braces is one, and the others are a script's data. Which
 * of the two a file is shows only once it has been scanned, so the scanners note here what they
 * met.
 */
final class ReferenceSpellings {
  static final byte[] FILE_ID = Bytes.ascii("fileID");

  private static final int NOWHERE = -1;

  private final byte[] text;
  private int firstUnreadable = NOWHERE;
  private boolean anyWithoutBraces;

  ReferenceSpellings(byte[] text) {
    this.text = text;
  }

  /** Returns the offset after a number that may have quotes and a plus sign, or else 0. */
  static int afterNumber(byte[] text, int value) {
    int end = numberEnd(text, value);
    if (end == 0 || !FlowScanner.isQuote(text[value])) {
      return end;
    }
    return Bytes.at(text, end) == text[value] ? end + 1 : 0;
  }

  static int numberStart(byte[] text, int value) {
    return FlowScanner.isQuote(Bytes.at(text, value)) ? value + 1 : value;
  }

  /** Returns the end of such a number's digits, or 0 if there are none. */
  static int numberEnd(byte[] text, int value) {
    int start = numberStart(text, value);
    int digits = Bytes.at(text, start) == '+' ? start + 1 : start;
    int end = Decimal.end(text, digits);
    return end == digits ? 0 : end;
  }

  /** Whether {@code fileID} is the key at an offset, with or without YAML's {@code ?} before it. */
  boolean isKeyAt(int offset) {
    boolean explicit = Bytes.at(text, offset) == '?';
    int key = explicit ? FlowScanner.skipWhite(text, offset + 1) : offset;
    return Bytes.startsWith(text, key, FILE_ID)
        && Bytes.at(text, FlowScanner.skipWhite(text, key + FILE_ID.length)) == ':';
  }

  /** Notes a reference whose number this package cannot read. */
  void noteUnreadable(int offset) {
    firstUnreadable = firstUnreadable == NOWHERE ? offset : firstUnreadable;
  }

  /**
   * Looks at the first key of a mapping without braces, which is {@code fileID}.
   *
   * @return the offset of its value if the mapping is a reference, or else 0
   */
  int valueWithoutBraces(int column, int colon) {
    int value = FlowScanner.skipWhite(text, colon + 1);
    int end = afterNumber(text, value);
    int next = FlowScanner.skipWhite(text, end == 0 ? Bytes.lineEnd(text, colon) : end);
    while (next < text.length && columnOf(next) > column) {
      end = 0;
      next = FlowScanner.skipWhite(text, Bytes.lineEnd(text, next));
    }
    if (next < text.length && columnOf(next) == column) {
      return 0;
    }
    if (end == 0) {
      noteUnreadable(colon);
      return 0;
    }
    anyWithoutBraces = true;
    return value;
  }

  boolean anyWithoutBraces() {
    return anyWithoutBraces;
  }

  boolean any() {
    return anyWithoutBraces || firstUnreadable != NOWHERE;
  }

  /** New IDs would leave a reference that cannot be read behind. */
  void refuseUnreadable() {
    if (firstUnreadable != NOWHERE) {
      throw Refusals.at(
          text, firstUnreadable, "this reference is spelled unusually; write it as {fileID: 123}");
    }
  }

  private int columnOf(int offset) {
    int line = offset;
    while (line > 0 && text[line - 1] != '\n') {
      line--;
    }
    return offset - line;
  }
}
