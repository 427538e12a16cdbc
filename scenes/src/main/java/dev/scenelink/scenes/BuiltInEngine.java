package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes the built-in scenes to the runtime, which has all the logic of links. */
final class BuiltInEngine implements SceneEngine<Scene> {
  private final ComponentCodecs codecs;
  private final Collection<Scene> loaded;

  BuiltInEngine(ComponentCodecs codecs, Collection<Scene> loaded) {
    this.codecs = codecs;
    this.loaded = loaded;
  }

  @Override
  public String idOf(Scene scene) {
    return scene.id();
  }

  @Override
  public List<?> objectsOf(Scene scene) {
    return Hierarchy.partsOf(scene.objects());
  }

  @Override
  public String pathOf(Scene scene, Object object) {
    return codecs.pathOf(requireNonNull(scene.ownerOf(object)), object);
  }

  @Override
  public List<LinkRecord> storedRecords(Scene scene) {
    return scene.records();
  }

  @Override
  public void storeRecords(Scene scene, List<LinkRecord> records) {
    scene.setRecords(records);
  }

  @Override
  public @Nullable Scene sceneOf(Object object) {
    Object key = object instanceof Transform transform ? transform.gameObject() : object;
    if (key instanceof GameObject gameObject) {
      return gameObject.destroyed ? null : gameObject.scene;
    }
    for (Scene scene : loaded) {
      if (scene.ownerOf(object) != null) {
        return scene;
      }
    }
    return null;
  }
}
