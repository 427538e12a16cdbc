package dev.scenelink.check.internal.rename;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.SettingsText;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines about one level in a settings file, which {@link OldNames} reads. */
final class Notes {
  /** A line with its ending. */
  private static final Pattern LINE = Pattern.compile("[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++");

  private final List<String> oldPaths = new ArrayList<>();
  private final Map<String, List<String>> objects = new LinkedHashMap<>();
  private String path;

  /** Starts from what is noted of the level at a path. */
  Notes(String path, @Nullable Renamed noted) {
    this.path = noted == null ? path : noted.path;
    if (noted != null) {
      oldPaths.addAll(noted.oldPaths);
      objects.putAll(noted.objects);
    }
  }

  /** The paths that the level has had, and the one that it has. */
  List<String> paths() {
    List<String> paths = new ArrayList<>(oldPaths);
    paths.add(path);
    return paths;
  }

  void moveTo(String now) {
    if (!Document.same(now, path)) {
      List<String> paths = after(oldPaths, path, now);
      oldPaths.clear();
      oldPaths.addAll(paths);
      path = now;
    }
  }

  /** The line for the old name stays, since the object has that name until its map is written. */
  void addObject(String old, String now) {
    objects.put(now, after(objects.getOrDefault(old, List.of()), old, now));
  }

  void dropObject(String name) {
    objects.remove(name);
  }

  List<String> oldNamesOf(String object) {
    return objects.getOrDefault(object, List.of());
  }

  /** The first name stays first, since saves depend on it. */
  private static List<String> after(List<String> earlier, String old, String now) {
    List<String> names = new ArrayList<>(earlier);
    if (!names.contains(old)) {
      names.add(old);
    }
    names.subList(1, names.size()).remove(now);
    return names;
  }

  /**
   * A settings file with these lines in place of those that it had about the level.
   *
   * @param leaving the path that the level's file may still have
   */
  byte[] into(String file, byte @Nullable [] bytes, @Nullable String leaving) throws IOException {
    String folder = FilePaths.parent(file);
    String key = OldNames.FORMERLY + FilePaths.relativize(folder, path);
    List<String> lines = new ArrayList<>();
    if (!oldPaths.isEmpty()) {
      lines.add(line(key, oldPaths.stream().map(it -> FilePaths.relativize(folder, it)).toList()));
    }
    objects.forEach((name, old) -> lines.add(line(key + '#' + name, old)));
    if (leaving != null) {
      lines.add(OldNames.RENAMING + '=' + escape(FilePaths.relativize(folder, leaving), false));
    }
    return replace(file, bytes, lines);
  }

  /** A settings file without its lines about the level. */
  byte[] outOf(String file, byte[] bytes) throws IOException {
    return replace(file, bytes, List.of());
  }

  /** It works on single bytes, so that a comment in another encoding comes through. */
  private byte[] replace(String file, byte @Nullable [] bytes, List<String> lines)
      throws IOException {
    String text = bytes == null ? "version=1\n" : new String(bytes, ISO_8859_1);
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    String mark = new String("\uFEFF".getBytes(UTF_8), ISO_8859_1);
    StringBuilder kept = new StringBuilder(text.startsWith(mark) ? mark : "");
    int place = -1;
    for (String setting : settingsIn(text.substring(kept.length()))) {
      String key = keyOf(setting);
      if (key.equals("version")) {
        kept.append(setting.replaceFirst("\\d+", String.valueOf(SettingsText.VERSION)));
      } else if (!isAboutLevel(file, key)) {
        kept.append(setting);
      } else if (place < 0) {
        place = kept.length();
      }
    }
    if (place < 0 && !lines.isEmpty() && "\r\n".indexOf(kept.charAt(kept.length() - 1)) < 0) {
      kept.append(newline);
    }
    StringBuilder added = new StringBuilder();
    lines.forEach(line -> added.append(new String(line.getBytes(UTF_8), ISO_8859_1) + newline));
    return kept.insert(place < 0 ? kept.length() : place, added).toString().getBytes(ISO_8859_1);
  }

  /** A setting goes on after a line that ends in a backslash. A comment does not. */
  private static List<String> settingsIn(String text) {
    List<String> settings = new ArrayList<>();
    StringBuilder setting = new StringBuilder();
    for (Matcher line = LINE.matcher(text); line.find(); ) {
      boolean isComment = setting.isEmpty() && line.group().matches("(?s)\\s*[#!].*");
      setting.append(line.group());
      String unpaired = line.group().replace("\\\\", "").replaceAll("[\r\n]", "");
      if (isComment || !unpaired.endsWith("\\") || line.end() == text.length()) {
        settings.add(setting.toString());
        setting.setLength(0);
      }
    }
    return settings;
  }

  private static String keyOf(String setting) throws IOException {
    Properties one = new Properties();
    one.load(new StringReader(new String(setting.getBytes(ISO_8859_1), UTF_8)));
    return one.stringPropertyNames().stream().findAny().orElse("");
  }

  private boolean isAboutLevel(String file, String key) {
    if (!key.startsWith(OldNames.FORMERLY)) {
      return key.equals(OldNames.RENAMING);
    }
    Matcher end = OldNames.MAP_END.matcher(key);
    String name =
        key.substring(OldNames.FORMERLY.length(), end.find() ? end.end() - 1 : key.length());
    String folded = Names.fold(FilePaths.resolve(FilePaths.parent(file), name));
    return folded.equals(Names.fold(path))
        || oldPaths.stream().anyMatch(old -> folded.equals(Names.fold(old)));
  }

  private static String line(String key, List<String> names) {
    return escape(key, true) + '=' + escape(OldNames.join(names), false);
  }

  private static String escape(String text, boolean isKey) {
    return text.replaceAll(isKey ? "[\\\\ \t=:]" : "\\\\", "\\\\$0")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }
}
