package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsonFormatVisitors.JsonFormatVisitorWrapper;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContainerSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.ser.PropertyWriter;
import com.fasterxml.jackson.databind.ser.ResolvableSerializer;
import com.fasterxml.jackson.databind.ser.impl.UnknownSerializer;
import com.fasterxml.jackson.databind.util.NameTransformer;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets a serializer that knows nothing of links write, and refuses the save if it lost one. Jackson
 * tells only a {@link ContainerSerializer} of the type information that a property asks for its
 * elements, so this is one.
 */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class CheckedSerializer extends ContainerSerializer<Object>
    implements ContextualSerializer, ResolvableSerializer {
  private final JsonSerializer<Object> other;
  private final SaveGameLinks links;

  @SuppressWarnings("unchecked")
  CheckedSerializer(JsonSerializer<?> other, SaveGameLinks links) {
    super(Object.class);
    this.other = (JsonSerializer<Object>) other;
    this.links = links;
  }

  @Override
  public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    if (isEmptyBean(provider)) {
      out.writeStartObject(value);
      Save.of(provider, links).mark(value, SaveGameLinks.MARK, out);
      out.writeEndObject();
    } else {
      other.serialize(value, out, provider);
      check(value, provider);
    }
  }

  @Override
  public void serializeWithType(
      Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
      throws IOException {
    if (isEmptyBean(provider)) {
      WritableTypeId type = types.writeTypePrefix(out, types.typeId(value, JsonToken.START_OBJECT));
      Save.of(provider, links).mark(value, SaveGameLinks.MARK, out);
      types.writeTypeSuffix(out, type);
    } else {
      other.serializeWithType(value, out, provider, types);
      check(value, provider);
    }
  }

  /** An object with no properties may be a target all the same. */
  private boolean isEmptyBean(SerializerProvider provider) {
    return other instanceof UnknownSerializer
        && !provider.isEnabled(SerializationFeature.FAIL_ON_EMPTY_BEANS);
  }

  private void check(@Nullable Object value, SerializerProvider provider) {
    if (value != null && BeanLink.isOfTheGame(value.getClass())) {
      Save.of(provider, links).check(value, provider);
    } else if (value instanceof Object[]) {
      check(Arrays.asList((Object[]) value), provider);
    } else if (value instanceof Map) {
      check(((Map<?, ?>) value).values(), provider);
    } else if (value instanceof Collection) {
      ((Collection<?>) value).forEach(element -> check(element, provider));
    }
  }

  @Override
  public void resolve(SerializerProvider provider) throws JsonMappingException {
    if (other instanceof ResolvableSerializer) {
      ((ResolvableSerializer) other).resolve(provider);
    }
  }

  @Override
  public JsonSerializer<?> createContextual(SerializerProvider provider, BeanProperty property)
      throws JsonMappingException {
    return replaceDelegatee(provider.handleSecondaryContextualization(other, property));
  }

  @Override
  public JsonSerializer<Object> unwrappingSerializer(NameTransformer prefix) {
    return replaceDelegatee(other.unwrappingSerializer(prefix));
  }

  @Override
  public JsonSerializer<?> withFilterId(Object filterId) {
    return replaceDelegatee(other.withFilterId(filterId));
  }

  @Override
  public JsonSerializer<Object> replaceDelegatee(JsonSerializer<?> replacement) {
    return new CheckedSerializer(replacement, links);
  }

  @Override
  protected ContainerSerializer<?> _withValueTypeSerializer(TypeSerializer types) {
    ContainerSerializer<Object> container = container();
    return container == null
        ? this
        : new CheckedSerializer(container.withValueTypeSerializer(types), links);
  }

  @Override
  public @Nullable JavaType getContentType() {
    ContainerSerializer<Object> container = container();
    return container == null ? null : container.getContentType();
  }

  @Override
  public @Nullable JsonSerializer<?> getContentSerializer() {
    ContainerSerializer<Object> container = container();
    return container == null ? null : container.getContentSerializer();
  }

  @Override
  public boolean hasSingleElement(Object value) {
    ContainerSerializer<Object> container = container();
    return container != null && container.hasSingleElement(value);
  }

  private @Nullable ContainerSerializer<Object> container() {
    return other instanceof ContainerSerializer ? (ContainerSerializer<Object>) other : null;
  }

  @Override
  public JsonSerializer<?> getDelegatee() {
    return other;
  }

  @Override
  public Class<Object> handledType() {
    return other.handledType();
  }

  @Override
  public boolean isEmpty(SerializerProvider provider, Object value) {
    return other.isEmpty(provider, value);
  }

  @Override
  public boolean usesObjectId() {
    return other.usesObjectId();
  }

  @Override
  public boolean isUnwrappingSerializer() {
    return other.isUnwrappingSerializer();
  }

  @Override
  public Iterator<PropertyWriter> properties() {
    return other.properties();
  }

  @Override
  public void acceptJsonFormatVisitor(JsonFormatVisitorWrapper visitor, JavaType type)
      throws JsonMappingException {
    other.acceptJsonFormatVisitor(visitor, type);
  }
}
