package dev.scenelink.runtime;

/** One link being made or cleared. */
public final class LinkEvent {
  final LinkTable table;
  final boolean linked;
  private final Object holder;
  private final String field;
  private final Object target;
  private final SceneKey targetScene;

  LinkEvent(LinkTable table, int row, Object target, boolean linked) {
    this.table = table;
    this.linked = linked;
    this.holder = table.object(row);
    this.field = table.key(row);
    this.target = target;
    this.targetScene = table.need(row).scene;
  }

  /** The id of the holder's scene. */
  public String scene() {
    return table.scene.id;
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

  @Override
  public String toString() {
    return (linked ? "linked " : "unlinked ")
        + field
        + " of "
        + table.describe(holder)
        + (linked ? " to " : " from ")
        + target.getClass().getName()
        + " in scene "
        + targetScene;
  }
}
