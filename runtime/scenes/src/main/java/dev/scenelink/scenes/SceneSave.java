package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.SceneOutput;
import dev.scenelink.scenes.internal.graph.FileIds;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One save of built-in scenes, to files or to a stream. */
final class SceneSave implements SceneOutput {
  private final BuiltInEngine engine;
  private final Map<Scene, Path> paths;
  private final @Nullable OutputStream stream;
  private final StagedFiles files;
  private final Set<Scene> written = new LinkedHashSet<>();

  /** It writes to the stream if there is one, and otherwise to the paths. */
  SceneSave(
      BuiltInEngine engine,
      Map<Scene, Path> paths,
      @Nullable OutputStream stream,
      StagedFiles files) {
    this.engine = engine;
    this.paths = paths;
    this.stream = stream;
    this.files = files;
  }

  @Override
  public void write(LiveScene live, SaveGuard guard) throws IOException {
    Scene scene = BuiltInEngine.sceneOf(live);
    byte[] bytes = engine.bytes.write(scene, live, guard);
    if (stream != null) {
      stream.write(bytes);
    } else {
      files.add(requireNonNull(paths.get(scene)), bytes, scene.history.baseline);
    }
    written.add(scene);
  }

  @Override
  public void commit() throws IOException {
    files.commit(engine.links::warn);
    for (Scene scene : replacesFiles() ? written : Set.<Scene>of()) {
      Path path = paths.get(scene);
      if (path != null && !path.equals(scene.file)) {
        scene.file = path;
        scene.fileIdentity = null;
        BuiltInEngine.markFile(scene);
      }
      for (GameObject object : scene.objects()) {
        setOrigin(object, object, FileIds.OBJECT);
        setOrigin(object, object.transform(), FileIds.TRANSFORM);
        for (int i = 0; i < object.components.size(); i++) {
          setOrigin(object, object.components.get(i), FileIds.COMPONENTS + i);
        }
      }
    }
  }

  /** A stream gets a copy of a scene that has a file, which still lacks what it lacked. */
  @Override
  public boolean replacesFiles() {
    return stream == null || written.stream().allMatch(scene -> scene.file == null);
  }

  private static void setOrigin(GameObject owner, Object part, int slot) {
    owner.scene.report(part, member -> member.setOrigin(owner.originOf(slot)));
  }

  @Override
  public @Nullable Object fileOf(LiveScene live) {
    Scene scene = BuiltInEngine.sceneOf(live);
    Path path = paths.get(scene);
    if (path != null) {
      return FileIdentity.of(path);
    } else if (stream == null && scene.file != null && scene.fileIdentity == null) {
      scene.fileIdentity = FileIdentity.of(scene.file);
    }
    return stream == null ? scene.fileIdentity : null;
  }

  @Override
  public boolean storesReferences() {
    return true;
  }

  @Override
  public @Nullable String unloadedSceneOf(Object part) {
    Object key = part instanceof Transform transform ? transform.gameObject() : part;
    return key instanceof GameObject object && !object.destroyed && !object.scene.isLoaded()
        ? object.scene.id()
        : null;
  }
}
