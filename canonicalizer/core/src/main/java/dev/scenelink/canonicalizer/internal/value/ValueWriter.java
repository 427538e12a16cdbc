package dev.scenelink.canonicalizer.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import java.util.Arrays;
import java.util.List;

/** Builds a text from ranges of other texts and from values, which keep their own spelling. */
public final class ValueWriter {
  private final String newline;
  private byte[] out;
  private int size;

  /** How much of the current line holds indentation and dashes. */
  private int indented;

  public ValueWriter(int capacity, String newline) {
    this.newline = newline;
    out = new byte[capacity];
  }

  public byte[] toBytes() {
    return Arrays.copyOf(out, size);
  }

  public void copy(byte[] text, int from, int to) {
    reserve(to - from);
    System.arraycopy(text, from, out, size, to - from);
    size += to - from;
  }

  public void line(String line) {
    append(line + newline);
    indented = 0;
  }

  /** Writes an entry whose key or dash stands in a column. */
  public void write(Value value, int column) {
    indent(column);
    Value original = value.original;
    String key = value.keyEnd == value.start ? "-" : value.writtenKey() + ":";
    if (original == null && value.column >= 0) {
      copyLines(value, value.end, column);
    } else if (original == null || fitsOneLine(value)) {
      line(key + " " + value.oneLine());
    } else if (original.isBlock()) {
      Value first = original.children().get(0);
      if (first.firstLine() > value.start) {
        copyLines(value, first.firstLine(), column);
      } else {
        dash();
      }
      writeAll(value.children(), column + first.column - value.column);
    } else if (value.keyEnd == value.start) {
      dash();
      writeAll(value.children(), column + 2);
    } else {
      line(key);
      writeAll(value.children(), value.isList() ? column : column + 2);
    }
  }

  private void writeAll(List<Value> values, int column) {
    for (Value value : values) {
      write(value, column);
    }
  }

  /**
   * An edited collection stays between its braces or brackets if all its entries came from such.
   */
  private static boolean fitsOneLine(Value edited) {
    for (Value child : edited.children()) {
      if (child.column >= 0 || (child.original != null && !fitsOneLine(child))) {
        return false;
      }
    }
    return true;
  }

  /** Copies an entry's lines, and moves the later ones as far as the first has moved. */
  private void copyLines(Value value, int end, int column) {
    byte[] text = value.text;
    int shift = column - value.column;
    if (shift == 0 && value.firstLine() > 0) {
      copy(text, value.start, end);
      indented = 0;
      return;
    }
    for (int line = value.start; line < end; ) {
      int first = Bytes.skipSpaces(text, line);
      int lineEnd = Bytes.lineEnd(text, first);
      int last = lineEnd > first && text[lineEnd - 1] == '\r' ? lineEnd - 1 : lineEnd;
      if (line > value.start && last > first) {
        indent(Math.max(first - line + shift, 0));
      }
      copy(text, first, last);
      line("");
      line = lineEnd + 1;
    }
  }

  private void dash() {
    append("-");
    indented++;
  }

  private void indent(int column) {
    reserve(column);
    for (; indented < column; indented++) {
      out[size++] = ' ';
    }
  }

  private void append(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    copy(bytes, 0, bytes.length);
  }

  private void reserve(int more) {
    if (more > out.length - size) {
      out = Arrays.copyOf(out, Math.addExact(size, Math.max(more, size / 2)));
    }
  }
}
