package dev.scenelink.saves.table;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.impl.SimpleBeanPropertyFilter;
import com.fasterxml.jackson.databind.ser.impl.SimpleFilterProvider;
import com.fasterxml.jackson.module.afterburner.AfterburnerModule;
import com.fasterxml.jackson.module.blackbird.BlackbirdModule;
import dev.scenelink.saves.jackson.LinkModule;
import dev.scenelink.saves.table.Feature.Codec;
import dev.scenelink.saves.table.Holder.Gate;
import dev.scenelink.saves.table.JacksonParts.AsArray;
import dev.scenelink.saves.table.JacksonParts.AsBase;
import dev.scenelink.saves.table.JacksonParts.AsValue;
import dev.scenelink.saves.table.JacksonParts.Box;
import dev.scenelink.saves.table.JacksonParts.Built;
import dev.scenelink.saves.table.JacksonParts.Constructed;
import dev.scenelink.saves.table.JacksonParts.Converted;
import dev.scenelink.saves.table.JacksonParts.Delegated;
import dev.scenelink.saves.table.JacksonParts.ExternallyTyped;
import dev.scenelink.saves.table.JacksonParts.Filtered;
import dev.scenelink.saves.table.JacksonParts.Identified;
import dev.scenelink.saves.table.JacksonParts.IgnoredType;
import dev.scenelink.saves.table.JacksonParts.Included;
import dev.scenelink.saves.table.JacksonParts.Kebab;
import dev.scenelink.saves.table.JacksonParts.Lenient;
import dev.scenelink.saves.table.JacksonParts.Nested;
import dev.scenelink.saves.table.JacksonParts.NotEmpty;
import dev.scenelink.saves.table.JacksonParts.Packed;
import dev.scenelink.saves.table.JacksonParts.Picked;
import dev.scenelink.saves.table.JacksonParts.Prefixed;
import dev.scenelink.saves.table.JacksonParts.Reader;
import dev.scenelink.saves.table.JacksonParts.Renamed;
import dev.scenelink.saves.table.JacksonParts.SelfRead;
import dev.scenelink.saves.table.JacksonParts.SelfWritten;
import dev.scenelink.saves.table.JacksonParts.Typed;
import dev.scenelink.saves.table.JacksonParts.Unwrapped;
import dev.scenelink.saves.table.JacksonParts.Viewed;
import dev.scenelink.saves.table.JacksonParts.Writer;
import dev.scenelink.saves.table.JacksonParts.WrittenByBox;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Jackson's features. A mix-in puts each annotation on every kind of field. */
final class JacksonRows {
  static final List<Feature> ALL =
      List.of(
          row("defaults", mapper -> {}),
          row(
              "naming strategy",
              mapper -> mapper.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)),
          row(
              "any case, sorted",
              mapper ->
                  mapper.enable(
                      MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES,
                      MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)),
          row("no annotations", mapper -> mapper.disable(MapperFeature.USE_ANNOTATIONS)),
          row(
                  "every field",
                  mapper ->
                      mapper.visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY))
              .refusing(List.of(Kinds.Property.class)),
          row("default typing", JacksonRows::typeEverything),
          row(
              "root name",
              mapper ->
                  mapper
                      .enable(SerializationFeature.WRAP_ROOT_VALUE)
                      .enable(DeserializationFeature.UNWRAP_ROOT_VALUE)),
          row("Blackbird first", mapper -> mapper.addModule(new BlackbirdModule())),
          row("Afterburner first", mapper -> mapper.addModule(new AfterburnerModule())),
          row(
              "Blackbird last",
              mapper -> {},
              (mapper, kind) -> codec(mapper.registerModule(new BlackbirdModule()), kind)),
          mixedIn("@JsonProperty", Renamed.class),
          mixedIn("@JsonNaming", Kebab.class),
          mixedIn("@JsonIncludeProperties", Included.class),
          mixedIn("@JsonInclude", NotEmpty.class),
          mixedIn("@JsonIgnoreProperties", Lenient.class),
          mixedIn("@JsonIdentityInfo", Identified.class),
          mixedIn("@JsonFormat array", AsArray.class).refusing(Kinds.ALL),
          mixedIn("@JsonValue", AsValue.class).refusing(Kinds.ALL),
          mixedIn("@JsonSerialize using", SelfWritten.class).refusing(Kinds.ALL),
          mixedIn("@JsonSerialize converter", Converted.class).refusing(Kinds.ALL),
          mixedIn("@JsonSerialize as", AsBase.class).refusing(Kinds.ALL),
          mixedIn("@JsonDeserialize using", SelfRead.class),
          row("@JsonIgnoreType", mapper -> mapper.addMixIn(Gate.class, IgnoredType.class)),
          row(
              "@JsonTypeInfo",
              mapper -> mapper.addMixIn(Holder.class, Typed.class),
              (mapper, kind) -> codec(mapper, Holder.class)),
          row(
              "view",
              mapper -> mapper.disable(MapperFeature.DEFAULT_VIEW_INCLUSION),
              JacksonRows::viewed),
          row("filter", mapper -> {}, JacksonRows::filtered),
          row("constructor", mapper -> mapper.annotationIntrospector(new Constructed())),
          row("builder", mapper -> mapper.annotationIntrospector(new Built())),
          row(
                  "module's serializer",
                  mapper ->
                      mapper.addModule(
                          new SimpleModule().addSerializer(Holder.class, new Writer())))
              .refusing(Kinds.ALL),
          row(
              "module's deserializer",
              mapper -> {},
              (mapper, kind) -> codec(mapper.registerModule(readerOf(kind)), kind)),
          row("updating", mapper -> {}, JacksonRows::updating),
          row("tree", mapper -> {}, JacksonRows::throughATree),
          boxed("@JsonUnwrapped", Unwrapped.class),
          boxed("@JsonUnwrapped twice, with a prefix", Prefixed.class),
          boxed("property's @JsonIncludeProperties", Picked.class),
          boxed("property's external type", ExternallyTyped.class),
          boxed("property's array shape", Packed.class).refusing(Kinds.ALL),
          boxed("property's serializer", WrittenByBox.class).refusing(Kinds.ALL),
          boxed("property's delegating serializer", Delegated.class),
          boxed("another's @JsonValue", JacksonParts.Valued.class),
          boxed("within what has a prefix", JacksonParts.WithinPrefixed.class),
          boxed("map of lists", Nested.class));

  private JacksonRows() {}

  private static Feature row(
      String name,
      Consumer<JsonMapper.Builder> first,
      BiFunction<ObjectMapper, Class<? extends Holder>, Codec> last) {
    return new Feature(
        "Jackson: " + name,
        (links, kind) -> {
          JsonMapper.Builder mapper = JsonMapper.builder();
          first.accept(mapper);
          if (links != null) {
            mapper.addModule(new LinkModule(links, "player"));
          }
          return last.apply(mapper.build(), kind);
        });
  }

  private static Feature row(String name, Consumer<JsonMapper.Builder> first) {
    return row(name, first, JacksonRows::codec);
  }

  private static Feature mixedIn(String name, Class<?> mixIn) {
    return row(name, mapper -> {}, (mapper, kind) -> codec(mixIn(mapper, kind, mixIn), kind));
  }

  private static ObjectMapper mixIn(ObjectMapper mapper, Class<?> kind, Class<?> mixIn) {
    for (Class<?> each = kind; each != Object.class; each = each.getSuperclass()) {
      mapper.addMixIn(each, mixIn);
    }
    return mapper;
  }

  private static Codec codec(ObjectMapper mapper, Class<? extends Holder> kind) {
    return new Codec(mapper::writeValueAsBytes, bytes -> mapper.readValue(bytes, kind));
  }

  @SuppressWarnings("unchecked")
  private static Feature boxed(String name, Class<?> box) {
    return row(
        name,
        mapper -> {},
        (mapper, kind) -> {
          JavaType type = mapper.getTypeFactory().constructParametricType(box, kind);
          return new Codec(
              holder -> {
                Box<Holder> made = (Box<Holder>) box.getDeclaredConstructor().newInstance();
                made.put(holder);
                return mapper.writerFor(type).writeValueAsBytes(made);
              },
              bytes -> mapper.<Box<Holder>>readValue(bytes, type).take());
        });
  }

  private static void typeEverything(JsonMapper.Builder mapper) {
    mapper.activateDefaultTyping(
        BasicPolymorphicTypeValidator.builder().allowIfBaseType(Object.class).build(),
        ObjectMapper.DefaultTyping.NON_FINAL,
        JsonTypeInfo.As.PROPERTY);
  }

  private static Codec viewed(ObjectMapper mapper, Class<? extends Holder> kind) {
    mixIn(mapper, kind, Viewed.class);
    return new Codec(
        mapper.writerWithView(Viewed.class)::writeValueAsBytes,
        mapper.readerWithView(Viewed.class).forType(kind)::readValue);
  }

  private static Codec filtered(ObjectMapper mapper, Class<? extends Holder> kind) {
    mapper.setFilterProvider(
        new SimpleFilterProvider()
            .addFilter(
                "saved", SimpleBeanPropertyFilter.filterOutAllExcept("hitPoints", "frontDoor")));
    return codec(mixIn(mapper, kind, Filtered.class), kind);
  }

  private static Codec updating(ObjectMapper mapper, Class<? extends Holder> kind) {
    return new Codec(
        mapper::writeValueAsBytes,
        bytes -> mapper.readerForUpdating(Feature.newHolder(kind)).readValue(bytes));
  }

  private static Codec throughATree(ObjectMapper mapper, Class<? extends Holder> kind) {
    return new Codec(
        holder -> mapper.writeValueAsBytes(mapper.valueToTree(holder)),
        bytes -> mapper.treeToValue(mapper.readTree(bytes), kind));
  }

  private static <T extends Holder> SimpleModule readerOf(Class<T> kind) {
    return new SimpleModule().addDeserializer(kind, new Reader<>(kind));
  }
}
