package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import java.util.Collections;
import java.util.List;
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
  private final ItemIndex index;
  private List<LevelLayer> layers = Collections.emptyList();
  private Cells cells;

  /** Gives the objects the IDs that depend on the other objects. */
  public Content(Item root, List<Item> items, boolean numbered, List<LevelException> warnings) {
    this.root = root;
    this.objects = Collections.unmodifiableList(items);
    this.numbered = numbered;
    this.warnings = Collections.unmodifiableList(warnings);
    this.cells = new NoCells(root.level());
    this.index = new ItemIndex(root.level().id(), items, numbered);
    root.isRoot = true;

    root.name = root.level().name();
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
    return Collections.unmodifiableList(index.find(key(idOrName)));
  }

  @Override
  public @Nullable String problemOf(String idOrName) {
    return problemOf(idOrName, "Set the link again in the editor.");
  }

  /** The {@code fix} is what to do about an object that is simply not there. */
  public @Nullable String problemOf(String idOrName, String fix) {
    List<LevelObject> found = find(idOrName);
    String key = key(idOrName);
    if (found.size() == 1) {
      return null;
    } else if (found.size() > 1) {
      boolean sameId = numbered && !index.withId(key).isEmpty();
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
        + adviceOn(key, isId, fix);
  }

  private String adviceOn(String missing, boolean isId, String fix) {
    if (isId && index.names().contains(missing)) {
      return " An object has that name, but a number is read as an id. Link by its id, or rename it.";
    } else if (SECOND_LINK.matcher(missing).find()) {
      return " If several links are meant, put each on a line of its own, or in a list.";
    }
    return (isId
            ? " It may have been deleted, or cut and pasted."
            : Names.hint(missing, index.names()))
        + " "
        + fix;
  }

  private boolean hasOwnId(LevelObject object) {
    return index.withId(object.id()).size() == 1;
  }

  @Override
  public List<LevelException> warnings() {
    return warnings;
  }
}
