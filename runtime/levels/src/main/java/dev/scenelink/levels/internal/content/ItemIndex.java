package dev.scenelink.levels.internal.content;

import static dev.scenelink.levels.internal.content.Content.key;

import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A level's objects by id and by name. It gives them the IDs that depend on the other objects. */
final class ItemIndex {
  private final String level;
  private final List<Item> items;
  private final boolean numbered;
  private final Map<String, List<LevelObject>> byName = new LinkedHashMap<>();

  /** Loading a map whose objects all have numbers of their own never needs it. */
  private volatile @Nullable Map<String, List<LevelObject>> byId;

  ItemIndex(String level, List<Item> items, boolean numbered) {
    this.level = level;
    this.items = items;
    this.numbered = numbered;
    int[] numbers = new int[items.size()];
    List<Item> named = new ArrayList<>();
    for (int i = 0; i < numbers.length; i++) {
      Item item = items.get(i);
      numbers[i] = item.number;
      List<String> names = linkNamesOf(item);
      if (!names.isEmpty()) {
        named.add(item);
        names.forEach(name -> add(byName, name, item));
      }
    }
    boolean hasOwnNumbers = areDistinct(numbers);
    Map<String, Integer> seen = new HashMap<>();
    for (Item item : hasOwnNumbers ? named : items) {
      if (!item.isCopy) {
        identify(item, hasOwnNumbers, seen);
      }
    }
  }

  private static boolean areDistinct(int[] numbers) {
    Arrays.sort(numbers);
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] <= (i == 0 ? -1 : numbers[i - 1])) {
        return false;
      }
    }
    return true;
  }

  private static List<String> linkNamesOf(Item item) {
    if (item.linkNames != null) {
      return item.linkNames;
    }
    return item.name.isEmpty() ? Collections.emptyList() : Collections.singletonList(item.name);
  }

  private static void add(Map<String, List<LevelObject>> index, String text, Item item) {
    String key = key(text);
    if (!key.isEmpty()) {
      index.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(item);
    }
  }

  private void identify(Item item, boolean hasOwnNumbers, Map<String, Integer> seen) {
    if (!hasOwnNumbers && withId(item.id).size() != 1) {
      // Its place in the file would pass its saved state to a neighbour when another is deleted.
      item.linkId = counted(item.id + '\n' + looksOf(item), seen);
      item.countedId = item.node >= 0 ? item.countedId : counted(item.id, seen);
      if (item.node >= 0 && !item.id.isEmpty()) {
        item.sharedAliases = with(item.sharedAliases, LinkId.derive(level, item.id));
      }
    }
    if (item.countedId != null) {
      item.aliases = with(item.aliases, item.countedId);
    }
    if (numbered || item.node >= 0) { // LDtk's links never give a name.
      for (String name : linkNamesOf(item)) {
        String key = key(name);
        int found = hasOwnNumbers || withId(key).isEmpty() ? withName(key).size() : 0;
        if (found == 1) {
          item.aliases = with(item.aliases, LinkId.derive(level, key));
        } else if (found > 1) {
          item.sharedAliases = with(item.sharedAliases, LinkId.derive(level, key));
        }
      }
    }
  }

  private static List<LinkId> with(List<LinkId> ids, LinkId more) {
    if (ids.isEmpty()) {
      return Collections.singletonList(more);
    }
    List<LinkId> all = new ArrayList<>(ids);
    all.add(more);
    return Collections.unmodifiableList(all);
  }

  /** What tells an object with no id of its own from others. Saves depend on this text. */
  private static String looksOf(Item item) {
    StringBuilder looks =
        new StringBuilder(key(item.type)).append('\n').append(key(item.savedName()));
    for (float coordinate : new float[] {item.x, item.y, item.z}) {
      looks.append('\n').append(Decimals.toLong(Math.floor(coordinate * 100.0 + 0.5)));
    }
    return looks.toString();
  }

  private LinkId counted(String text, Map<String, Integer> seen) {
    return LinkId.derive(level, text + '\n' + seen.merge(text, 1, Integer::sum));
  }

  /** Those with this id, or else with this name. */
  List<LevelObject> find(String key) {
    List<LevelObject> found = withId(key);
    return found.isEmpty() ? withName(key) : found;
  }

  List<LevelObject> withId(String key) {
    Map<String, List<LevelObject>> known = byId;
    if (known == null) {
      known = new HashMap<>();
      for (Item item : items) {
        add(known, item.id, item);
      }
      byId = known;
    }
    return known.getOrDefault(key, Collections.emptyList());
  }

  /** In Tiled, a number is always an id. */
  private List<LevelObject> withName(String key) {
    List<LevelObject> found = numbered && Names.isNumber(key) ? null : byName.get(key);
    return found != null ? found : Collections.emptyList();
  }

  Set<String> names() {
    return byName.keySet();
  }
}
