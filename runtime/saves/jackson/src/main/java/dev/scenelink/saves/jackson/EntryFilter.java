package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes entries out of the tokens, so that no deserializer meets a member that it does not know.
 * One filter serves all the objects within the one for which it was made.
 */
final class EntryFilter extends JsonParserDelegate {
  /** How many objects and arrays have started and not ended, since this filter was made. */
  private int depth;

  private @Nullable Watch watch;

  private EntryFilter(JsonParser in) {
    super(in);
  }

  static EntryFilter of(JsonParser in) {
    return in instanceof EntryFilter ? (EntryFilter) in : new EntryFilter(in);
  }

  /**
   * Starts to take entries from the object that the parser is at, or in, and returns what stops
   * that. If one deserializer hands its object to another, the second gets them, unless the first
   * reads a holder.
   *
   * @param keys the key of each link field by its names, for the links to take as well
   */
  Runnable watch(OpenObject open, String mark, Map<String, String> keys) throws IOException {
    Watch outer = watch;
    if (outer == null || outer.depth != depth || outer.keys.isEmpty()) {
      watch = new Watch(open, mark, keys, depth);
      if (hasToken(JsonToken.FIELD_NAME)) {
        count(skipEntries(JsonToken.FIELD_NAME));
      }
    }
    return () -> watch = outer;
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    return count(skipEntries(delegate.nextToken()));
  }

  private @Nullable JsonToken skipEntries(@Nullable JsonToken first) throws IOException {
    JsonToken token = first;
    Watch own = watch;
    while (token == JsonToken.FIELD_NAME && own != null && own.depth == depth) {
      String key = own.keyOf(delegate.currentName());
      if (key == null) {
        break;
      }
      delegate.nextToken();
      own.open.note(key, OpenObject.read(delegate));
      token = delegate.nextToken();
    }
    return token;
  }

  private @Nullable JsonToken count(@Nullable JsonToken token) {
    if (token != null) {
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
    return token;
  }

  @Override
  public @Nullable JsonToken nextValue() throws IOException {
    JsonToken token = nextToken();
    return token == JsonToken.FIELD_NAME ? nextToken() : token;
  }

  @Override
  public @Nullable String nextFieldName() throws IOException {
    return nextToken() == JsonToken.FIELD_NAME ? currentName() : null;
  }

  @Override
  public JsonParser skipChildren() throws IOException {
    if (hasToken(JsonToken.START_OBJECT) || hasToken(JsonToken.START_ARRAY)) {
      int outside = depth - 1;
      JsonToken token = currentToken();
      while (token != null && depth > outside) {
        token = nextToken();
      }
    }
    return this;
  }

  private static final class Watch {
    final OpenObject open;
    final String mark;
    final Map<String, String> keys;
    final int depth;

    Watch(OpenObject open, String mark, Map<String, String> keys, int depth) {
      this.open = open;
      this.mark = mark;
      this.keys = keys;
      this.depth = depth;
    }

    @Nullable String keyOf(String name) {
      return name.equals(mark) ? SaveGameLinks.MARK : open.isMarked() ? keys.get(name) : null;
    }
  }
}
