package dev.scenelink.check.internal.engines;

import static java.util.Objects.requireNonNull;

import dev.scenelink.check.internal.engines.J3oFile.Saved;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spatials of a {@code .j3o}, and the link records that the adapter keeps as user data. */
final class J3oScene {
  /** Every key of the adapter starts so. */
  static final String PREFIX = "scenelink.";

  private static final String NOTES = PREFIX + "moved";
  private static final String SCENE_ID = PREFIX + "scene";
  private static final String RECORD = PREFIX + "record";
  private static final String OBJECT = PREFIX + "object";
  static final Pattern RECORD_KEY = Pattern.compile(RECORD, Pattern.LITERAL);
  private static final int MAX_DEPTH = 1024;

  /** A spatial. {@code userData} has the ID of each value's wrapper. */
  record Spatial(int id, String name, String path, int depth, Map<String, Integer> userData) {}

  /**
   * A record's text.
   *
   * @param wrapper the ID of the user data that holds the text
   * @param object the ID of the spatial, control, light or camera that it is about
   */
  record StoredRecord(Spatial host, int wrapper, int object, String text) {}

  final J3oFile file;

  /** The root comes first. */
  final List<Spatial> spatials = new ArrayList<>();

  /** What the spatials have. An editor may remove a control and leave its record behind. */
  private final Set<Integer> present = new HashSet<>();

  J3oScene(J3oFile file) {
    this.file = file;
    Deque<Spatial> waiting = new ArrayDeque<>();
    waiting.add(spatial(file.root, nameOf(file.root), "", 0));
    Set<Integer> seen = new HashSet<>(List.of(file.root));
    while (!waiting.isEmpty()) {
      Spatial parent = waiting.remove();
      Saved saved = file.read(parent.id);
      spatials.add(parent);
      noteParts(parent, saved);
      Map<String, Integer> namesakes = new HashMap<>();
      for (int id : file.references(saved, "children")) {
        if (seen.add(id)) {
          String name = nameOf(id);
          int number = namesakes.merge(name, 1, Integer::sum);
          String path = parent.path + "/" + name + (number == 1 ? "" : "#" + number);
          Spatial child = spatial(id, name, path, parent.depth + 1);
          if (!child.userData.containsKey(SCENE_ID)) { // That would be another scene.
            waiting.add(child);
          }
        }
      }
    }
  }

  private String nameOf(int id) {
    String name = file.text(file.read(id), "name");
    return name == null ? "" : name;
  }

  private Spatial spatial(int id, String name, String path, int depth) {
    if (depth > MAX_DEPTH) {
      throw new Refusal(
          0, "Objects are nested more than " + MAX_DEPTH + " levels deep. Flatten them.");
    }
    return new Spatial(id, name, path, depth, file.namedReferences(file.read(id), "user_data"));
  }

  private void noteParts(Spatial spatial, Saved saved) {
    present.add(spatial.id);
    present.addAll(file.references(saved, "controlsList"));
    int lights = file.reference(saved, "lights");
    if (lights >= 0) {
      present.addAll(file.references(file.read(lights), "lights"));
    }
    spatial.userData.forEach(
        (key, wrapper) -> {
          if (!key.startsWith(OBJECT)) {
            present.add(objectIn(wrapper));
          }
        });
    present.remove(-1);
  }

  /** The engine wraps a string always, and another object only in later versions. */
  private int objectIn(int value) {
    boolean wrapped = value >= 0 && file.classOf(value).equals("com.jme3.scene.UserData");
    return wrapped ? file.reference(file.read(value), "savableVal") : value;
  }

  private @Nullable String textIn(@Nullable Integer wrapper) {
    return wrapper == null || wrapper < 0 ? null : file.text(file.read(wrapper), "strVal");
  }

  /** The scene's id, or null in a file that the plain engine saved. */
  @Nullable String id() {
    return textIn(spatials.get(0).userData.get(SCENE_ID));
  }

  /** The texts of the forwarding notes. */
  List<String> notes() {
    String lines = textIn(spatials.get(0).userData.get(NOTES));
    return lines == null ? List.of() : lines.lines().filter(line -> !line.isBlank()).toList();
  }

  /** The bytes of a wrapper that holds another text. */
  byte[] withText(int wrapper, String text) {
    return file.with(file.read(wrapper), "strVal", J3oValues.string(text));
  }

  /** The objects to replace, by their IDs, so that the scene has only these of its notes. */
  Map<Integer, byte[]> withNotes(List<String> notes) {
    Spatial root = spatials.get(0);
    Map<String, Integer> userData = new LinkedHashMap<>(root.userData);
    int wrapper = requireNonNull(userData.remove(NOTES));
    byte[] text = withText(wrapper, String.join("\n", notes));
    return notes.isEmpty()
        ? Map.of(
            wrapper,
            text,
            root.id,
            file.with(file.read(root.id), "user_data", J3oValues.stringMap(userData)))
        : Map.of(wrapper, text);
  }

  /** The records on one spatial whose objects are still in the scene. */
  List<StoredRecord> recordsOn(Spatial host) {
    List<StoredRecord> records = new ArrayList<>();
    host.userData.forEach(
        (key, wrapper) -> {
          if (key.startsWith(RECORD)) {
            int object = key.equals(RECORD) ? host.id : objectOf(host, key);
            if (present.contains(object)) {
              records.add(new StoredRecord(host, wrapper, object, String.valueOf(textIn(wrapper))));
            }
          }
        });
    records.sort(Comparator.comparingInt(StoredRecord::object));
    return records;
  }

  private int objectOf(Spatial host, String recordKey) {
    String key = OBJECT + recordKey.substring(RECORD.length());
    Integer value = host.userData.get(key);
    if (value == null) {
      throw new Refusal(
          0,
          "The user data %s of %s lacks %s. Remove it, or restore the file from version control."
              .formatted(recordKey, host.name, key));
    }
    return objectIn(value);
  }
}
