package dev.scenelink.levels.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.scenelink.levels.model.LevelException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Compares {@link JsonReader} with Jackson. It is also a target for Jazzer. */
public final class JsonFuzzer {
  static final String SEED =
      """
      {"name": "Caf\\u00e9 é € 😀 \\"\\\\\\/\\b\\f\\n\\r\\t\\uD83D\\uDE00", "": {},\r
       "layers": [{"id": 0, "x": -1.5e-3, "visible": true}, {"id": -0, "x": 2E+2, "é": false}],\r\
      \t"data": [[], [1, 20, 0.25, -0.0, null], [9223372036854775807, -9223372036854775809]]}
      """;

  private static final JsonFactory JACKSON = new JsonFactory();

  private JsonFuzzer() {}

  /** Seeds the search, in the current folder. */
  public static void fuzzerInitialize() throws IOException {
    Files.writeString(Path.of("seed-json"), SEED);
  }

  public static void fuzzerTestOneInput(byte[] input) {
    // Jackson guesses the encoding of such a file, and replaces what does not fit.
    boolean isWide = input.length > 1 && (input[0] == 0 || input[1] == 0 || (input[0] | 1) == -1);
    if (isWide) {
      read(input, true);
    } else {
      compare(input);
    }
  }

  /** Returns whether both read the input, and so agree on each value and each object's line. */
  static boolean compare(byte[] input) {
    Object expected = byJackson(input);
    Object read = read(input, true);
    Object skipped = read(input, false);
    if (isPastALimit(read) || isPastALimit(skipped)) {
      return false;
    }
    Object found = read instanceof Json ? plain(read) : null;
    if (!Objects.equals(found, expected) || (skipped instanceof Json) != (expected != null)) {
      String shown = new String(input, 0, Math.min(input.length, 2000), ISO_8859_1);
      throw new AssertionError(
          (found != null ? found : read) + " or " + skipped + " for " + expected + " in " + shown);
    }
    return expected != null;
  }

  private static boolean isPastALimit(Object read) {
    return read instanceof LevelException refusal
        && refusal.reason().matches("(?s).*(is given twice|nested more|nesting depth|digits).*");
  }

  /** Gives the root or the refusal. */
  static Object read(byte[] input, boolean keepsAll) {
    JsonReader reader = keepsAll ? new JsonReader("", keysOfRoot(input)) : new JsonReader("?", "?");
    try {
      return reader.read("a.json", new ByteArrayInputStream(input));
    } catch (LevelException refusal) {
      return refusal;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A reader keeps members by name, and cannot be given a name with a space. */
  private static String keysOfRoot(byte[] input) {
    StringBuilder keys = new StringBuilder();
    if (byJackson(input) instanceof List<?> members) {
      for (int i = 1; i < members.size(); i += 2) {
        keys.append(' ').append(members.get(i));
      }
    }
    return keys.toString();
  }

  /** An object is a list of its line, and its keys and values in turn. */
  private static Object plain(Object value) {
    List<Object> items = new ArrayList<>();
    if (value instanceof Json object) {
      items.add(object.line());
      for (String key : object.keys()) {
        items.add(key);
        items.add(plain(object.get(key)));
      }
    } else if (value instanceof List<?> array) {
      array.forEach(item -> items.add(plain(item)));
    } else {
      return value;
    }
    return items;
  }

  /** Returns null if it is refused, or is no single object. */
  private static Object byJackson(byte[] input) {
    try (JsonParser parser = JACKSON.createParser(input)) {
      if (input.length > 1 && input[0] != 0 && input[1] != 0 && (input[0] | 1) != -1) {
        UTF_8.newDecoder().decode(ByteBuffer.wrap(input)); // Jackson takes overlong forms.
      }
      Object root = parser.nextToken() == JsonToken.START_OBJECT ? valueAt(parser, true) : null;
      return parser.nextToken() == null ? root : null;
    } catch (IOException refused) {
      return null;
    }
  }

  private static Object valueAt(JsonParser parser, boolean isRoot) throws IOException {
    List<Object> items = new ArrayList<>();
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        items.add(parser.currentTokenLocation().getLineNr());
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          String key = parser.currentName();
          parser.nextToken();
          Object value = valueAt(parser, false);
          if (!isRoot || !key.contains(" ")) {
            items.add(key);
            items.add(value);
          }
        }
      }
      case START_ARRAY -> {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(valueAt(parser, false));
        }
      }
      default -> {
        return scalarAt(parser);
      }
    }
    return items;
  }

  private static Object scalarAt(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_NUMBER_INT
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
      return parser.getLongValue();
    } else if (token.isNumeric()) {
      return parser.getDoubleValue();
    } else if (token.isBoolean()) {
      return parser.getBooleanValue();
    }
    return token == JsonToken.VALUE_NULL ? null : parser.getText();
  }
}
