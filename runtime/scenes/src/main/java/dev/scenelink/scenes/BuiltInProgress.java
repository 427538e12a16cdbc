package dev.scenelink.scenes;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.ProgressEngine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;

/** Changes a scene that is about to be linked as the progress says. */
final class BuiltInProgress implements ProgressEngine<Scene> {
  private final SceneSource source;

  BuiltInProgress(SceneSource source) {
    this.source = source;
  }

  /** Play may have moved a child away before its parent died, so only what is listed goes. */
  @Override
  public void remove(Scene scene, List<?> objects) {
    for (Object object : objects) {
      GameObject owner = scene.ownerOf(object);
      if (object == owner) {
        Hierarchy.liftChildren(owner);
        owner.destroy();
      } else if (owner != null) {
        owner.remove(object);
      }
    }
  }

  @Override
  public List<LinkRecord> fetch(Scene scene, String fromScene, Set<LinkId> ids) {
    try {
      return scene.takeFrom(source.read(fromScene), ids);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The %s has objects from the scene \"%s\", which cannot be read: %s"
              .formatted(scene, fromScene, e.getMessage()),
          e);
    }
  }
}
