package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The objects of a level, found by id and by name. */
public final class Content implements LevelContent {
  /** Whether ids are Tiled's numbers, beside which a link may give a name. */
  public final boolean numbered;

  private final Item root;
  private final List<LevelObject> objects;
  private final List<LevelException> warnings;
  private final Map<String, List<LevelObject>> byId = new LinkedHashMap<>();
  private final Map<String, List<LevelObject>> byName = new LinkedHashMap<>();

  /** Gives the objects the IDs that depend on the other objects. */
  public Content(Item root, List<Item> items, boolean numbered, List<LevelException> warnings) {
    this.root = root;
    this.objects = Collections.unmodifiableList(items);
    this.numbered = numbered;
    this.warnings = Collections.unmodifiableList(warnings);
    root.isRoot = true;
    root.name = root.level().name();
    for (Item item : items) {
      index(byId, item.id, item);
      index(byName, item.name, item);
    }
    Map<String, Integer> seen = new HashMap<>();
    String scene = root.level().id();
    for (Item item : items) {
      if (byId.getOrDefault(item.id, Collections.emptyList()).size() != 1) {
        // No link may pick one of several by chance, but each needs an ID for the links it holds.
        item.linkId = LinkId.derive(scene, item.id + '\n' + seen.merge(item.id, 1, Integer::sum));
      }
      if (numbered && !Names.isNumber(key(item.name)) && find(item.name).size() == 1) {
        item.aliases = Collections.singletonList(LinkId.derive(scene, key(item.name)));
      }
    }
  }

  /** The form in which an id or a name is compared, and from which IDs are derived. */
  public static String key(String idOrName) {
    return Names.composed(idOrName.trim());
  }

  private static void index(Map<String, List<LevelObject>> index, String text, Item item) {
    String key = key(text);
    if (!key.isEmpty()) {
      index.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(item);
    }
  }

  @Override
  public LevelInfo info() {
    return root.level();
  }

  @Override
  public float width() {
    return root.width;
  }

  @Override
  public float height() {
    return root.height;
  }

  @Override
  public LevelObject root() {
    return root;
  }

  @Override
  public List<LevelObject> objects() {
    return objects;
  }

  @Override
  public List<LevelObject> find(String idOrName) {
    String key = key(idOrName);
    List<LevelObject> found = byId.get(key);
    if (found == null && !(numbered && Names.isNumber(key))) {
      found = byName.get(key);
    }
    return found == null ? Collections.emptyList() : Collections.unmodifiableList(found);
  }

  @Override
  public @Nullable String problemOf(String idOrName) {
    List<LevelObject> found = find(idOrName);
    String key = key(idOrName);
    if (found.size() == 1) {
      return null;
    } else if (found.size() > 1) {
      boolean sameId = numbered && byId.containsKey(key);
      return found.size()
          + " objects in "
          + info()
          + (sameId ? " have the id " + key : " are called \"" + key + "\"")
          + ": "
          + Names.list(found, it -> it + (it.line() > 0 ? " on line " + it.line() : ""))
          + (sameId
              ? ". Cut and paste all but one, which gives them new ids."
              : ". Rename all but one" + (numbered ? ", or link by id." : "."));
    }
    boolean isId = numbered ? Names.isNumber(key) : root.linkId != null;
    return "There is no object "
        + (isId ? "with the id " + key : "called \"" + key + "\"")
        + " in "
        + info()
        + "."
        + (isId
            ? " It may have been deleted, or cut and pasted."
            : Names.hint(key, byName.keySet()))
        + " Set the link again in the editor.";
  }

  @Override
  public List<LevelException> warnings() {
    return warnings;
  }
}
