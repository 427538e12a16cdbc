package dev.scenelink.scenes.internal.yaml;

import dev.scenelink.runtime.generated.ValueType.Scalar;

/** Turns primitives and strings into text and back. */
public final class Scalars {
  private Scalars() {}

  public static Node.Scalar format(Scalar type, Object value) {
    return switch (type) {
      case STRING, CHAR -> Node.Scalar.string(value.toString());
      case FLOAT -> Node.Scalar.plain(Decimals.format((Float) value, true));
      case DOUBLE -> Node.Scalar.plain(Decimals.format((Double) value, false));
      case BOOLEAN, BYTE, SHORT, INT, LONG -> Node.Scalar.plain(value.toString());
    };
  }

  public static Object parse(Scalar type, Node node) {
    if (!(node instanceof Node.Scalar scalar)) {
      throw Refusal.expected(describe(type), node);
    }
    String text = scalar.text();
    try {
      return switch (type) {
        case STRING -> text;
        case CHAR -> parseChar(text);
        case BOOLEAN -> parseBoolean(text);
        case BYTE -> Byte.valueOf(text);
        case SHORT -> Short.valueOf(text);
        case INT -> Integer.valueOf(text);
        case LONG -> Long.valueOf(text);
        case FLOAT -> Float.valueOf((float) Decimals.parse(text, true));
        case DOUBLE -> Double.valueOf(Decimals.parse(text, false));
      };
    } catch (IllegalArgumentException e) {
      throw Refusal.expected(describe(type), node);
    }
  }

  public static String parseString(Node node) {
    return (String) parse(Scalar.STRING, node);
  }

  public static long parseLong(Node node) {
    return (Long) parse(Scalar.LONG, node);
  }

  private static char parseChar(String text) {
    if (text.length() != 1) {
      throw new IllegalArgumentException(text);
    }
    return text.charAt(0);
  }

  private static boolean parseBoolean(String text) {
    return switch (text) {
      case "true", "True", "TRUE" -> true;
      case "false", "False", "FALSE" -> false;
      default -> throw new IllegalArgumentException(text);
    };
  }

  private static String describe(Scalar type) {
    return switch (type) {
      case STRING -> "text";
      case CHAR -> "one character";
      case BOOLEAN -> "true or false";
      case BYTE -> "a whole number from -128 to 127";
      case SHORT -> "a whole number from -32768 to 32767";
      case INT -> "a whole number that fits an int";
      case LONG -> "a whole number that fits a long";
      case FLOAT -> "a number such as 1.5 that fits a float";
      case DOUBLE -> "a number such as 1.5 that fits a double";
    };
  }
}
