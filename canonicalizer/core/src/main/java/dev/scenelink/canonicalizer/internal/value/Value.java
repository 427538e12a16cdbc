package dev.scenelink.canonicalizer.internal.value;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A field or a list's item, with all that is nested in it. Edits return a new value. */
public final class Value {
  enum Shape {
    SCALAR,
    MAPPING,
    LIST
  }

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,20}(\\.\\d+)?([eE][-+]?\\d+)?");

  final byte[] text;

  /** Where the key or the dash stands. */
  final int start;

  /** The column of {@link #start}, or -1 between braces or brackets. */
  final int column;

  /** The end of the key, which is {@link #start} for an item. */
  int keyEnd;

  /** Where the line of the next entry starts. Between braces or brackets, the end of the value. */
  int end;

  /** The range of a scalar, or of a collection in braces or brackets. */
  int valueStart;

  int valueEnd;
  Shape shape = Shape.SCALAR;
  int depth;

  /** What is between braces or brackets is parsed only when it is asked for. */
  @Nullable List<Value> children;

  /** The parsed value whose key and layout an edited one keeps. */
  @Nullable Value original;

  private long hash;

  Value(byte[] text, int start, int column) {
    this.text = text;
    this.start = start;
    this.column = column;
    keyEnd = start;
  }

  /** Parses one entry of our own making, such as {@code - {fileID: 1}}. */
  public static Value of(String entry) {
    byte[] text = (entry + "\n").getBytes(UTF_8);
    return ValueParser.parse(text, 0, text.length);
  }

  public boolean isMapping() {
    return shape == Shape.MAPPING;
  }

  public boolean isList() {
    return shape == Shape.LIST;
  }

  /** Whether the entries stand on lines of their own, and not between braces or brackets. */
  public boolean isBlock() {
    return shape != Shape.SCALAR && valueStart == valueEnd;
  }

  public boolean isQuoted() {
    return valueStart < valueEnd && (text[valueStart] == '"' || text[valueStart] == '\'');
  }

  /** Returns the key without quotes, or an empty string for an item. */
  public String key() {
    return Scalars.decode(text, start, keyEnd);
  }

  public long keyHash() {
    return Scalars.hash(text, start, keyEnd);
  }

  /** Returns the {@link #keyHash()} of a field that has a name. */
  public static long keyHash(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return Scalars.hash(bytes, 0, bytes.length);
  }

  /** Compares the key with a name in ASCII. */
  public boolean hasKey(String name) {
    if (keyEnd - start != name.length()) {
      return keyEnd - start == name.length() + 2 && text[start] <= '\'' && key().equals(name);
    }
    for (int i = 0; i < name.length(); i++) {
      if (text[start + i] != name.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public List<Value> children() {
    if (children == null) {
      children = shape == Shape.SCALAR ? List.of() : FlowParser.children(this);
    }
    return children;
  }

  /** Returns the entries of a value that may be absent. */
  public static List<Value> childrenOf(@Nullable Value value) {
    return value == null ? List.of() : value.children();
  }

  public @Nullable Value field(String name) {
    for (Value child : children()) {
      if (child.hasKey(name)) {
        return child;
      }
    }
    return null;
  }

  /** Returns a field's {@link #string}, or an empty string if there is no such field. */
  public String string(String field) {
    Value value = field(field);
    return value == null ? "" : value.string();
  }

  /** Returns a scalar without its quotes and escapes, and anything else as {@link #oneLine}. */
  public String string() {
    return shape == Shape.SCALAR ? Scalars.decode(text, valueStart, valueEnd) : oneLine();
  }

  /** Returns the value on one line, with collections in braces and brackets. */
  public String oneLine() {
    if (shape == Shape.SCALAR || (original == null && !isBlock())) {
      return Scalars.unwrap(text, valueStart, valueEnd).replace("\n", "\\n");
    }
    StringBuilder line = new StringBuilder(isList() ? "[" : "{");
    for (Value child : children()) {
      line.append(line.length() > 1 ? ", " : "").append(isList() ? "" : child.writtenKey() + ": ");
      line.append(child.oneLine());
    }
    return line.append(isList() ? ']' : '}').toString();
  }

  String writtenKey() {
    return new String(text, start, keyEnd - start, UTF_8);
  }

  public boolean isNumber() {
    return shape == Shape.SCALAR && NUMBER.matcher(oneLine()).matches();
  }

  /** Returns a number that could be an index or a count, and -1 for anything else. */
  public int wholeNumber() {
    int length = valueEnd - valueStart;
    if (shape != Shape.SCALAR
        || length == 0
        || length > 9
        || (length > 1 && text[valueStart] == '0')) {
      return -1;
    }
    int number = 0;
    for (int i = valueStart; i < valueEnd; i++) {
      if (text[i] < '0' || text[i] > '9') {
        return -1;
      }
      number = number * 10 + text[i] - '0';
    }
    return number;
  }

  public boolean isLocalReference() {
    return isMapping() && children().size() == 1 && children().get(0).hasKey("fileID");
  }

  /** Returns the ID in a local reference, and 0 for null or anything else. */
  public long reference() {
    try {
      return isLocalReference() ? Long.parseLong(children().get(0).string()) : 0;
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  /** Returns the {@link #reference} in a field, or 0. */
  public long reference(String field) {
    Value value = field(field);
    return value == null ? 0 : value.reference();
  }

  /** Whether this is a scalar, a reference, a vector or a colour, which change only as a whole. */
  public boolean isIndivisible() {
    if (!isMapping()) {
      return !isList();
    }
    boolean letters = !children().isEmpty();
    for (Value child : children()) {
      if (child.hasKey("fileID")) {
        return true;
      }
      letters &=
          child.keyEnd == child.start + 1 && "xyzwrgba".indexOf(child.text[child.start]) >= 0;
    }
    return letters;
  }

  /** A hash of what the value means. Wrapping, quotes and the order of fields do not count. */
  public long hash() {
    if (hash == 0) {
      long sum =
          shape == Shape.SCALAR ? Scalars.hash(text, valueStart, valueEnd) : isList() ? 2 : 1;
      for (Value child : children()) {
        sum = isList() ? mix(sum + child.hash()) : sum + mix(child.keyHash() * 31 + child.hash());
      }
      hash = sum;
    }
    return hash;
  }

  public static long[] hashes(List<Value> values) {
    long[] hashes = new long[values.size()];
    Arrays.setAll(hashes, i -> values.get(i).hash());
    return hashes;
  }

  /** Whether two values mean the same, or both are absent. */
  public static boolean same(@Nullable Value a, @Nullable Value b) {
    return sameBytes(a, b) || (a != null && b != null && a.hash() == b.hash());
  }

  /** Whether two entries are spelled alike, or both are absent. */
  public static boolean sameBytes(@Nullable Value a, @Nullable Value b) {
    if (a == null || b == null || a.original != null || b.original != null) {
      return a == b;
    }
    return Arrays.equals(a.text, a.start, a.end, b.text, b.start, b.end);
  }

  /** Returns where the first line of a parsed entry starts. */
  public int firstLine() {
    return start - column;
  }

  /** Returns where the line after a parsed entry starts. */
  public int nextLine() {
    return end;
  }

  public Value withChildren(List<Value> entries) {
    Value edited = new Value(text, start, column);
    edited.keyEnd = keyEnd;
    edited.valueStart = valueStart;
    edited.valueEnd = valueEnd;
    edited.shape = shape;
    edited.children = entries;
    edited.original = original == null ? this : original;
    return edited;
  }

  /** Returns this value without some entries, or itself if it has none of them. */
  public Value without(Predicate<Value> unwanted) {
    List<Value> rest = new ArrayList<>(children());
    return rest.removeIf(unwanted) ? withChildren(rest) : this;
  }

  /** Returns this mapping with a field in place of the first of its key, or else at the end. */
  public Value with(Value field) {
    List<Value> fields = new ArrayList<>(children());
    int index = 0;
    while (index < fields.size() && fields.get(index).keyHash() != field.keyHash()) {
      index++;
    }
    if (index == fields.size()) {
      fields.add(field);
    } else {
      fields.set(index, field);
    }
    return withChildren(fields);
  }

  /** Returns an entry with this one's key and another value, which is written on one line. */
  public Value withValue(String value) {
    if (column >= 0) {
      return of((keyEnd == start ? "- " : writtenKey() + ": ") + value);
    }
    String flow = keyEnd == start ? "[" + value + "]" : "{" + writtenKey() + ": " + value + "}";
    return of("- " + flow).children().get(0);
  }
}
