package dev.scenelink.saves.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFilter;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonIgnoreType;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.JsonView;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedConstructor;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.scenelink.saves.table.Holder.Gate;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The mix-ins, containers and custom code of {@link JacksonRows}. */
final class JacksonParts {
  private JacksonParts() {}

  abstract static class Renamed {
    @JsonProperty("way in")
    Object frontDoor;

    @JsonProperty("way in")
    abstract Gate getFrontDoor();
  }

  abstract static class Viewed {
    @JsonView(Viewed.class)
    int hitPoints;

    @JsonView(Viewed.class)
    Object frontDoor;

    @JsonView(Viewed.class)
    abstract Gate getFrontDoor();
  }

  @JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class)
  interface Kebab {}

  @JsonIncludeProperties({"hitPoints", "frontDoor"})
  interface Included {}

  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  interface NotEmpty {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  interface Lenient {}

  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  interface Identified {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  interface AsArray {}

  abstract static class AsValue {
    @JsonValue int hitPoints;
  }

  @JsonSerialize(using = Writer.class)
  interface SelfWritten {}

  @JsonSerialize(converter = ToMap.class)
  interface Converted {}

  @JsonSerialize(as = Holder.class)
  interface AsBase {}

  @JsonDeserialize(using = Reader.class)
  interface SelfRead {}

  @JsonIgnoreType
  interface IgnoredType {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface Typed {}

  @JsonFilter("saved")
  interface Filtered {}

  interface Box<T> {
    void put(T holder);

    T take();
  }

  abstract static class OfOne<T> implements Box<T> {
    public T holder;

    @Override
    public void put(T holder) {
      this.holder = holder;
    }

    @Override
    public T take() {
      return holder;
    }
  }

  static class Unwrapped<T> extends OfOne<T> {
    @JsonUnwrapped
    public T getHolder() {
      return holder;
    }
  }

  static class Prefixed<T> implements Box<T> {
    @JsonUnwrapped(prefix = "my_")
    public Unwrapped<T> inner = new Unwrapped<>();

    @Override
    public void put(T holder) {
      inner.put(holder);
    }

    @Override
    public T take() {
      return inner.take();
    }
  }

  static class Picked<T> extends OfOne<T> {
    @JsonIncludeProperties({"hitPoints", "frontDoor"})
    public T getHolder() {
      return holder;
    }
  }

  static class ExternallyTyped<T> extends OfOne<T> {
    @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS, include = JsonTypeInfo.As.EXTERNAL_PROPERTY)
    public T getHolder() {
      return holder;
    }
  }

  static class Packed<T> extends OfOne<T> {
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public T getHolder() {
      return holder;
    }
  }

  static class WrittenByBox<T> extends OfOne<T> {
    @JsonSerialize(using = Writer.class)
    public T getHolder() {
      return holder;
    }
  }

  static class Delegated<T> extends OfOne<T> {
    @JsonSerialize(using = Delegating.class)
    public T getHolder() {
      return holder;
    }
  }

  static class Valued<T> extends OfOne<T> {
    Valued() {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Valued(T holder) {
      put(holder);
    }

    @JsonValue
    T value() {
      return holder;
    }
  }

  static class Beside<T> extends OfOne<T> {
    public int before;
  }

  static class WithinPrefixed<T> implements Box<T> {
    @JsonUnwrapped(prefix = "my_")
    public Beside<T> inner = new Beside<>();

    @Override
    public void put(T holder) {
      inner.put(holder);
    }

    @Override
    public T take() {
      return inner.take();
    }
  }

  static class Nested<T> implements Box<T> {
    public Map<String, List<T>> parties;

    @Override
    public void put(T holder) {
      parties = Map.of("sceneLink", List.of(holder));
    }

    @Override
    public T take() {
      return parties.get("sceneLink").get(0);
    }
  }

  static class Writer extends JsonSerializer<Holder> {
    @Override
    public void serialize(Holder holder, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeStartObject();
      out.writeNumberField("hitPoints", holder.hitPoints);
      out.writeEndObject();
    }
  }

  static class Delegating extends JsonSerializer<Holder> {
    @Override
    public void serialize(Holder holder, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      provider.defaultSerializeValue(holder, out);
    }
  }

  static class ToMap extends StdConverter<Holder, Map<String, Integer>> {
    @Override
    public Map<String, Integer> convert(Holder holder) {
      return Map.of("hitPoints", holder.hitPoints);
    }
  }

  /** Knows nothing of links. */
  static class Reader<T extends Holder> extends JsonDeserializer<T>
      implements ContextualDeserializer {
    private final Class<T> kind;

    Reader() {
      this(null);
    }

    Reader(Class<T> kind) {
      this.kind = kind;
    }

    @Override
    public JsonDeserializer<?> createContextual(
        DeserializationContext context, BeanProperty property) {
      return new Reader<>(context.getContextualType().getRawClass().asSubclass(Holder.class));
    }

    @Override
    public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
      JsonNode tree = in.readValueAsTree();
      Holder holder = Feature.newHolder(kind);
      holder.hitPoints = tree.get("hitPoints").asInt();
      return kind.cast(holder);
    }
  }

  /** Takes each holder's constructor with parameters for a {@code @JsonCreator}. */
  @SuppressWarnings("serial")
  static class Constructed extends JacksonAnnotationIntrospector {
    @Override
    public JsonCreator.Mode findCreatorAnnotation(MapperConfig<?> config, Annotated place) {
      return place instanceof AnnotatedConstructor made && made.getParameterCount() == 2
          ? JsonCreator.Mode.PROPERTIES
          : null;
    }

    @Override
    public PropertyName findNameForDeserialization(Annotated place) {
      return place instanceof AnnotatedParameter parameter
              && parameter.getOwner().getParameterCount() == 2
              && Holder.class.isAssignableFrom(parameter.getDeclaringClass())
          ? PropertyName.construct(parameter.getIndex() == 0 ? "hitPoints" : "frontDoor")
          : null;
    }
  }

  /** Gives each holder its builder. */
  @SuppressWarnings("serial")
  static class Built extends JacksonAnnotationIntrospector {
    @Override
    public Class<?> findPOJOBuilder(AnnotatedClass type) {
      Class<?> kind = type.getRawType();
      return kind.getEnclosingClass() == Kinds.class ? kind.getDeclaredClasses()[0] : null;
    }

    @Override
    public JsonIgnoreProperties.Value findPropertyIgnoralByName(
        MapperConfig<?> config, Annotated place) {
      return JsonIgnoreProperties.Value.forIgnoreUnknown(true);
    }
  }
}
