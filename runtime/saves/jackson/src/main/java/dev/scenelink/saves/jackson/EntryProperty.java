package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.PropertyMetadata;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.deser.NullValueProvider;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A property that sets nothing: reading it notes one entry of the object around it. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class EntryProperty extends SettableBeanProperty {
  EntryProperty(String key, DeserializationConfig config) {
    super(
        PropertyName.construct(key),
        config.constructType(Object.class),
        PropertyMetadata.STD_OPTIONAL,
        new Collector(key));
  }

  @Override
  public void deserializeAndSet(JsonParser in, DeserializationContext context, Object bean)
      throws IOException {
    deserialize(in, context);
  }

  @Override
  public Object deserializeSetAndReturn(JsonParser in, DeserializationContext context, Object bean)
      throws IOException {
    deserialize(in, context);
    return bean;
  }

  @Override
  public void set(Object bean, @Nullable Object value) {}

  @Override
  public Object setAndReturn(Object bean, @Nullable Object value) {
    return bean;
  }

  @Override
  public SettableBeanProperty withValueDeserializer(JsonDeserializer<?> deserializer) {
    return this;
  }

  @Override
  public SettableBeanProperty withName(PropertyName name) {
    return this;
  }

  @Override
  public SettableBeanProperty withNullProvider(NullValueProvider provider) {
    return this;
  }

  @Override
  public @Nullable AnnotatedMember getMember() {
    return null;
  }

  @Override
  public <A extends Annotation> @Nullable A getAnnotation(Class<A> type) {
    return null;
  }

  /** Reads an entry, and gives Jackson null for it. */
  static final class Collector extends JsonDeserializer<Object> {
    private final String key;

    Collector(String key) {
      this.key = key;
    }

    @Override
    public @Nullable Object deserialize(JsonParser in, DeserializationContext context)
        throws IOException {
      LinkingDeserializer.collect(context, key, read(in));
      return null;
    }

    @Override
    public @Nullable Object getNullValue(DeserializationContext context) {
      LinkingDeserializer.collect(context, key, null);
      return null;
    }

    @Override
    public @Nullable Object getAbsentValue(DeserializationContext context) {
      return null;
    }

    private static @Nullable Object read(JsonParser in) throws IOException {
      if (in.hasToken(JsonToken.START_ARRAY)) {
        List<@Nullable Object> slots = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
          slots.add(read(in));
        }
        return slots;
      }
      if (in.hasToken(JsonToken.START_OBJECT)) {
        // It is no address, which is reported once the object around it is known.
        return in.skipChildren().currentToken();
      }
      return in.hasToken(JsonToken.VALUE_NULL) ? null : in.getText();
    }
  }
}
