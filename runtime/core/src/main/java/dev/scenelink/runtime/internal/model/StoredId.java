package dev.scenelink.runtime.internal.model;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Origin;

/** The origin of an object that has no other, and whose file stores its ID. */
final class StoredId extends Origin {
  private final LinkId id;

  StoredId(LinkId id) {
    this.id = id;
  }

  @Override
  public LinkId id() {
    return id;
  }
}
