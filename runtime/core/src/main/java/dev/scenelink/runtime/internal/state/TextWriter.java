package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.generated.ArrayType;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import org.jspecify.annotations.Nullable;

/** Writes a value as the text that {@link TextParser} specifies. */
final class TextWriter extends ValueWalk {
  private final StringBuilder text = new StringBuilder();

  private TextWriter(SavedField field) {
    super(field);
  }

  static String of(SavedField field, @Nullable Object value) {
    TextWriter writer = new TextWriter(field);
    writer.start(value);
    writer.checkLength();
    return writer.text.toString();
  }

  static String of(Scalar type, long bits) {
    switch (type) {
      case BOOLEAN:
        return bits == 0 ? "F" : "T";
      case CHAR:
        return escape(new StringBuilder("'"), (char) bits).toString();
      case FLOAT:
        return leadingDigits('f', bits << Integer.SIZE);
      case DOUBLE:
        return leadingDigits('d', bits);
      default:
        return Long.toString(bits);
    }
  }

  private static String leadingDigits(char mark, long bits) {
    StringBuilder digits = new StringBuilder().append(mark);
    long rest = bits;
    do {
      digits.append(Character.forDigit((int) (rest >>> 60), 16));
      rest <<= 4;
    } while (rest != 0);
    return digits.toString();
  }

  @Override
  void primitive(Scalar type, long bits) {
    text.append(of(type, bits));
  }

  @Override
  void primitives(ArrayType type, Object array, int length) {
    for (int i = 0; i < length; i++) {
      next(null);
      primitive((Scalar) type.element(), type.bits(array, i));
    }
  }

  @Override
  void constant(ValueType type, @Nullable Object value) {
    if (value == null) {
      text.append('N');
    } else if (type instanceof ValueType.Boxed) {
      Scalar primitive = ((ValueType.Boxed) type).primitive();
      primitive(primitive, primitive.unbox(value));
    } else if (value instanceof Enum) {
      text.append('#');
      escaped(((Enum<?>) value).name());
    } else {
      text.append('\'');
      escaped((String) value);
    }
  }

  @Override
  void open(int size) {
    text.append(size < 0 ? '{' : '[');
  }

  @Override
  void next(@Nullable String name) {
    checkLength();
    char last = text.charAt(text.length() - 1);
    if (last != '{' && last != '[') {
      text.append(',');
    }
    if (name != null) {
      escaped(name);
      text.append('=');
    }
  }

  @Override
  void close(boolean isList) {
    text.append(isList ? ']' : '}');
  }

  private void escaped(String string) {
    for (int i = 0; i < string.length(); i++) {
      escape(text, string.charAt(i));
      checkLength();
    }
  }

  private static StringBuilder escape(StringBuilder text, char c) {
    if (TextParser.isPlain(c)) {
      return text.append(c);
    } else if (c == ' ') {
      return text.append('+');
    }
    text.append(c < 0x100 ? '%' : '~');
    for (int shift = c < 0x100 ? 4 : 12; shift >= 0; shift -= 4) {
      text.append(Character.forDigit((c >> shift) & 0xf, 16));
    }
    return text;
  }

  private void checkLength() {
    if (text.length() > TextParser.MAX_LENGTH) {
      throw tooLarge();
    }
  }
}
