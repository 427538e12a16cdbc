package dev.scenelink.levels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelObject;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Files in memory, which note what was opened. */
final class Assets implements LevelFiles {
  final Map<String, byte[]> files = new TreeMap<>();
  final List<String> opened = Collections.synchronizedList(new ArrayList<>());

  Assets put(String path, String text) {
    return put(path, text.getBytes(UTF_8));
  }

  Assets put(String path, byte[] bytes) {
    files.put(path, bytes);
    return this;
  }

  /** A map whose one object layer has these objects, from line 2 on. */
  Assets map(String path, String objects) {
    return put(
        path,
        "<map width='10' height='5' tilewidth='16' tileheight='16'><objectgroup name='Things'>\n"
            + objects
            + "\n</objectgroup></map>");
  }

  /** A Tiled object whose string properties are given as names and values in turn. */
  static String object(int id, String type, String name, String... properties) {
    StringBuilder xml = new StringBuilder();
    xml.append("<object id='%d' type='%s' name='%s'><properties>".formatted(id, type, name));
    for (int i = 0; i < properties.length; i += 2) {
      xml.append("<property name='%s'>%s</property>".formatted(properties[i], properties[i + 1]));
    }
    return xml + "</properties></object>\n";
  }

  LevelProject project(String path) {
    return LevelProject.open(this, path);
  }

  /** Reads a level of the top folder. */
  LevelContent read(String level) {
    LevelProject project = project("");
    return project.read(project.require(level));
  }

  String refusal(String level) {
    return assertThrows(LevelException.class, () -> read(level)).getMessage();
  }

  static List<String> links(LevelObject object) {
    return object.references().stream().map(Object::toString).toList();
  }

  @Override
  public InputStream open(String path) throws IOException {
    opened.add(path);
    if (!files.containsKey(path)) {
      throw new FileNotFoundException(path);
    }
    return new ByteArrayInputStream(files.get(path));
  }

  @Override
  public List<String> list(String folder) {
    String prefix = folder.isEmpty() ? "" : folder + "/";
    return files.keySet().stream()
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()).replaceFirst("/.*", "/"))
        .distinct()
        .toList();
  }
}
