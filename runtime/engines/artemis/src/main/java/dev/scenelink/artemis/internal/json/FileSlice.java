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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Some of a file's entities, as a save that artemis can load alone. Artemis translates ordinary
 * references only within one load, so entities that have any between them stay in one slice.
 */
public final class FileSlice {
  /** One entity of the file. */
  public static final class Member {
    public final int number;
    public final JsonValue json;

    /** The records by component name. The entity's own is under the empty name. */
    public final Map<String, LinkRecord> records = new LinkedHashMap<>(4);

    /** The values in its components that are the numbers of entities. */
    private final List<JsonValue> references = new ArrayList<>(0);

    /** Leads towards the one member that stands for all which this must be loaded with. */
    private @Nullable Member joined;

    private Member(JsonValue json) {
      this.number = Integer.parseInt(json.name);
      this.json = json;
    }

    private Member group() {
      Member top = this;
      while (top.joined != null) {
        top.joined = top.joined.joined != null ? top.joined.joined : top.joined;
        top = top.joined;
      }
      return top;
    }
  }

  public final List<Member> members;
  public final JsonValue json = new JsonValue(ValueType.object);

  private FileSlice(SaveFile file, List<Member> members) {
    this.members = members;
    List<JsonValue> entities = new ArrayList<>();
    members.forEach(member -> entities.add(alias(member.json)));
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
    return new FileSlice(file, membersOf(file));
  }

  /** Cuts a file into slices of about this many entities. The file is of no other use after it. */
  public static List<FileSlice> cut(SaveFile file, int size) throws SaveFileException {
    List<FileSlice> slices = new ArrayList<>();
    List<Member> next = new ArrayList<>();
    for (List<Member> group : groupsOf(file)) {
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
    IntIntMap numbers = new IntIntMap(members.size());
    for (JsonValue entity = json.getChild("entities"); entity != null; entity = entity.next) {
      numbers.put(Integer.parseInt(entity.name), numbers.size + 1);
      entity.name = Integer.toString(numbers.size);
    }
    for (Member member : members) {
      // No entity has the number 0, so a dangling reference stays one.
      member.references.forEach(item -> item.set(numbers.get(item.asInt(), 0), null));
    }
  }

  /** The wanted entities, and those that they cannot be loaded without. */
  public static FileSlice with(SaveFile file, Predicate<Member> wanted) throws SaveFileException {
    List<Member> members = new ArrayList<>();
    for (List<Member> group : groupsOf(file)) {
      if (group.stream().anyMatch(wanted)) {
        members.addAll(group);
      }
    }
    return new FileSlice(file, members);
  }

  /** Whether artemis's serializer follows and translates the entities in this field. */
  public static boolean isFollowed(Field field) {
    Class<?> type = field.getType();
    return type == Entity.class
        || type == Bag.class
        || ((type == int.class || type == IntBag.class)
            && field.isAnnotationPresent(EntityId.class));
  }

  private static List<Member> membersOf(SaveFile file) throws SaveFileException {
    Map<String, Member> members = new LinkedHashMap<>();
    for (JsonValue entity = file.json().getChild("entities");
        entity != null;
        entity = entity.next) {
      members.put(entity.name, new Member(entity));
    }
    for (Map.Entry<String, LinkRecord> record : file.records().entrySet()) {
      String key = record.getKey();
      int dot = key.indexOf('.');
      Member member = members.get(dot < 0 ? key : key.substring(0, dot));
      if (member == null || key.endsWith(".")) {
        throw file.strayRecord(key);
      }
      member.records.put(dot < 0 ? "" : key.substring(dot + 1), record.getValue());
    }
    return new ArrayList<>(members.values());
  }

  private static Iterable<List<Member>> groupsOf(SaveFile file) throws SaveFileException {
    List<Member> members = membersOf(file);
    Map<String, Set<String>> followed = followedFields(file);
    IntIntMap indexes = new IntIntMap(members.size());
    for (int i = 0; i < members.size(); i++) {
      indexes.put(members.get(i).number, i);
    }
    if (indexes.containsKey(0) && !followed.isEmpty()) {
      // A field that leads to entity 0 may have been left out of the file, as being its default.
      return Collections.singletonList(members);
    }
    for (Member member : members) {
      if (!findReferences(member, followed)) {
        return Collections.singletonList(members);
      }
      for (JsonValue item : member.references) {
        int index = indexes.get(item.asInt(), -1);
        if (index >= 0 && members.get(index).group() != member.group()) {
          members.get(index).group().joined = member.group();
        }
      }
    }
    Map<Member, List<Member>> groups = new LinkedHashMap<>();
    members.forEach(it -> groups.computeIfAbsent(it.group(), key -> new ArrayList<>(1)).add(it));
    return groups.values();
  }

  /** Returns false if a game's own serializer has written them in a form that is not known. */
  private static boolean findReferences(Member member, Map<String, Set<String>> followed) {
    for (JsonValue part = member.json.getChild("components"); part != null; part = part.next) {
      Set<String> fields = followed.getOrDefault(part.name, Collections.emptySet());
      for (JsonValue value = part.child; value != null; value = value.next) {
        if (fields.contains(value.name) && !addNumbers(value, member.references)) {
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
