package dev.scenelink.artemis;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Origin;
import org.jspecify.annotations.Nullable;

/** Where an artemis file has an entity. Saves hold these IDs, so their rules may not change. */
final class FileOrigin extends Origin {
  private final String scene;
  private final int number;
  private final String tag;

  FileOrigin(String scene, int number, @Nullable String tag) {
    this.scene = scene;
    this.number = number;
    this.tag = tag == null ? "" : tag;
  }

  @Override
  public LinkId id() {
    return LinkId.derive(scene, key());
  }

  @Override
  public String key() {
    return number + " " + tag;
  }

  /** The origin of the entity's component of a class. */
  Origin of(Class<?> type) {
    return new Origin() {
      @Override
      public LinkId id() {
        return LinkId.derive(FileOrigin.this.id().toString(), type.getSimpleName());
      }
    };
  }
}
