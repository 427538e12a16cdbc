package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs each object with the entries read inside it, and links all when the outermost is done. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class LinkingDeserializer extends DelegatingDeserializer {
  private final SaveGameLinks links;

  LinkingDeserializer(JsonDeserializer<?> delegate, SaveGameLinks links) {
    super(delegate);
    this.links = links;
  }

  /** Notes an entry of the object that is being read. */
  static void collect(DeserializationContext context, String key, @Nullable Object value) {
    Open open = (Open) context.getAttribute(Open.class);
    if (open != null) {
      // Jackson asks for the null value after each entry too, since reading one gives it null.
      open.entries.putIfAbsent(key, value);
    }
  }

  @Override
  protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> delegate) {
    return new LinkingDeserializer(delegate, links);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
    return link(context, () -> super.deserialize(in, context));
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context, Object into)
      throws IOException {
    return link(context, () -> super.deserialize(in, context, into));
  }

  @Override
  public Object deserializeWithType(
      JsonParser in, DeserializationContext context, TypeDeserializer types) throws IOException {
    return link(context, () -> super.deserializeWithType(in, context, types));
  }

  private Object link(DeserializationContext context, Read read) throws IOException {
    Open outer = (Open) context.getAttribute(Open.class);
    Open open = new Open(outer == null ? links.startReading() : outer.reading);
    context.setAttribute(Open.class, open);
    Object value;
    try {
      value = read.run();
      if (!open.entries.isEmpty()) {
        open.reading.add(value, open.entries);
      }
    } catch (LinkException e) {
      throw JsonMappingException.from(context, e.getMessage(), e);
    } finally {
      context.setAttribute(Open.class, outer);
    }
    if (outer == null) {
      open.reading.finish();
    }
    return value;
  }

  private interface Read {
    Object run() throws IOException;
  }

  /** An object that is being read. */
  private static final class Open {
    final SaveGameLinks.Reading reading;
    final Map<String, @Nullable Object> entries = new LinkedHashMap<>();

    Open(SaveGameLinks.Reading reading) {
      this.reading = reading;
    }
  }
}
