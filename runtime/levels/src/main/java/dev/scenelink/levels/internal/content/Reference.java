package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import org.jspecify.annotations.Nullable;

/** A link as its file has it. */
public final class Reference implements LevelReference {
  private final String name;
  private final int index;
  private final int line;
  private final Target target;
  private boolean isWarp;
  private @Nullable Written writtenMap;
  private @Nullable Written writtenObject;

  /** A warp that is yet to be {@link #placed}. */
  public Reference(String name, Target target, @Nullable Written map, @Nullable Written object) {
    this(name, -1, 0, target);
    this.isWarp = true;
    this.writtenMap = map;
    this.writtenObject = object;
  }

  public Reference(String name, int index, int line, Target target) {
    this.name = name;
    this.index = index;
    this.line = line;
    this.target = target;
  }

  /** The same link, at a position among those of its name and on a line. */
  public Reference placed(int index, int line) {
    Reference placed = new Reference(name, index, line, target);
    placed.isWarp = isWarp;
    placed.writtenMap = writtenMap;
    placed.writtenObject = writtenObject;
    return placed;
  }

  /** The reader says which two properties a link that it has just made comes from. */
  public void pairedFrom(Written map, Written object) {
    writtenMap = map;
    writtenObject = object;
  }

  /** Whether no field need take it. */
  public boolean isWarp() {
    return isWarp;
  }

  /** The level or the point that it leads to, or null if it leads to an object. */
  public @Nullable Spot spot() {
    return target.spot;
  }

  /** Where it names its map, if it does. */
  public @Nullable Written writtenMap() {
    return writtenMap != null ? writtenMap : target.written(name, true);
  }

  /** Where it names its object, if it does. */
  public @Nullable Written writtenObject() {
    return writtenObject != null ? writtenObject : target.written(name, false);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public String scene() {
    return target.scene;
  }

  @Override
  public String target() {
    return target.object;
  }

  @Override
  public LinkAddress address() {
    LinkId id = target.id != null ? target.id : LinkId.derive(target.scene, target.object);
    return LinkAddress.of(target.scene, id);
  }

  @Override
  public int line() {
    return line;
  }

  @Override
  public @Nullable String problem() {
    return target.problem;
  }

  @Override
  public String toString() {
    String within = target.spot == null ? "#" + target() : " " + target.spot;
    return (name + (index < 0 ? "" : "[" + index + "]") + " -> " + scene() + within).trim();
  }
}
