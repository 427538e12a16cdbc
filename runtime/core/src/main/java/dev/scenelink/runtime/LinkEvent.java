package dev.scenelink.runtime;

/** One link being made or cleared. */
public final class LinkEvent {
  private final String scene;
  private final Object holder;
  private final String field;
  private final Object target;
  private final LinkAddress address;
  private final Object description;

  LinkEvent(
      String scene,
      Object holder,
      String field,
      Object target,
      LinkAddress address,
      Object description) {
    this.scene = scene;
    this.holder = holder;
    this.field = field;
    this.target = target;
    this.address = address;
    this.description = description;
  }

  /** The id of the holder's scene. */
  public String scene() {
    return scene;
  }

  /** The object that has the field. */
  public Object holder() {
    return holder;
  }

  /** The field, named as in {@link SavedLink#field}. */
  public String field() {
    return field;
  }

  /** The object that the field was given, or has lost. */
  public Object target() {
    return target;
  }

  /** The address that the link leads to. */
  public LinkAddress address() {
    return address;
  }

  @Override
  public String toString() {
    return description.toString();
  }
}
