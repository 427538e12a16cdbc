package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A layer of a level. Its reader sets the fields before anyone else sees it. */
public final class Layer extends Values implements LevelLayer {
  public String type = "";
  public boolean visible = true;
  public float opacity = 1;
  public @Nullable Layer group;

  /** That of its map, through which its objects find their warps too. */
  @Nullable WarpFinder warps;

  private final Info level;
  private final int line;
  private final String name;
  private final List<LevelObject> objects = new ArrayList<>();

  public Layer(Info level, int line, String name, Map<String, ?> values) {
    super(values, null);
    this.level = level;
    this.line = line;
    this.name = name;
  }

  public void add(Item object) {
    object.layer = name;
    object.inLayer = this;
    objects.add(object);
  }

  /** A stand-in for it that has its links, for what looks at those of objects. */
  public Item asHolder() {
    return warps == null || raw().isEmpty() ? asItem() : warps.holderFor(this);
  }

  /** The same, without the links. */
  public Item asItem() {
    Item item = new Item(level, line, raw());
    item.type = "layer";
    item.name = name;
    item.inLayer = this;
    return item;
  }

  @Override
  public List<LevelReference> references() {
    return asHolder().references();
  }

  @Override
  Info home() {
    return level;
  }

  @Override
  LevelException error(String predicate) {
    return new LevelException(
        level.file(), line, "The " + this + " in level \"" + level.name() + "\" " + predicate);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String type() {
    return type;
  }

  @Override
  public boolean visible() {
    return visible;
  }

  @Override
  public float opacity() {
    return opacity;
  }

  @Override
  public @Nullable LevelLayer group() {
    return group;
  }

  @Override
  public List<LevelObject> objects() {
    return Collections.unmodifiableList(objects);
  }

  @Override
  public String toString() {
    return "layer \"" + name + "\"";
  }
}
