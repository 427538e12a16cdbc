package dev.scenelink.scenes.internal.graph;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.scenes.Vec3;

/** One document of a scene's file. */
final class FileOrigin extends Origin {
  private final String sceneId;
  private final long fileId;

  FileOrigin(String sceneId, long fileId) {
    this.sceneId = sceneId;
    this.fileId = fileId;
  }

  /** For an object with a file ID that renumbering could give to another. */
  FileOrigin(String sceneId, long fileId, String name, Vec3 place) {
    super("", name, place.x(), place.y(), place.z(), false);
    this.sceneId = sceneId;
    this.fileId = fileId;
  }

  @Override
  public LinkId id() {
    return LinkId.derive(sceneId, "{fileID: " + fileId + "}");
  }
}
