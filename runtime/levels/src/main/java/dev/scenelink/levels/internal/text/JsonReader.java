package dev.scenelink.levels.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.scenelink.levels.model.LevelException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the members of a JSON file that a format needs, and passes over the rest. */
public final class JsonReader {
  /** Among the kept members, this stands for all whose key is a number. */
  public static final String NUMBERS = "0-9";

  private static final JsonFactory FACTORY = new JsonFactory();

  private final Set<String> kept;
  private final Set<String> whole;
  private final Map<String, Function<Json, Object>> packers = new HashMap<>();
  private @Nullable String arrayKey;

  /**
   * Both are keys with spaces between them.
   *
   * @param kept the members to read, at any depth
   * @param whole the members in which the designer chooses the keys, and so all is read
   */
  public JsonReader(String kept, String whole) {
    this.kept = new HashSet<>(Arrays.asList(kept.split(" ", -1)));
    this.whole = new HashSet<>(Arrays.asList(whole.split(" ", -1)));
  }

  /** Lets a file be an array, which is read as an object with this one member. */
  public JsonReader withArrayAs(String key) {
    arrayKey = key;
    return this;
  }

  /** Has the objects within these members made into something smaller, each as it is read. */
  public JsonReader packing(String keys, Function<Json, Object> packer) {
    Arrays.asList(keys.split(" ", -1)).forEach(key -> packers.put(key, packer));
    return this;
  }

  /** Reads a file that is one object. */
  public Json read(String file, InputStream in) throws IOException {
    return read(file, in, true);
  }

  /** Without {@code lines}, every place is line 0, as suits the JSON within a binary file. */
  public Json read(String file, InputStream in, boolean lines) throws IOException {
    LimitedText text = new LimitedText(file, in);
    try (JsonParser parser = FACTORY.createParser(text)) {
      Reading reading = new Reading(file, parser, lines);
      try {
        JsonToken first = parser.nextToken();
        Json root;
        if (first == JsonToken.START_OBJECT) {
          root = reading.object(false, 1);
        } else if (first == JsonToken.START_ARRAY && arrayKey != null) {
          root = new Json(file, reading.line()).with(arrayKey, reading.value(false, 1));
        } else {
          throw text.malformed("JSON", reading.line(), "it does not start with {", null);
        }
        if (parser.nextToken() != null) {
          throw text.malformed("JSON", reading.line(), "text follows the last }", null);
        }
        return root;
      } catch (JsonProcessingException e) {
        int line = lines ? parser.currentLocation().getLineNr() : 0;
        throw text.malformed("JSON", line, shorten(e.getOriginalMessage()), e);
      }
    } catch (CharConversionException e) {
      throw text.malformed("JSON", 0, "it is not UTF-8", e);
    }
  }

  /** Jackson goes on to name its own options, and places that the message has already. */
  private static String shorten(String complaint) {
    return complaint
        .replaceFirst("(?s)(: | \\((?:code|for|start|not|from)|, from| in VALUE).*", "")
        .replace("('", "'");
  }

  private final class Reading {
    private final String file;
    private final JsonParser parser;
    private final boolean lines;

    Reading(String file, JsonParser parser, boolean lines) {
      this.file = file;
      this.parser = parser;
      this.lines = lines;
    }

    int line() {
      return lines ? parser.currentTokenLocation().getLineNr() : 0;
    }

    Json object(boolean all, int depth) throws IOException {
      Json object = new Json(file, line());
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        boolean allBelow = all || whole.contains(key);
        if (!allBelow && !kept.contains(Names.isNumber(key) ? NUMBERS : key)) {
          parser.skipChildren();
        } else if (object.members.containsKey(key)) {
          throw new LevelException(
              file, line(), "\"" + key + "\" is given twice, as after a bad merge. Remove one.");
        } else {
          object.members.put(key, value(allBelow, depth + 1));
        }
      }
      return object;
    }

    @Nullable Object value(boolean all, int depth) throws IOException {
      if (depth > Limits.DEPTH) {
        throw Limits.tooDeep(file, line());
      }
      switch (parser.currentToken()) {
        case START_OBJECT:
          return object(all, depth);
        case START_ARRAY:
          List<@Nullable Object> array = new ArrayList<>();
          Function<Json, Object> packer = packers.get(parser.currentName());
          while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (array.size() == Limits.CELLS) {
              throw new LevelException(
                  file, line(), "This has more than " + Limits.CELLS + " items. Split the level.");
            }
            Object item = value(all, depth + 1);
            array.add(packer != null && item instanceof Json ? packer.apply((Json) item) : item);
          }
          return array;
        case VALUE_STRING:
          return parser.getText();
        case VALUE_NUMBER_INT:
          if (parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return parser.getLongValue();
          }
          return parser.getDoubleValue();
        case VALUE_NUMBER_FLOAT:
          return parser.getDoubleValue();
        case VALUE_NULL:
          return null;
        default:
          return parser.getBooleanValue();
      }
    }
  }
}
