package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.deser.CreatorProperty;
import com.fasterxml.jackson.databind.deser.NullValueProvider;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import dev.scenelink.runtime.Link;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A constructor's parameter for a link field. It gets an empty value, and the field is set later.
 */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class LinkParameter extends CreatorProperty {
  LinkParameter(CreatorProperty ordinary, String key) {
    this(ordinary, new LinkValue(key, ordinary, () -> emptyOf(ordinary.getType().getRawClass())));
  }

  private LinkParameter(CreatorProperty ordinary, LinkValue value) {
    super(ordinary, value, value);
  }

  private LinkParameter(LinkParameter parameter, PropertyName name) {
    super(parameter, name);
  }

  /** The parameter's type need not be the field's. Kotlin refuses a null for a list. */
  private static @Nullable Object emptyOf(Class<?> type) {
    if (type.isArray()) {
      return Array.newInstance(type.getComponentType(), 0);
    }
    if (type == Link.class) {
      return new Link<>();
    }
    if (type == int.class) {
      return -1;
    }
    return Iterable.class.isAssignableFrom(type) && type.isAssignableFrom(ArrayList.class)
        ? new ArrayList<>()
        : null;
  }

  @Override
  public SettableBeanProperty withName(PropertyName name) {
    return new LinkParameter(this, name);
  }

  @Override
  public SettableBeanProperty withValueDeserializer(JsonDeserializer<?> deserializer) {
    return this;
  }

  @Override
  public SettableBeanProperty withNullProvider(NullValueProvider provider) {
    return this;
  }

  @Override
  public boolean hasValueTypeDeserializer() {
    return false;
  }

  /** Jackson comes here when it updates an object, whose field may have no setter that it sees. */
  @Override
  public void deserializeAndSet(JsonParser in, DeserializationContext context, Object bean)
      throws IOException {
    ((LinkValue) _valueDeserializer).readInto(bean, in, context);
  }
}
