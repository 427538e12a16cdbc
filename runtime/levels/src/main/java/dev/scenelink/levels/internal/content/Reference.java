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

  public Reference(String name, int index, int line, Target target) {
    this.name = name;
    this.index = index;
    this.line = line;
    this.target = target;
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
    return name + (index < 0 ? "" : "[" + index + "]") + " -> " + scene() + "#" + target();
  }
}
