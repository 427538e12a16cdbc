package dev.scenelink.processor.internal.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.model.Described;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a module's level types, as docs/dev/class-description.md specifies. */
public final class DescriptionWriter {
  private static final int VERSION = 1;

  private final List<Described.Type> types;
  private final Map<String, Described> held = new TreeMap<>();

  private DescriptionWriter(List<Described.Type> types) {
    this.types = types;
    types.forEach(type -> collect(type.properties()));
  }

  /** Where the description that belongs to an entry is, among the classes. */
  public static String pathOf(ClassName entry) {
    return "META-INF/scenelink/" + entry.canonicalName() + ".json";
  }

  /** The text of the description. */
  public static String textOf(List<Described.Type> types) {
    return new DescriptionWriter(types).text();
  }

  private void collect(List<Described.Property> properties) {
    for (Described.Property property : properties) {
      property
          .holds()
          .filter(type -> held.putIfAbsent(type.className().reflectionName(), type) == null)
          .filter(Described.Nested.class::isInstance)
          .ifPresent(type -> collect(((Described.Nested) type).properties()));
    }
  }

  private String text() {
    List<String> classes = new ArrayList<>();
    List<String> enums = new ArrayList<>();
    for (Described type : held.values()) {
      Map<String, @Nullable Object> json = start(nameOf(type.className()), type);
      if (type instanceof Described.Nested nested) {
        classes.add(
            block(
                json, "properties", nested.properties().stream().map(DescriptionWriter::property)));
      } else if (type instanceof Described.Constants constants) {
        json.put("constants", constants.names());
        if (!constants.renamed().isEmpty()) {
          json.put("formerly", constants.renamed());
        }
        enums.add(line(json));
      }
    }
    List<String> members =
        List.of(
            "\"version\": " + VERSION,
            "\"types\": " + lines("[", types.stream().map(DescriptionWriter::type).toList(), "]"),
            "\"classes\": " + lines("[", classes, "]"),
            "\"enums\": " + lines("[", enums, "]"));
    return lines("{", members, "}") + "\n";
  }

  /** The shortest name that nothing else has, since an editor keeps them all in one list. */
  private String nameOf(ClassName type) {
    List<Function<ClassName, String>> namings =
        List.of(ClassName::simpleName, each -> String.join("_", each.simpleNames()));
    for (Function<ClassName, String> naming : namings) {
      Stream<String> all =
          Stream.concat(
              types.stream().map(Described.Type::name),
              held.values().stream().map(Described::className).map(naming));
      if (all.filter(naming.apply(type)::equalsIgnoreCase).count() == 1) {
        return naming.apply(type);
      }
    }
    return type.canonicalName().replace('.', '_');
  }

  private static Map<String, @Nullable Object> start(String name, Described type) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("name", name);
    json.put("class", type.className().reflectionName());
    return json;
  }

  private static String type(Described.Type type) {
    Map<String, @Nullable Object> json = start(type.name(), type);
    json.put("supertypes", type.supertypes());
    List<String> members = members(json);
    members.add(section("properties", type.properties().stream().map(DescriptionWriter::property)));
    members.add(section("links", type.links().stream().map(DescriptionWriter::link)));
    return lines("{", members, "}");
  }

  private static String block(
      Map<String, @Nullable Object> json, String key, Stream<String> items) {
    List<String> members = members(json);
    members.add(section(key, items));
    return lines("{", members, "}");
  }

  private static String section(String key, Stream<String> items) {
    return line(key) + ": " + lines("[", items.toList(), "]");
  }

  private static String property(Described.Property property) {
    Map<String, @Nullable Object> json = named(property.names());
    json.put("type", property.kind().name().toLowerCase(Locale.ROOT));
    property.holds().ifPresent(type -> json.put("class", type.className().reflectionName()));
    if (property.kind() == Described.Kind.INT) {
      json.put("min", ~property.max());
      json.put("max", property.max());
    }
    if (property.isList()) {
      json.put("list", true);
    }
    json.put("default", property.initial());
    return line(json);
  }

  private static String link(Described.LinkField link) {
    Map<String, @Nullable Object> json = named(link.names());
    json.put("target", link.target().map(ClassName::reflectionName).orElse(null));
    if (link.isList()) {
      json.put("list", true);
    }
    if (link.optional()) {
      json.put("optional", true);
    }
    return line(json);
  }

  private static Map<String, @Nullable Object> named(List<String> names) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("name", names.get(0));
    if (names.size() > 1) {
      json.put("formerly", names.subList(1, names.size()));
    }
    return json;
  }

  private static String lines(String open, List<String> items, String close) {
    return items.isEmpty()
        ? open + close
        : open + "\n" + String.join(",\n", items).indent(2) + close;
  }

  private static List<String> members(Map<?, ?> json) {
    List<String> members = new ArrayList<>();
    json.forEach((key, value) -> members.add(line(key) + ": " + line(value)));
    return members;
  }

  private static String line(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return "{" + String.join(", ", members(map)) + "}";
    } else if (value instanceof List<?> list) {
      return list.stream().map(DescriptionWriter::line).collect(joining(", ", "[", "]"));
    } else if (value instanceof String text) {
      return text.chars().mapToObj(DescriptionWriter::escaped).collect(joining("", "\"", "\""));
    }
    return String.valueOf(value);
  }

  private static String escaped(int c) {
    if (c < ' ' || c > '~') {
      return "\\u" + HexFormat.of().toHexDigits((char) c);
    }
    return (c == '"' || c == '\\' ? "\\" : "") + (char) c;
  }
}
