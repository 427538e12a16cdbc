package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.levels.model.LevelTile;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object of a level. Its reader sets the fields before anyone else sees it. */
public final class Item extends Values implements LevelObject {
  private static final float[] NO_POINTS = {};

  public String type = "";
  public String name = "";
  public String id = "";
  public String layer = "";
  public float x;
  public float y;
  public float z;
  public float width;
  public float height;
  public float rotation;
  public float[] points = NO_POINTS;
  public Shape shape = Shape.POINT;
  public boolean visible = true;
  public @Nullable Tile tile;
  public String text = "";
  public List<String> tags = Collections.emptyList();
  public int color;

  /** The properties that are the object's half of a pair, whether or not they make a link. */
  public Set<String> paired = Collections.emptySet();

  /** Null for a mere point at x and y. */
  public @Nullable LevelBounds bounds;

  /** In a slanted map, the box along the axes of x and y. It is null in others. */
  public @Nullable LevelBounds slantedBounds;

  /** Null if the ID is to be derived from {@link #id}. */
  public @Nullable LinkId linkId;

  /** What a link may give in place of the id, or null if that is the name alone. */
  public @Nullable List<String> linkNames;

  /** The name that it had before it was ever renamed by the command, or null if it was not. */
  public @Nullable String firstName;

  /** The ID in older saves, which counted the objects that had no id of their own. */
  public @Nullable LinkId countedId;

  /** Tiled's id if it has up to nine digits, or else -1. */
  public int number = -1;

  public int node = -1;

  /** Whether the Blender add-on sees to it that no other object ever gets this one's id. */
  public boolean hasLastingId;

  /** Of a root: for each name that the editor shows and no link can give, the words on why. */
  public Map<String, String> passedOver = Collections.emptyMap();

  List<LinkId> aliases = Collections.emptyList();
  List<LinkId> sharedAliases = Collections.emptyList();

  /** Whether it is a copy, and so has its IDs already. */
  boolean isCopy;

  boolean isRoot;
  @Nullable Layer inLayer;

  private final Info level;
  private final int line;
  private List<LevelReference> references = Collections.emptyList();

  public Item(Info level, int line, Map<String, ?> values) {
    super(values, null);
    this.level = level;
    this.line = line;
  }

  public void add(Reference reference) {
    if (references.isEmpty()) {
      references = Collections.singletonList(reference);
    } else {
      references = references.size() == 1 ? new ArrayList<>(references) : references;
      references.add(reference);
    }
  }

  /** The name by which saves know the object. */
  public String savedName() {
    return firstName != null ? firstName : name;
  }

  /** Like {@link #bounds()}, without any projection. */
  public LevelBounds boundsOnGrid() {
    return slantedBounds != null ? slantedBounds : bounds();
  }

  /** A copy with only what names this object. */
  public Item withoutValues() {
    Item copy = new Item(level, line, Collections.emptyMap());
    copy.type = type;
    copy.name = name;
    copy.id = id;
    copy.linkId = linkId;
    copy.linkNames = linkNames;
    copy.node = node;
    copy.passedOver = passedOver;
    copy.aliases = aliases;
    copy.sharedAliases = sharedAliases;
    copy.isCopy = true;
    copy.isRoot = isRoot;
    return copy;
  }

  @Override
  Info home() {
    return level;
  }

  @Override
  public LevelException error(String predicate) {
    return new LevelException(
        file(),
        line,
        this + (isRoot ? "" : " in level \"" + level.name() + "\"") + " " + predicate);
  }

  @Override
  public String type() {
    return type;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String layer() {
    return layer;
  }

  @Override
  public float x() {
    return x;
  }

  @Override
  public float y() {
    return y;
  }

  @Override
  public float z() {
    return z;
  }

  @Override
  public float width() {
    return width;
  }

  @Override
  public float height() {
    return height;
  }

  @Override
  public float rotation() {
    return rotation;
  }

  @Override
  public float[] points() {
    return points.clone();
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public LevelBounds bounds() {
    return bounds != null ? bounds : new LevelBounds(x, y, 0, 0);
  }

  @Override
  public boolean visible() {
    return visible;
  }

  @Override
  public @Nullable LevelTile tile() {
    return tile;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public List<String> tags() {
    return tags;
  }

  @Override
  public int color() {
    return color;
  }

  @Override
  public LevelLayer inLayer() {
    return inLayer != null ? inLayer : new Layer(level, line, layer, Collections.emptyMap());
  }

  @Override
  public LevelInfo level() {
    return level;
  }

  @Override
  public String file() {
    return level.file();
  }

  @Override
  public int line() {
    return line;
  }

  @Override
  public LinkAddress address() {
    return LinkAddress.of(level.id(), linkId != null ? linkId : LinkId.derive(level.id(), id));
  }

  @Override
  public List<LinkId> aliases() {
    return aliases;
  }

  @Override
  public List<LinkId> sharedAliases() {
    return sharedAliases;
  }

  @Override
  public int node() {
    return node;
  }

  @Override
  public List<LevelReference> references() {
    List<Reference> warps = warps();
    if (warps.isEmpty()) {
      return drawnReferences();
    }
    List<LevelReference> all = new ArrayList<>(references);
    all.addAll(warps);
    return Collections.unmodifiableList(all);
  }

  /** The links that a field must take. */
  public List<LevelReference> drawnReferences() {
    return references.size() > 1 ? Collections.unmodifiableList(references) : references;
  }

  /** The links that no field need take. */
  public List<Reference> warps() {
    WarpFinder finder = warpFinder();
    return finder == null ? Collections.emptyList() : finder.warpsOf(this);
  }

  /** Null outside Tiled's maps. */
  public @Nullable WarpFinder warpFinder() {
    return inLayer == null ? null : inLayer.warps;
  }

  @Override
  public String toString() {
    if (isRoot) {
      return "level \"" + name + "\"";
    }
    return (type.isEmpty() || type.equals(name) ? "object" : type)
        + (name.isEmpty() ? "" : " \"" + name + "\"")
        + (id.isEmpty() || id.equals(name) ? "" : " (id " + id + ")");
  }
}
