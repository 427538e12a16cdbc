package dev.scenelink.check.internal.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a {@code .j3o} spells values. A type's number plus one is an array of that type. A negative
 * length stands for null.
 */
final class J3oValues {
  private static final int BYTE = 0;
  private static final int INT = 10;
  private static final int FLOAT = 20;
  private static final int DOUBLE = 30;
  private static final int LONG = 40;
  private static final int SHORT = 50;
  private static final int BOOLEAN = 60;
  static final int STRING = 70;
  private static final int BIT_SET = 80;
  static final int SAVABLE = 90;
  static final int SAVABLE_LIST = 100;
  private static final int SAVABLE_MAP = 105;
  static final int STRING_MAP = 106;
  private static final int INT_MAP = 107;
  private static final int FLOAT_BUFFER_LIST = 110;
  private static final int BYTE_BUFFER_LIST = 111;
  private static final int FLOAT_BUFFER = 120;
  private static final int INT_BUFFER = 121;
  private static final int BYTE_BUFFER = 122;
  private static final int SHORT_BUFFER = 123;

  private J3oValues() {}

  static void skip(ByteBuffer in, int type) {
    switch (type) {
      case BYTE, BOOLEAN -> skipBytes(in, 1);
      case SHORT -> skipBytes(in, 2);
      case FLOAT -> skipBytes(in, 4);
      case DOUBLE -> skipBytes(in, 8);
      case INT, LONG, SAVABLE -> skipBytes(in, in.get());
      case STRING, BIT_SET, BYTE_BUFFER -> skipBytes(in, readInt(in));
      case SHORT_BUFFER -> skipBytes(in, 2L * readInt(in));
      case FLOAT_BUFFER, INT_BUFFER -> skipBytes(in, 4L * readInt(in));
      case SAVABLE_LIST -> skipArray(in, SAVABLE);
      case SAVABLE_MAP -> skipArray(in, SAVABLE + 1);
      case FLOAT_BUFFER_LIST -> skipArray(in, FLOAT_BUFFER);
      case BYTE_BUFFER_LIST -> skipArray(in, BYTE_BUFFER);
      case STRING_MAP, INT_MAP -> {
        if (readInt(in) >= 0) {
          skipArray(in, type == INT_MAP ? INT : STRING);
          skipArray(in, SAVABLE);
        }
      }
      default -> {
        if (type < 0 || type > SAVABLE_LIST + 2 || type % 10 > 2) {
          throw J3oFile.damaged();
        }
        skipArray(in, type - 1);
      }
    }
  }

  private static void skipArray(ByteBuffer in, int elementType) {
    for (int count = readInt(in); count > 0; count--) {
      skip(in, elementType);
    }
  }

  static void skipBytes(ByteBuffer in, long count) {
    if (count > in.remaining()) {
      throw J3oFile.damaged();
    }
    in.position(in.position() + (int) Math.max(count, 0));
  }

  /** Reads a count of bytes, and then that many. A negative count is itself the number. */
  static int readInt(ByteBuffer in) {
    int size = in.get();
    int value = Math.min(size, 0);
    for (int i = 0; i < size; i++) {
      value = value << 8 | Byte.toUnsignedInt(in.get());
    }
    return value;
  }

  static @Nullable String readString(ByteBuffer in) {
    int length = readInt(in);
    return length < 0 ? null : readText(in, length);
  }

  static String readText(ByteBuffer in, int length) {
    int start = in.position();
    skipBytes(in, length);
    return new String(in.array(), in.arrayOffset() + start, in.position() - start, UTF_8);
  }

  static byte[] string(String text) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writeString(out, text);
    return out.toByteArray();
  }

  static byte[] stringMap(Map<String, Integer> ids) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writeInt(out, ids.size());
    writeInt(out, ids.size());
    ids.keySet().forEach(key -> writeString(out, key));
    writeInt(out, ids.size());
    ids.values().forEach(id -> writeInt(out, id));
    return out.toByteArray();
  }

  private static void writeString(ByteArrayOutputStream out, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    writeInt(out, bytes.length);
    out.writeBytes(bytes);
  }

  private static void writeInt(ByteArrayOutputStream out, int value) {
    int size = value < 0 ? value : (39 - Integer.numberOfLeadingZeros(value)) / 8;
    out.write(size);
    for (int i = size - 1; i >= 0; i--) {
      out.write(value >>> (8 * i));
    }
  }
}
