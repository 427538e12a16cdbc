package dev.scenelink.artemis.internal.json;

import com.artemis.Entity;
import com.artemis.annotations.EntityId;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonValue.ValueType;
import com.badlogic.gdx.utils.reflect.ClassReflection;
import com.badlogic.gdx.utils.reflect.ReflectionException;
import dev.scenelink.runtime.LinkRecord;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Some of a file's entities, as a save that artemis can load alone. Artemis translates ordinary
 * references only within one load, so entities that have any between them stay in one slice.
 */
public final class FileSlice {
  /** One entity of the file. */
  public static final class Row {
    public final int number;
    public final JsonValue json;

    /** The records by component name. The entity's own is under the empty name. */
    public final Map<String, LinkRecord> records = new LinkedHashMap<>(4);

    /** The values in its components that are the numbers of entities. */
    private final List<JsonValue> references = new ArrayList<>(0);

    /** Leads towards the one row that stands for all which this must be loaded with. */
    private @Nullable Row joined;

    private Row(JsonValue json) {
      this.number = Integer.parseInt(json.name);
      this.json = json;
    }

    private Row group() {
      Row top = this;
      while (top.joined != null) {
        top.joined = top.joined.joined != null ? top.joined.joined : top.joined;
        top = top.joined;
      }
      return top;
    }
  }

  public final List<Row> rows;
  public final JsonValue json = new JsonValue(ValueType.object);

  private FileSlice(SaveFile file, List<Row> rows) {
    this.rows = rows;
    List<JsonValue> entities = new ArrayList<>();
    rows.forEach(row -> entities.add(alias(row.json)));
    List<JsonValue> parts = new ArrayList<>();
    for (String name : Arrays.asList("componentIdentifiers", "archetypes", "entities")) {
      JsonValue part = file.json().get(name);
      if (part != null) {
        parts.add(alias(part));
        if (name.equals("entities")) {
          StableText.setChildren(parts.get(parts.size() - 1), entities);
        }
      }
    }
    StableText.setChildren(json, parts);
  }

  /** The whole file. */
  public static FileSlice whole(SaveFile file) throws SaveFileException {
    return new FileSlice(file, rowsOf(file));
  }

  /** Cuts a file into slices of about this many entities. The file is of no other use after it. */
  public static List<FileSlice> cut(SaveFile file, int size) throws SaveFileException {
    List<FileSlice> slices = new ArrayList<>();
    List<Row> next = new ArrayList<>();
    for (List<Row> group : groupsOf(file)) {
      if (next.size() >= size) {
        slices.add(new FileSlice(file, next));
        next = new ArrayList<>();
      }
      next.addAll(group);
    }
    slices.add(new FileSlice(file, next));
    if (slices.size() > 1) {
      slices.forEach(FileSlice::numberFromOne);
    }
    return slices;
  }

  /** For each load, artemis makes and clears an array as long as the highest number. */
  private void numberFromOne() {
    IntIntMap numbers = new IntIntMap(rows.size());
    for (JsonValue entity = json.getChild("entities"); entity != null; entity = entity.next) {
      numbers.put(Integer.parseInt(entity.name), numbers.size + 1);
      entity.name = Integer.toString(numbers.size);
    }
    for (Row row : rows) {
      // No entity has the number 0, so a dangling reference stays one.
      row.references.forEach(item -> item.set(numbers.get(item.asInt(), 0), null));
    }
  }

  /** Whether artemis's serializer follows and translates the entities in this field. */
  public static boolean isFollowed(Field field) {
    Class<?> type = field.getType();
    return type == Entity.class
        || type == Bag.class
        || ((type == int.class || type == IntBag.class)
            && field.isAnnotationPresent(EntityId.class));
  }

  private static List<Row> rowsOf(SaveFile file) throws SaveFileException {
    Map<String, Row> rows = new LinkedHashMap<>();
    for (JsonValue entity = file.json().getChild("entities");
        entity != null;
        entity = entity.next) {
      rows.put(entity.name, new Row(entity));
    }
    for (Map.Entry<String, LinkRecord> record : file.records().entrySet()) {
      String key = record.getKey();
      int dot = key.indexOf('.');
      Row row = rows.get(dot < 0 ? key : key.substring(0, dot));
      if (row == null || key.endsWith(".")) {
        throw file.strayRecord(key);
      }
      row.records.put(dot < 0 ? "" : key.substring(dot + 1), record.getValue());
    }
    return new ArrayList<>(rows.values());
  }

  private static Iterable<List<Row>> groupsOf(SaveFile file) throws SaveFileException {
    List<Row> rows = rowsOf(file);
    Map<String, Set<String>> followed = followedFields(file);
    IntIntMap indexes = new IntIntMap(rows.size());
    for (int i = 0; i < rows.size(); i++) {
      indexes.put(rows.get(i).number, i);
    }
    if (indexes.containsKey(0) && !followed.isEmpty()) {
      // A field that leads to entity 0 may have been left out of the file, as being its default.
      return Collections.singletonList(rows);
    }
    for (Row row : rows) {
      if (!findReferences(row, followed)) {
        return Collections.singletonList(rows);
      }
      for (JsonValue item : row.references) {
        int index = indexes.get(item.asInt(), -1);
        if (index >= 0 && rows.get(index).group() != row.group()) {
          rows.get(index).group().joined = row.group();
        }
      }
    }
    Map<Row, List<Row>> groups = new LinkedHashMap<>();
    rows.forEach(it -> groups.computeIfAbsent(it.group(), key -> new ArrayList<>(1)).add(it));
    return groups.values();
  }

  /** Returns false if a game's own serializer has written them in a form that is not known. */
  private static boolean findReferences(Row row, Map<String, Set<String>> followed) {
    for (JsonValue part = row.json.getChild("components"); part != null; part = part.next) {
      Set<String> fields = followed.getOrDefault(part.name, Collections.emptySet());
      for (JsonValue value = part.child; value != null; value = value.next) {
        if (fields.contains(value.name) && !addNumbers(value, row.references)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean addNumbers(JsonValue value, List<JsonValue> numbers) {
    if (value.isArray()) {
      for (JsonValue item = value.child; item != null; item = item.next) {
        if (!addNumbers(item, numbers)) {
          return false;
        }
      }
    } else if (value.isNumber() && value.asInt() >= 0) {
      numbers.add(value);
    }
    return value.isArray() || value.isNumber() || value.isNull();
  }

  /** The fields that hold entities, for each component that has any. */
  private static Map<String, Set<String>> followedFields(SaveFile file) {
    Map<String, Set<String>> followed = new HashMap<>();
    for (JsonValue type = file.json().getChild("componentIdentifiers");
        type != null;
        type = type.next) {
      Set<String> fields = new HashSet<>();
      try {
        for (Field field : ClassReflection.forName(type.name).getDeclaredFields()) {
          if (isFollowed(field)) {
            fields.add(field.getName());
          }
        }
      } catch (ReflectionException missing) {
        continue; // Artemis reports it when it loads the first slice.
      }
      if (!fields.isEmpty()) {
        followed.put(type.asString(), fields);
      }
    }
    return followed;
  }

  /** A second way into a value's children, since a value can be in only one list. */
  private static JsonValue alias(JsonValue value) {
    JsonValue alias = new JsonValue(value.type());
    alias.name = value.name;
    alias.child = value.child;
    alias.size = value.size;
    return alias;
  }
}
