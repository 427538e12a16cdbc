package dev.scenelink.saves.jackson;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.impl.ObjectIdReferenceProperty;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what is stored under a link field's name. That is an entry, unless the save is from before
 * the field was a link: then it is read as it ever was.
 */
final class LinkValue extends JsonDeserializer<Object> {
  private final String key;

  /** The property that Jackson made for the field, if it made one. */
  final @Nullable SettableBeanProperty ordinary;

  /** Makes what Jackson is given in place of an entry. */
  private final Supplier<@Nullable Object> standIn;

  LinkValue(
      String key, @Nullable SettableBeanProperty ordinary, Supplier<@Nullable Object> standIn) {
    this.key = key;
    this.ordinary = ordinary;
    this.standIn = standIn;
  }

  /** Notes an entry, or sets the ordinary property. */
  void readInto(Object bean, JsonParser in, DeserializationContext context) throws IOException {
    JsonParser old = unlessEntry(in, context);
    if (old != null) {
      resolvedOrdinary(context).deserializeAndSet(old, context, bean);
    }
  }

  /** Notes an entry and returns null, or returns a parser that is at a value of another kind. */
  private @Nullable JsonParser unlessEntry(JsonParser in, DeserializationContext context)
      throws IOException {
    OpenObject open = requireNonNull(OpenObject.in(context));
    if (open.isMarked()) {
      open.note(key, OpenObject.read(in));
      return null;
    }
    if (ordinary != null && in.hasToken(JsonToken.START_OBJECT)) {
      return in;
    }
    TokenBuffer copy = context.bufferAsCopyOfValue(in);
    Object value = OpenObject.read(copy.asParserOnFirstToken());
    if (SaveGameLinks.isEntry(value)) {
      open.note(key, value);
      return null;
    }
    return ordinary == null ? null : copy.asParserOnFirstToken();
  }

  /** Only an old save makes Jackson look at the target's class, which it may be unable to read. */
  private SettableBeanProperty resolvedOrdinary(DeserializationContext context) throws IOException {
    SettableBeanProperty property = requireNonNull(ordinary);
    if (!property.hasValueDeserializer()) {
      property =
          property.withValueDeserializer(
              context.findContextualValueDeserializer(property.getType(), property));
    }
    return property.getValueDeserializer().getObjectIdReader() == null
        ? property
        : new ObjectIdReferenceProperty(property, property.getObjectIdInfo());
  }

  @Override
  public @Nullable Object deserialize(JsonParser in, DeserializationContext context)
      throws IOException {
    JsonParser old = unlessEntry(in, context);
    return old == null ? standIn.get() : resolvedOrdinary(context).deserialize(old, context);
  }

  @Override
  public @Nullable Object deserializeWithType(
      JsonParser in, DeserializationContext context, TypeDeserializer types) throws IOException {
    return deserialize(in, context);
  }

  @Override
  public @Nullable Object getNullValue(DeserializationContext context) {
    requireNonNull(OpenObject.in(context)).note(key, null);
    return standIn.get();
  }

  @Override
  public @Nullable Object getAbsentValue(DeserializationContext context) {
    return standIn.get();
  }
}
