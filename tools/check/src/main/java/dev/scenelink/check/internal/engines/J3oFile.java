package dev.scenelink.check.internal.engines;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a {@code .j3o}, which describes itself: a table of classes with the name and type
 * of each field, a table of offsets, and then the objects. No class is ever loaded.
 *
 * <p>A damaged file makes any method throw a {@link Refusal}, or one of the exceptions with which a
 * {@link ByteBuffer} refuses to leave its bounds.
 */
final class J3oFile {
  static final String NOT_A_J3O =
      "This is not a .j3o file. If it is a Git LFS pointer, run git lfs pull.";

  private static final int SIGNATURE = 0x4A4D4533;

  private record Field(String name, int type) {}

  private record SavedClass(String name, Map<Byte, Field> fields) {}

  /** The bytes of one field's value. */
  record Value(int type, int start, int end) {}

  /** One object. {@code start} is where its class's alias is. */
  record Saved(String className, int start, int end, Map<String, Value> fields) {}

  private final byte[] bytes;
  private final Map<Integer, SavedClass> classes = new HashMap<>();
  private final Map<Integer, Integer> offsets = new LinkedHashMap<>();
  private final int aliasWidth;
  private final int offsetsStart;
  private final int objectsStart;
  final int root;

  J3oFile(byte[] bytes) {
    this.bytes = bytes;
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < 4 || in.getInt() != SIGNATURE) {
      throw new Refusal(0, NOT_A_J3O);
    }
    boolean hasClassVersions = in.getInt() >= 1;
    int classCount = in.getInt();
    aliasWidth = classCount < 256 ? 1 : 2;
    for (int i = 0; i < classCount; i++) {
      int alias = readAlias(in);
      if (hasClassVersions) {
        J3oValues.skipBytes(in, 4L * Byte.toUnsignedInt(in.get()));
      }
      classes.put(alias, readClass(in));
    }
    offsetsStart = in.position();
    for (int count = in.getInt(); count > 0; count--) {
      offsets.put(in.getInt(), in.getInt());
    }
    in.getInt(); // The number of roots, which is always 1.
    root = in.getInt();
    objectsStart = in.position();
  }

  private int readAlias(ByteBuffer in) {
    return aliasWidth == 1 ? in.get() : in.getShort();
  }

  private static SavedClass readClass(ByteBuffer in) {
    SavedClass saved = new SavedClass(J3oValues.readText(in, in.getInt()), new HashMap<>());
    for (int count = in.getInt(); count > 0; count--) {
      byte alias = in.get();
      int type = in.get();
      saved.fields.put(alias, new Field(J3oValues.readText(in, in.getInt()), type));
    }
    return saved;
  }

  /** An object's class, which is known without reading its fields. */
  String classOf(int id) {
    return classAt(open(offsetOf(id))).name;
  }

  Saved read(int id) {
    ByteBuffer in = open(offsetOf(id));
    int start = in.position();
    SavedClass type = classAt(in);
    int length = in.getInt();
    in.limit(in.position() + length);
    Map<String, Value> values = new HashMap<>();
    while (in.hasRemaining()) {
      Field field = type.fields.get(in.get());
      if (field == null) {
        throw damaged();
      }
      int valueStart = in.position();
      J3oValues.skip(in, field.type);
      values.put(field.name, new Value(field.type, valueStart, in.position()));
    }
    return new Saved(type.name, start, in.position(), values);
  }

  private int offsetOf(int id) {
    Integer offset = offsets.get(id);
    if (offset == null || offset < 0) {
      throw damaged();
    }
    return offset;
  }

  private ByteBuffer open(int offset) {
    return ByteBuffer.wrap(bytes).position(objectsStart + offset);
  }

  private SavedClass classAt(ByteBuffer in) {
    SavedClass type = classes.get(readAlias(in));
    if (type == null) {
      throw damaged();
    }
    return type;
  }

  static Refusal damaged() {
    return new Refusal(0, "The file is damaged or cut off. Restore it from version control.");
  }

  private @Nullable ByteBuffer valueOf(Saved object, String field, int type) {
    Value value = object.fields.get(field);
    return value == null || value.type != type
        ? null
        : ByteBuffer.wrap(bytes, value.start, value.end - value.start);
  }

  @Nullable String text(Saved object, String field) {
    ByteBuffer in = valueOf(object, field, J3oValues.STRING);
    return in == null ? null : J3oValues.readString(in);
  }

  /** The ID of the object in a field, or a negative number. */
  int reference(Saved object, String field) {
    ByteBuffer in = valueOf(object, field, J3oValues.SAVABLE);
    return in == null ? -1 : J3oValues.readInt(in);
  }

  /** The IDs in a list, without its nulls. */
  List<Integer> references(Saved object, String field) {
    ByteBuffer in = valueOf(object, field, J3oValues.SAVABLE_LIST);
    List<Integer> ids = new ArrayList<>();
    for (int count = in == null ? 0 : J3oValues.readInt(in); in != null && count > 0; count--) {
      ids.add(J3oValues.readInt(in));
    }
    ids.removeIf(id -> id < 0);
    return ids;
  }

  /** The IDs in a map whose keys are strings. A null has a negative ID. */
  Map<String, Integer> namedReferences(Saved object, String field) {
    ByteBuffer in = valueOf(object, field, J3oValues.STRING_MAP);
    Map<String, Integer> ids = new LinkedHashMap<>();
    if (in != null && J3oValues.readInt(in) >= 0) {
      List<String> keys = new ArrayList<>();
      for (int count = J3oValues.readInt(in); count > 0; count--) {
        keys.add(String.valueOf(J3oValues.readString(in)));
      }
      J3oValues.readInt(in); // The number of values.
      keys.forEach(key -> ids.put(key, J3oValues.readInt(in)));
    }
    return ids;
  }

  /** An object's bytes, with other bytes as the value of one of its fields. */
  byte[] with(Saved object, String field, byte[] replacement) {
    Value old = requireNonNull(object.fields.get(field));
    int size = object.end - object.start - (old.end - old.start) + replacement.length;
    return ByteBuffer.allocate(size)
        .put(bytes, object.start, old.start - object.start)
        .put(replacement)
        .put(bytes, old.end, object.end - old.end)
        .putInt(aliasWidth, size - aliasWidth - 4)
        .array();
  }

  /**
   * The whole file with some objects replaced, by their IDs. The engine stores equal objects once,
   * so an object's old bytes stay for as long as another ID still means them.
   */
  byte[] with(Map<Integer, byte[]> replaced) {
    Map<Integer, List<Integer>> idsByOffset = new TreeMap<>();
    offsets.forEach((id, at) -> idsByOffset.computeIfAbsent(at, key -> new ArrayList<>()).add(id));
    ByteArrayOutputStream objects = new ByteArrayOutputStream(bytes.length);
    Map<Integer, Integer> moved = new HashMap<>();
    idsByOffset.forEach(
        (offset, ids) -> {
          Map<ByteBuffer, Integer> written = new HashMap<>();
          int size = aliasWidth + 4 + open(offset + aliasWidth).getInt();
          ByteBuffer old = ByteBuffer.wrap(bytes, objectsStart + offset, size);
          for (int id : ids) {
            ByteBuffer content = replaced.containsKey(id) ? ByteBuffer.wrap(replaced.get(id)) : old;
            if (written.putIfAbsent(content, objects.size()) == null) {
              objects.write(content.array(), content.position(), content.remaining());
            }
            moved.put(id, written.get(content));
          }
        });
    ByteBuffer out = ByteBuffer.allocate(objectsStart + objects.size());
    out.put(bytes, 0, objectsStart).put(objects.toByteArray()).position(offsetsStart + 4);
    offsets.keySet().forEach(id -> out.putInt(id).putInt(moved.getOrDefault(id, 0)));
    return out.array();
  }
}
