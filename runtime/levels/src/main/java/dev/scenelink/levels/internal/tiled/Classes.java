package dev.scenelink.levels.internal.tiled;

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

/** The classes of a Tiled project, which hold the defaults that maps leave out. */
final class Classes {
  static final Classes NONE = new Classes();

  private static final JsonReader READER =
      new JsonReader("folders objectTypesFile propertyTypes name", "members");

  /** The folders that the project shows. */
  final List<String> folders = new ArrayList<>();

  private final Map<String, Members> byName = new HashMap<>();

  /** Reads a project file, or the XML file of object types that Tiled had before 1.9. */
  static Classes read(Source source, String path) {
    Classes classes = new Classes();
    if (FilePaths.extension(path).equals("xml")) {
      classes.addObjectTypes(Source.required(path, source.xml(path)));
      return classes;
    }
    Json project = Source.required(path, source.json(path, READER));
    String home = FilePaths.parent(path);
    Object folders = project.get("folders");
    for (Object folder : folders instanceof List ? (List<?>) folders : Collections.emptyList()) {
      classes.folders.add(FilePaths.resolve(home, String.valueOf(folder)));
    }
    String types = project.text("objectTypesFile", "");
    if (FilePaths.extension(types).equals("xml") && !FilePaths.isRemote(types)) {
      Xml xml = source.xml(FilePaths.resolve(home, types));
      if (xml != null) { // Tiled names this file before it has made it.
        classes.addObjectTypes(xml);
      }
    }
    for (Json type : project.objects("propertyTypes")) {
      classes.byName.put(type.requiredText("name"), JsonNode.typedMembers(type.objects("members")));
    }
    return classes;
  }

  private void addObjectTypes(Xml types) {
    for (Xml type : types.children("objecttype")) {
      Members members = new Members("");
      for (Xml property : type.children("property")) {
        members.values.put(property.attribute("name", ""), new XmlNode(property).value("default"));
      }
      byName.put(type.attribute("name", ""), members);
    }
  }

  /** Fills in what {@code set} leaves out. */
  Members withDefaults(String className, Members set) {
    Members defaults = byName.get(className);
    return defaults == null ? set : defaults.overriddenBy(set);
  }
}
