package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.Colors;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.text.Xml;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of a Tiled project, which hold the defaults that maps leave out. */
final class Classes {
  static final Classes NONE = new Classes();

  private static final JsonReader READER =
      new JsonReader(
              "folders objectTypesFile propertyTypes id name type useAs color",
              "members properties")
          .withArrayAs("propertyTypes");

  /** The folders that the project shows. */
  final List<String> folders = new ArrayList<>();

  /** By use and name, since a class for maps and one for objects may have one name. */
  private final Map<String, Map<String, Members>> defaults = new HashMap<>();

  private final Map<String, Integer> objectColors = new HashMap<>();

  /** Reads a project, an export of its types, or the object types that Tiled had before 1.9. */
  static Classes read(Source source, String path) {
    Classes classes = new Classes();
    Json project = classes.addTypes(source, path);
    if (project == null) {
      Source.required(path, source.exists(path) ? path : null);
      return classes;
    }
    String home = FilePaths.parent(path);
    for (Object folder : listOf(project.get("folders"))) {
      classes.folders.add(FilePaths.resolve(home, String.valueOf(folder)));
    }
    String types = project.text("objectTypesFile", "");
    if (!types.isEmpty() && !FilePaths.isRemote(types)) {
      // It may be missing, since Tiled names this file before it has made it.
      classes.addTypes(source, FilePaths.resolve(home, types));
    }
    return classes;
  }

  /** Returns the file's JSON, or null if it is XML or missing. */
  private @Nullable Json addTypes(Source source, String path) {
    if (FilePaths.extension(path).equals("xml")) {
      Xml xml = source.xml(path);
      if (xml != null) {
        xml.children("objecttype").forEach(this::addObjectType);
      }
      return null;
    }
    Json json = source.json(path, READER);
    if (json != null) {
      json.objects("propertyTypes").forEach(this::addType);
    }
    return json;
  }

  private void addType(Json type) {
    String name = type.requiredText("name");
    if (type.get("properties") != null) {
      add("object", name, new JsonNode(type).properties(), type.text("color"));
    } else if (type.text("type", "enum").equals("class")) {
      Members members = new JsonNode(type).typedMembers("members");
      // Before Tiled 1.9 there is no list of uses, and classes are only for properties.
      Object uses = type.get("useAs");
      for (Object use : uses == null ? Collections.singletonList("property") : listOf(uses)) {
        add(String.valueOf(use), name, members, type.text("color"));
      }
    }
  }

  private void addObjectType(Xml type) {
    Members members = new Members("", type.file());
    for (Xml property : type.children("property")) {
      String name = property.attribute("name", "");
      members.values.put(name, new XmlNode(property).value(name, "default"));
    }
    add("object", type.attribute("name", ""), members, type.attribute("color"));
  }

  private void add(String use, String name, Members members, @Nullable String color) {
    if (!name.isEmpty()) {
      defaults.computeIfAbsent(use, first -> new HashMap<>()).put(name, members);
      if (use.equals("object")) {
        objectColors.put(name, Colors.parse(color, 0));
      }
    }
  }

  private static List<?> listOf(@Nullable Object value) {
    return value instanceof List ? (List<?>) value : Collections.emptyList();
  }

  /** The members of a class, if it may be used for a "map", "layer", "object" or "property". */
  Members defaults(String use, String className) {
    return defaults.getOrDefault(use, Collections.emptyMap()).getOrDefault(className, Members.NONE);
  }

  /** The colour in which the objects of a class are drawn, or 0. */
  int color(String className) {
    return objectColors.getOrDefault(className, 0);
  }
}
