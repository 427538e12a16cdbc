package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The objects of a level, found by id and by name. */
public final class Content implements LevelContent {
  /** The end of a file's name and a {@code #}, where only an object's name should be. */
  private static final Pattern SECOND_LINK = Pattern.compile("\\.\\w{3,4}#");

  /** Whether ids are Tiled's numbers, beside which a link may give a name. */
  public final boolean numbered;

  private final Item root;
  private final List<LevelObject> objects;
  private final List<LevelException> warnings;
  private final Map<String, List<LevelObject>> byId;
  private final Map<String, List<LevelObject>> byName = new LinkedHashMap<>();
  private List<LevelLayer> layers = Collections.emptyList();
  private Cells cells;

  /** Gives the objects the IDs that depend on the other objects. */
  public Content(Item root, List<Item> items, boolean numbered, List<LevelException> warnings) {
    this.root = root;
    this.objects = Collections.unmodifiableList(items);
    this.numbered = numbered;
    this.warnings = Collections.unmodifiableList(warnings);
    this.cells = new NoCells(root.level());
    this.byId = new HashMap<>(2 * items.size());
    root.isRoot = true;

    root.name = root.level().name();
    for (Item item : items) {
      index(byId, item.id, item);
      for (String name : linkNamesOf(item)) {
        index(byName, name, item);
      }
    }
    Map<String, Integer> seen = new HashMap<>();
    boolean hasOwnNumbers = numbered && byId.size() == items.size();
    for (Item item : items) {
      if (!item.isIdentified && !(hasOwnNumbers && linkNamesOf(item).isEmpty())) {
        identify(item, seen);
      }
      item.isIdentified = true;
    }
  }

  private static List<String> linkNamesOf(Item item) {
    if (item.linkNames != null) {
      return item.linkNames;
    }
    return item.name.isEmpty() ? Collections.emptyList() : Collections.singletonList(item.name);
  }

  private void identify(Item item, Map<String, Integer> seen) {
    List<LinkId> own = new ArrayList<>(0);
    List<LinkId> shared = new ArrayList<>(0);
    if (byId.getOrDefault(item.id, Collections.emptyList()).size() != 1) {
      // Its place in the file would pass its saved state to a neighbour when another is deleted.
      item.linkId = counted(item.id + '\n' + looksOf(item), seen);
      item.countedId = item.node >= 0 ? item.countedId : counted(item.id, seen);
      if (item.node >= 0 && !item.id.isEmpty()) {
        shared.add(LinkId.derive(info().id(), item.id));
      }
    }
    if (item.countedId != null) {
      own.add(item.countedId);
    }
    if (numbered || item.node >= 0) { // LDtk's links never give a name.
      for (String name : linkNamesOf(item)) {
        int found = byId.containsKey(key(name)) ? 0 : find(name).size();
        if (found > 0) {
          (found == 1 ? own : shared).add(LinkId.derive(info().id(), key(name)));
        }
      }
    }
    item.aliases = own.isEmpty() ? item.aliases : Collections.unmodifiableList(own);
    item.sharedAliases =
        shared.isEmpty() ? item.sharedAliases : Collections.unmodifiableList(shared);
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
    return LinkId.derive(info().id(), text + '\n' + seen.merge(text, 1, Integer::sum));
  }

  /** A reader calls this before anyone else sees the level. */
  public Content withLayers(List<Layer> bottomUp) {
    layers = Collections.unmodifiableList(bottomUp);
    return this;
  }

  /** A reader calls this before anyone else sees the level. */
  public Content withCells(Cells cells) {
    this.cells = cells;
    return this;
  }

  /** A reader calls this after {@link #withLayers}, before anyone else sees the level. */
  public Content withWarps(WarpFinder finder) {
    root.inLayer = (Layer) root.inLayer();
    root.inLayer.warps = finder;
    layers.forEach(layer -> ((Layer) layer).warps = finder);
    return this;
  }

  public Cells cells() {
    return cells;
  }

  /** The form in which an id or a name is compared, and from which IDs are derived. */
  public static String key(String idOrName) {
    return Names.composed(idOrName.trim());
  }

  private static void index(Map<String, List<LevelObject>> index, String text, Item item) {
    String key = key(text);
    List<LevelObject> before =
        key.isEmpty() ? null : index.putIfAbsent(key, Collections.singletonList(item));
    if (before != null) {
      List<LevelObject> several = before.size() == 1 ? new ArrayList<>(before) : before;
      several.add(item);
      index.put(key, several);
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
  public List<LevelLayer> layers() {
    return layers;
  }

  @Override
  public @Nullable LevelLayer layer(String name) {
    return Names.find(name, layers, LevelLayer::name);
  }

  @Override
  public LevelGrid grid(String layer) {
    return cells.grid(layer);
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
              : ". Rename all but one" + (hasOwnId(found.get(0)) ? ", or link by id." : "."));
    } else if (root.passedOver.containsKey(key)) {
      return "\"" + key + "\" in " + info() + " " + root.passedOver.get(key);
    }
    boolean isId = numbered ? Names.isNumber(key) : root.linkId != null;
    return "There is no object "
        + (isId ? "with the id " + key : "called \"" + key + "\"")
        + " in "
        + info()
        + "."
        + adviceOn(key, isId);
  }

  private String adviceOn(String missing, boolean isId) {
    if (isId && byName.containsKey(missing)) {
      return " An object has that name, but a number is read as an id. Link by its id, or rename it.";
    } else if (SECOND_LINK.matcher(missing).find()) {
      return " If several links are meant, put each on a line of its own, or in a list.";
    }
    return (isId
            ? " It may have been deleted, or cut and pasted."
            : Names.hint(missing, byName.keySet()))
        + " Set the link again in the editor.";
  }

  private boolean hasOwnId(LevelObject object) {
    return byId.getOrDefault(object.id(), Collections.emptyList()).size() == 1;
  }

  @Override
  public List<LevelException> warnings() {
    return warnings;
  }
}
