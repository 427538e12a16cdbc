package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs each object with the entries read inside it, and links all when the outermost is done. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class LinkingDeserializer extends DelegatingDeserializer {
  private final SaveGameLinks links;

  /** The name of the mark, or null if such an object has none. */
  private final @Nullable String mark;

  /** The link fields that the delegate has no properties for: each one's key, by its names. */
  private final Map<String, String> keys;

  /** What the mark will be called once the object is unwrapped, if its property says to. */
  private final @Nullable String unwrappedMark;

  LinkingDeserializer(
      JsonDeserializer<?> delegate,
      SaveGameLinks links,
      @Nullable String mark,
      Map<String, String> keys) {
    this(delegate, links, mark, keys, null);
  }

  private LinkingDeserializer(
      JsonDeserializer<?> delegate,
      SaveGameLinks links,
      @Nullable String mark,
      Map<String, String> keys,
      @Nullable String unwrappedMark) {
    super(delegate);
    this.links = links;
    this.mark = mark;
    this.keys = keys;
    this.unwrappedMark = unwrappedMark;
  }

  @Override
  protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> delegate) {
    return new LinkingDeserializer(delegate, links, mark, keys, unwrappedMark);
  }

  /** Unlike Jackson's own, this leaves the contextual type as it is, with its type arguments. */
  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) throws JsonMappingException {
    JsonDeserializer<?> delegate =
        _delegatee instanceof ContextualDeserializer
            ? ((ContextualDeserializer) _delegatee).createContextual(context, property)
            : _delegatee;
    AnnotatedMember member = property == null ? null : property.getMember();
    String unwrapped =
        property != null
                && member != null
                && context.getAnnotationIntrospector().findUnwrappingNameTransformer(member) != null
            ? MarkingSerializer.unwrappedMark(property)
            : null;
    return new LinkingDeserializer(delegate, links, mark, keys, unwrapped);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public JsonDeserializer<Object> unwrappingDeserializer(NameTransformer prefix) {
    // Jackson also puts a prefix on the members of a nested object, though it wrote none.
    if (unwrappedMark == null && !links.fieldsOf(handledType()).isEmpty()) {
      return this;
    }
    JsonDeserializer<?> delegate = _delegatee.unwrappingDeserializer(prefix);
    if (delegate == _delegatee) {
      return this;
    }
    String name = unwrappedMark == null ? null : prefix.transform(unwrappedMark);
    return new LinkingDeserializer(delegate, links, name == null ? mark : name, keys, name);
  }

  @Override
  public @Nullable Object getAbsentValue(DeserializationContext context)
      throws JsonMappingException {
    return _delegatee.getAbsentValue(context);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
    return link(in, context, mark, filtered -> super.deserialize(filtered, context));
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context, Object into)
      throws IOException {
    return link(in, context, mark, filtered -> super.deserialize(filtered, context, into));
  }

  /** The entries are left for the deserializer of the type that is found. */
  @Override
  public Object deserializeWithType(
      JsonParser in, DeserializationContext context, TypeDeserializer types) throws IOException {
    return link(in, context, null, same -> super.deserializeWithType(same, context, types));
  }

  private Object link(
      JsonParser in, DeserializationContext context, @Nullable String markName, Read read)
      throws IOException {
    OpenObject outer = OpenObject.in(context);
    OpenObject open = new OpenObject(outer == null ? links.startReading() : outer.reading);
    context.setAttribute(OpenObject.class, open);
    Object value;
    Runnable stop = () -> {};
    try {
      JsonParser parser = in;
      if (markName != null
          && (in.hasToken(JsonToken.START_OBJECT) || in.hasToken(JsonToken.FIELD_NAME))) {
        EntryFilter filter = EntryFilter.of(in);
        stop = filter.watch(open, markName, keys);
        parser = filter;
      }
      value = read.from(parser);
      if (value != null) {
        open.reading.add(value, open.entries);
      }
    } catch (LinkException e) {
      throw JsonMappingException.from(context, e.getMessage(), e);
    } finally {
      stop.run();
      context.setAttribute(OpenObject.class, outer);
    }
    if (outer == null) {
      open.reading.finish();
    }
    return value;
  }

  private interface Read {
    Object from(JsonParser in) throws IOException;
  }
}
