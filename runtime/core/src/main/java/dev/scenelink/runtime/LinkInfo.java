package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.link.Batch;
import org.jspecify.annotations.Nullable;

/** One link as it was when it was listed, for tools and overlays. */
public final class LinkInfo {
  private final String scene;
  private final Object holder;
  private final String field;
  private final LinkState state;
  private final LinkAddress address;
  private final @Nullable Object target;
  private final Batch.OpenQuestion<String> targetName;

  LinkInfo(
      String scene,
      Object holder,
      String field,
      LinkState state,
      LinkAddress address,
      @Nullable Object target,
      Batch.OpenQuestion<String> targetName) {
    this.scene = scene;
    this.holder = holder;
    this.field = field;
    this.state = state;
    this.address = address;
    this.target = target;
    this.targetName = targetName;
  }

  /** The holder's scene, named as addresses name it. */
  public String scene() {
    return scene;
  }

  /** The object that has the link. */
  public Object holder() {
    return holder;
  }

  /** The field, named as in {@link SavedLink#field}. */
  public String field() {
    return field;
  }

  /** How far the link has got. It is never {@link LinkState#NONE}. */
  public LinkState state() {
    return state;
  }

  /** Where the link leads. */
  public LinkAddress address() {
    return address;
  }

  /** The object at that address, or null while the link waits. The field may hold a part of it. */
  public @Nullable Object target() {
    return target;
  }

  /**
   * The name or id that the designer typed for the target, or null if the link has only an ID. Ask
   * on the manager's thread, while the holder's level is loaded.
   */
  public @Nullable String targetName() {
    return targetName.answer();
  }

  @Override
  public String toString() {
    return field
        + " of "
        + holder.getClass().getName()
        + " in "
        + scene
        + " -> "
        + address
        + ": "
        + state;
  }
}
