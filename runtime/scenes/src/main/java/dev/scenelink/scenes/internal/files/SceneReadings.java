package dev.scenelink.scenes.internal.files;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.UnknownComponent;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What every engine that reads {@code .scene} files tells the runtime of them. */
public final class SceneReadings {
  /** Reads scenes by their ids. */
  public interface Reader {
    /** A new reading of the scene, or null if its file is not known. */
    @Nullable Scene find(String id) throws IOException;
  }

  private SceneReadings() {}

  /** The source of a scene's single objects, or null if the reader does not know the scene. */
  public static @Nullable SceneSource sourceOf(
      LinkedScenes links,
      Reader reader,
      String id,
      Function<Scene, LiveScene> model,
      LinkedScenes.Taker taker)
      throws Exception {
    AtomicReference<@Nullable Scene> first = new AtomicReference<>(reader.find(id));
    if (first.get() == null) {
      return null;
    }
    return links.sourceOf(
        () -> {
          Scene scene = first.getAndSet(null);
          scene = scene != null ? scene : reader.find(id);
          if (scene == null) {
            throw new IOException("Its file is gone.");
          } else if (!scene.id().equals(id)) {
            throw new IOException("The file that was given for it has the " + scene + ".");
          }
          return model.apply(scene);
        },
        taker);
  }

  /**
   * Says why the holder of a record has no field for its links, if it is one that cannot have any.
   */
  public static void explain(LiveScene scene, LinkRecord record) {
    Object object = record.object();
    String reason = null;
    if (object instanceof UnknownComponent) {
      reason =
          "no class has this component's id in its @SceneComponent, so its links are only kept. If its"
              + " class was renamed, give it that id.";
    } else if (object instanceof GameObject || object instanceof Transform) {
      reason = "an object or a transform holds no links. Name the component that has the field.";
    }
    Member holder = reason == null || record.links().isEmpty() ? null : scene.memberOf(object);
    if (holder != null) {
      scene.explain(holder, requireNonNull(reason));
    }
  }
}
