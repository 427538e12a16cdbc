package dev.scenelink.artemis.internal.json;

import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter.OutputType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rewrites the numbers and orders in a save that tell of the world and not of the scene. */
public final class StableText {
  /** Any number would do. This is the lowest that files of version 1 usually have. */
  private static final int FIRST_ARCHETYPE = 2;

  private StableText() {}

  /**
   * Changes a parsed save, and returns its text.
   *
   * @param numbers gives the number under which to write each entity of the save
   */
  public static String of(JsonValue save, IntUnaryOperator numbers, boolean pretty) {
    Map<String, Integer> archetypes = renumberArchetypes(save.get("archetypes"));
    for (JsonValue entity = save.getChild("entities"); entity != null; entity = entity.next) {
      entity.name = Integer.toString(numbers.applyAsInt(Integer.parseInt(entity.name)));
      JsonValue archetype = entity.get("archetype");
      Integer number = archetype == null ? null : archetypes.get(archetype.asString());
      if (archetype != null && number != null) {
        archetype.set(number.longValue(), null);
      }
      sortChildren(entity.get("components"), Comparator.comparing(component -> component.name));
    }
    sortChildren(
        save.get("entities"), Comparator.comparingInt(entity -> Integer.parseInt(entity.name)));
    return (pretty ? save.prettyPrint(OutputType.json, 0) : save.toJson(OutputType.json)) + "\n";
  }

  /** Numbers the lists of components in alphabetical order, and returns the new number of each. */
  private static Map<String, Integer> renumberArchetypes(@Nullable JsonValue table) {
    Map<String, Integer> numbers = new HashMap<>();
    if (table == null) {
      return numbers;
    }
    // Compositions that differ only in transient components are one in a file.
    Map<String, List<JsonValue>> byContent = new TreeMap<>();
    for (JsonValue archetype = table.child; archetype != null; archetype = archetype.next) {
      sortChildren(archetype, Comparator.comparing(JsonValue::asString));
      String content = String.join(" ", archetype.asStringArray());
      byContent.computeIfAbsent(content, key -> new ArrayList<>()).add(archetype);
    }
    List<JsonValue> kept = new ArrayList<>();
    for (List<JsonValue> same : byContent.values()) {
      int number = FIRST_ARCHETYPE + kept.size();
      same.forEach(archetype -> numbers.put(archetype.name, number));
      same.get(0).name = Integer.toString(number);
      kept.add(same.get(0));
    }
    setChildren(table, kept);
    return numbers;
  }

  private static void sortChildren(@Nullable JsonValue parent, Comparator<JsonValue> order) {
    if (parent != null && parent.child != null && parent.child.next != null) {
      List<JsonValue> children = new ArrayList<>();
      parent.forEach(children::add);
      children.sort(order);
      setChildren(parent, children);
    }
  }

  static void setChildren(JsonValue parent, List<JsonValue> children) {
    parent.child = null;
    JsonValue previous = null;
    for (JsonValue child : children) {
      child.prev = previous;
      child.next = null;
      if (previous == null) {
        parent.child = child;
      } else {
        previous.next = child;
      }
      previous = child;
    }
    parent.size = children.size();
  }
}
