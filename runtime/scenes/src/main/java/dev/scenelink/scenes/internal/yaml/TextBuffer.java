package dev.scenelink.scenes.internal.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Text that is built as UTF-8, which spares a save from encoding and copying all of it again. */
final class TextBuffer {
  private static final int LONGEST_NUMBER = 20;

  private byte[] bytes;
  private int size;

  TextBuffer(int expectedSize) {
    this.bytes = new byte[Math.max(expectedSize, 0) + 256];
  }

  /** Appends a character of ASCII. */
  TextBuffer append(char c) {
    makeRoom(1);
    bytes[size++] = (byte) c;
    return this;
  }

  TextBuffer append(byte[] text) {
    makeRoom(text.length);
    System.arraycopy(text, 0, bytes, size, text.length);
    size += text.length;
    return this;
  }

  TextBuffer append(String text) {
    return append(text.getBytes(UTF_8));
  }

  TextBuffer append(long number) {
    if (number < 0) {
      return append(Long.toString(number));
    }
    makeRoom(LONGEST_NUMBER);
    int start = size + LONGEST_NUMBER;
    long rest = number;
    do {
      bytes[--start] = (byte) ('0' + rest % 10);
      rest /= 10;
    } while (rest > 0);
    int length = size + LONGEST_NUMBER - start;
    System.arraycopy(bytes, start, bytes, size, length);
    size += length;
    return this;
  }

  /** Appends a text if it is nothing but ASCII words, as most are, and says whether it was. */
  boolean appendIfWords(String text) {
    int length = text.length();
    makeRoom(length);
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (!Strings.isInAsciiWords(c)) {
        return false;
      }
      bytes[size + i] = (byte) c;
    }
    size += length;
    return true;
  }

  void indent(int columns) {
    makeRoom(columns);
    for (int i = 0; i < columns; i++) {
      bytes[size++] = ' ';
    }
  }

  int size() {
    return size;
  }

  /** Removes the end of the text, and returns it. */
  String takeFrom(int start) {
    String end = new String(bytes, start, size - start, UTF_8);
    size = start;
    return end;
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  private void makeRoom(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
    }
  }
}
