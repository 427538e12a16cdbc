package dev.scenelink.saves.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.util.Converter;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.scenelink.runtime.SaveGameLinks;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Hooks the serializers and deserializers that annotations name, which no modifier is shown. */
@SuppressWarnings("serial") // A mapper that holds a manager cannot be serialized itself.
final class AnnotationHook extends NopAnnotationIntrospector {
  private final SaveGameLinks links;

  AnnotationHook(SaveGameLinks links) {
    this.links = links;
  }

  @Override
  public @Nullable Object findSerializer(Annotated place) {
    JsonSerialize named = place.getAnnotation(JsonSerialize.class);
    return named == null ? null : checked(place, named.using());
  }

  @Override
  public @Nullable Object findContentSerializer(Annotated place) {
    JsonSerialize named = place.getAnnotation(JsonSerialize.class);
    return named == null ? null : checked(place, named.contentUsing());
  }

  private @Nullable Object checked(Annotated place, Class<?> serializer) {
    boolean isOurs =
        serializer != JsonSerializer.None.class
            && (BeanLink.isOfTheGame(typeOf(place).getRawClass())
                || BeanLink.isOfTheGame(innermostOf(place)));
    return isOurs ? new NamedSerializer(place, serializer) : null;
  }

  @Override
  public @Nullable Object findSerializationConverter(Annotated place) {
    JsonSerialize named = place.getAnnotation(JsonSerialize.class);
    return named == null ? null : refusing(place, named.converter());
  }

  @Override
  public @Nullable Object findSerializationContentConverter(AnnotatedMember place) {
    JsonSerialize named = place.getAnnotation(JsonSerialize.class);
    return named == null ? null : refusing(place, named.contentConverter());
  }

  private @Nullable Object refusing(Annotated place, Class<?> converter) {
    Class<?> type = innermostOf(place);
    if (converter == Converter.None.class || links.fieldsOf(type).isEmpty()) {
      return null;
    }
    return new StdConverter<Object, Object>() {
      @Override
      public Object convert(Object holder) {
        throw SaveGameLinks.refusal(
            type,
            links.fieldsOf(type).get(0).name(),
            "its holder is written through a converter, which cannot keep links. Remove that.");
      }
    };
  }

  @Override
  public @Nullable Object findDeserializer(Annotated place) {
    JsonDeserialize named = place.getAnnotation(JsonDeserialize.class);
    return named == null ? null : linking(place, named.using(), typeOf(place));
  }

  @Override
  public @Nullable Object findContentDeserializer(Annotated place) {
    JsonDeserialize named = place.getAnnotation(JsonDeserialize.class);
    return named == null
        ? null
        : linking(place, named.contentUsing(), typeOf(place).getContentType());
  }

  private @Nullable Object linking(Annotated place, Class<?> reader, @Nullable JavaType type) {
    return reader != JsonDeserializer.None.class
            && type != null
            && BeanLink.isOfTheGame(type.getRawClass())
        ? new NamedDeserializer(place, reader, type)
        : null;
  }

  private static JavaType typeOf(Annotated place) {
    return place instanceof AnnotatedMethod && ((AnnotatedMethod) place).getParameterCount() == 1
        ? ((AnnotatedMethod) place).getParameterType(0)
        : place.getType();
  }

  private static Class<?> innermostOf(Annotated place) {
    JavaType type = typeOf(place);
    return (type.getContentType() != null ? type.getContentType() : type).getRawClass();
  }

  /** Stands in until there is a provider to make the serializer, which is before any use. */
  private final class NamedSerializer extends JsonSerializer<Object>
      implements ContextualSerializer {
    private final Annotated place;
    private final Class<?> serializer;

    NamedSerializer(Annotated place, Class<?> serializer) {
      this.place = place;
      this.serializer = serializer;
    }

    @Override
    public JsonSerializer<?> createContextual(
        SerializerProvider provider, @Nullable BeanProperty property) throws JsonMappingException {
      JsonSerializer<?> made = provider.serializerInstance(place, serializer);
      return new CheckedSerializer(provider.handlePrimaryContextualization(made, property), links);
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      ((CheckedSerializer) createContextual(provider, null)).serialize(value, out, provider);
    }

    @Override
    public void serializeWithType(
        Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
        throws IOException {
      ((CheckedSerializer) createContextual(provider, null))
          .serializeWithType(value, out, provider, types);
    }
  }

  /** The same for reading. */
  private final class NamedDeserializer extends JsonDeserializer<Object>
      implements ContextualDeserializer {
    private final Annotated place;
    private final Class<?> deserializer;
    private final JavaType type;

    NamedDeserializer(Annotated place, Class<?> deserializer, JavaType type) {
      this.place = place;
      this.deserializer = deserializer;
      this.type = type;
    }

    @Override
    public JsonDeserializer<?> createContextual(
        DeserializationContext context, @Nullable BeanProperty property)
        throws JsonMappingException {
      JsonDeserializer<?> made = context.deserializerInstance(place, deserializer);
      return ReadHook.aroundCustom(links, context.getConfig(), type, made)
          .createContextual(context, property);
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return createContextual(context, null).deserialize(in, context);
    }
  }
}
