package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;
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
    JsonTokens tokens = new JsonTokens(file, in, lines);
    Reading reading = new Reading(file, tokens);
    Json root;
    if (tokens.peek() == '{') {
      root = reading.object(false, 1);
    } else if (tokens.peek() == '[' && arrayKey != null) {
      root = new Json(file, tokens.line()).with(arrayKey, reading.value(null, false, 1));
    } else {
      throw tokens.damaged("it does not start with {");
    }
    if (tokens.peek() >= 0) {
      throw tokens.damaged("text follows the last }");
    }
    return root;
  }

  private final class Reading {
    private final String file;
    private final JsonTokens tokens;

    Reading(String file, JsonTokens tokens) {
      this.file = file;
      this.tokens = tokens;
    }

    Json object(boolean all, int depth) throws IOException {
      Json object = new Json(file, tokens.line());
      for (boolean more = tokens.enter('}'); more; more = tokens.more('}')) {
        String key = tokens.key();
        boolean allBelow = all || whole.contains(key);
        if (!allBelow && !kept.contains(Names.isNumber(key) ? NUMBERS : key)) {
          tokens.skip(depth + 1);
        } else if (object.members.containsKey(key)) {
          throw refusal("\"" + key + "\" is given twice, as after a bad merge. Remove one.");
        } else {
          object.members.put(key, value(key, allBelow, depth + 1));
        }
      }
      return object;
    }

    @Nullable Object value(@Nullable String key, boolean all, int depth) throws IOException {
      int first = tokens.peek();
      if (depth > Limits.DEPTH) {
        throw Limits.tooDeep(file, tokens.line());
      }
      return first == '{'
          ? object(all, depth)
          : first == '[' ? array(packers.get(key), all, depth) : tokens.scalar();
    }

    private List<@Nullable Object> array(
        @Nullable Function<Json, Object> packer, boolean all, int depth) throws IOException {
      List<@Nullable Object> array = new ArrayList<>();
      for (boolean more = tokens.enter(']'); more; more = tokens.more(']')) {
        if (array.size() == Limits.CELLS) {
          throw refusal("This has more than " + Limits.CELLS + " items. Split the level.");
        }
        Object item = value(null, all, depth + 1);
        array.add(packer != null && item instanceof Json ? packer.apply((Json) item) : item);
      }
      return array;
    }

    private LevelException refusal(String reason) {
      return new LevelException(file, tokens.line(), reason);
    }
  }
}
