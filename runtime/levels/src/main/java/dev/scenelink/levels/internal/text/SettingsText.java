package dev.scenelink.levels.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a settings file, which is a Java properties file in UTF-8. */
public final class SettingsText {
  public static final String FILE_NAME = "scenelink.properties";
  public static final int VERSION = 2;

  /** The folder that was opened, and those above it. */
  public static final int FOLDERS_SEARCHED = 8;

  /** A pattern may have commas, so this key is given once for each. They are read as lines. */
  public static final String PATTERN = "tiled-pattern";

  private SettingsText() {}

  /** The settings but for the version. An {@link IllegalArgumentException} says what is wrong. */
  public static Map<String, String> read(InputStream in) throws IOException {
    Map<String, String> values = parse(in);
    String version = values.remove("version");
    if (version == null) {
      throw new IllegalArgumentException(
          "It has no version. Add the line version=" + VERSION + ".");
    } else if (!Names.isNumber(version)) {
      throw new IllegalArgumentException(
          "The version " + version + " is no number. Write version=" + VERSION + ".");
    } else if (!version.equals("1") && !version.equals(String.valueOf(VERSION))) {
      throw new IllegalArgumentException(
          "It has version "
              + version
              + ", and this SceneLink reads version "
              + VERSION
              + ". Use a newer SceneLink.");
    }
    return values;
  }

  @SuppressWarnings("serial") // It is never serialized.
  private static Map<String, String> parse(InputStream in) throws IOException {
    BufferedReader text = new BufferedReader(new InputStreamReader(in, UTF_8));
    text.mark(1);
    if (text.read() != '\uFEFF') {
      text.reset();
    }
    Map<String, String> values = new TreeMap<>();
    new Properties() {
      @Override
      public synchronized @Nullable Object put(Object key, Object value) {
        if (key.toString().matches("<{7,}|>{7,}")) {
          throw new IllegalArgumentException(
              "It has a merge conflict. Keep the lines of both sides, since saves need every old"
                  + " name, and delete the marks.");
        } else if (key.equals(PATTERN)) {
          values.merge(PATTERN, value.toString(), (earlier, next) -> earlier + '\n' + next);
        } else if (values.put(key.toString(), value.toString().trim()) != null) {
          throw new IllegalArgumentException(
              "\"" + key + "\" is given twice. Keep one line, with commas between its values.");
        }
        return null;
      }
    }.load(text);
    return values;
  }
}
