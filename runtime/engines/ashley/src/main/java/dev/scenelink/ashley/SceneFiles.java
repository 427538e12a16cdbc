package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.scenes.ObjectFactory;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a system's scenes as canonical {@code .scene} files. It needs {@code
 * scenelink-scenes} on the class path, and {@code @SceneComponent} on each saved component's class.
 */
public final class SceneFiles {
  private final SceneLinkSystem system;
  private final SceneFormat format;
  private volatile @Nullable Function<String, FileHandle> progressFiles;

  /** Files for the scenes of this system. */
  public SceneFiles(SceneLinkSystem system) {
    this.system = system;
    this.format = new SceneFormat(system.manager.entries());
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
  public AshleyScene create(String id, FileHandle file) {
    AshleyScene scene = new AshleyScene(id);
    scene.setFile(file);
    scene.stored = new StoredScene(new Scene(id));
    scene.origin = new FileOrigin(scene);
    return system.load(scene, null);
  }

  /** Reads a file and loads it as a shared scene. See {@link #load(FileHandle, SceneInstance)}. */
  public AshleyScene load(FileHandle file) throws IOException {
    return load(file, null);
  }

  /**
   * Reads and loads a file. Entities and {@code Poolable} components come from the engine's pools,
   * if it has any. If this throws, nothing has been loaded.
   *
   * @param instance the instance that the scene belongs to, or null for a shared scene
   * @throws IOException if the file is missing or malformed
   * @throws LinkException if the scene's id, or one of its link IDs, is loaded already
   */
  public AshleyScene load(FileHandle file, @Nullable SceneInstance instance) throws IOException {
    AshleyScene scene = read(file, system.engineScenes.engine());
    system.manager.batch(
        () -> new SceneLoad(system.engineScenes, scene).loadNow(instance),
        () -> system.unload(scene));
    return scene;
  }

  /**
   * Reads a loaded scene's file again, and swaps the result in as one batch, with new entities.
   * Unsaved changes are dropped, but for the progress.
   *
   * @return the scene that has taken its place
   * @throws IOException if the file is missing or malformed; the old scene then stands
   * @throws LinkException if the scene has no file, or the new one cannot be loaded; likewise
   */
  public AshleyScene reload(AshleyScene scene) throws IOException {
    refuseLevel(scene, "Call Levels.reload.");
    FileHandle file = scene.file();
    if (file == null) {
      throw new LinkException("The " + scene + " has no file to read again. Call setFile first.");
    }
    AshleyScene fresh = read(file, system.engineScenes.engine());
    system.manager.batch(() -> new SceneLoad(system.engineScenes, fresh).replace(scene));
    return fresh;
  }

  /**
   * Makes the scenes that are read and loaded from now on keep their part of the manager's
   * progress: the links made and ended in play, and the entities destroyed or moved.
   *
   * @param fileOfScene gives the file of the scene with an id, which is read on the game's thread
   *     for the entities that have moved out of it
   */
  public void keepProgress(Function<String, FileHandle> fileOfScene) {
    progressFiles = requireNonNull(fileOfScene, "fileOfScene");
  }

  /**
   * Reads a file on an executor, without the engine's pools, and loads it in the system's next
   * updates, within the manager's frame budget. The result completes in an update, so never wait
   * for it on the game's thread. If it is cancelled first, nothing is loaded. Any thread may call
   * this.
   */
  public CompletableFuture<AshleyScene> loadInBackground(
      FileHandle file, @Nullable SceneInstance instance, Executor executor) {
    return system.background().load(() -> prepare(read(file, null), instance), executor);
  }

  private BackgroundLoader.Steps<AshleyScene> prepare(
      AshleyScene scene, @Nullable SceneInstance instance) {
    SceneLoad load = new SceneLoad(system.engineScenes, scene);
    load.prepare(scene.records(), instance);
    return new BackgroundLoader.Steps<AshleyScene>() {
      @Override
      public @Nullable AshleyScene advance(FrameBudget budget) {
        return load.advance(budget) ? scene : null;
      }

      @Override
      public boolean abandon(FrameBudget budget) {
        return load.abandon(budget);
      }
    };
  }

  /** {@code pools} is null on another thread than the game's. */
  private AshleyScene read(FileHandle file, @Nullable Engine pools) throws IOException {
    Scene read = parse(file, new Supply(pools));
    AshleyScene scene = StoredScene.unpack(read, file.path());
    scene.setFile(file);
    scene.origin = new FileOrigin(scene);
    if (file.type() != FileType.Classpath) {
      read.baseline().setFile(file.file().toPath());
    }
    Object unused = identityOf(scene);
    return scene;
  }

  private Scene parse(FileHandle file, Supply supply) throws IOException {
    try (InputStream in = file.read()) {
      return format.read(in, file.path(), supply);
    } catch (GdxRuntimeException e) {
      throw new IOException(
          file + (file.exists() ? ": It cannot be read." : ": File not found."), e);
    }
  }

  /**
   * Saves loaded scenes to their files, in an order that leaves no link without its target after a
   * crash. No file is replaced until all can be, and only if its bytes change.
   *
   * <p>A file that another program has changed is left alone if its scene is untouched. If both
   * have changed, its bytes are kept beside it, and the problem handler is warned.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if a scene has no file of its own to write, or saving would lose or copy
   *     something
   */
  public List<AshleyScene> save(AshleyScene... scenes) throws IOException {
    Map<AshleyScene, Object> identities = new LinkedHashMap<>();
    for (AshleyScene scene : scenes) {
      refuseLevel(scene, "Levels are never written; keep the manager's saveProgress instead.");
      scene.fileIdentity = null; // A folder may have been linked elsewhere since.
      Object identity = identityOf(scene);
      if (identity == null) {
        throw new LinkException(
            "The " + scene + " has no file to write. Call setFile with a local or absolute one.");
      }
      identities.put(scene, identity);
    }
    refuseFilesOfOthers(identities);
    system.manager.batch(() -> system.engineScenes.prepareToSave(identities.keySet()));
    try (StagedFiles files = new StagedFiles()) {
      return system.engineScenes.links.save(
          identities,
          new SceneWriter<AshleyScene>() {
            @Override
            public void write(AshleyScene scene, SaveGuard guard) {
              stage(scene, guard, files);
            }

            @Override
            public void commit() throws IOException {
              files.commit(system.manager::warn);
            }
          });
    }
  }

  private static void refuseLevel(AshleyScene scene, String advice) {
    if (scene.origin != null && !(scene.origin instanceof FileOrigin)) {
      throw new LinkException("The " + scene + " is a designer's level. " + advice);
    }
  }

  private void stage(AshleyScene scene, SaveGuard guard, StagedFiles files) {
    if (scene.stored == null) {
      scene.stored = new StoredScene(new Scene(scene.id()));
    }
    byte[] bytes = scene.stored.write(scene, system.engineScenes.view::isSaved, format, guard);
    files.add(requireNonNull(scene.file()).file().toPath(), bytes, scene.stored.baseline());
  }

  /** Instances of one scene share its file. Scenes with different ids must not. */
  private void refuseFilesOfOthers(Map<AshleyScene, Object> identities) {
    Map<Object, AshleyScene> writers = new HashMap<>();
    identities.forEach((scene, identity) -> writers.put(identity, scene));
    for (AshleyScene other : system.engineScenes.loaded) {
      AshleyScene writer = identities.containsKey(other) ? null : writers.get(identityOf(other));
      if (writer != null && !writer.id().equals(other.id())) {
        throw new LinkException(
            String.format(
                "The %s was not saved, as %s is the file of %s too. Call setFile with another.",
                writer, writer.file(), other));
      }
    }
  }

  /** What is equal for all the names of a scene's file, or null if it has none to write. */
  private static @Nullable Object identityOf(AshleyScene scene) {
    FileHandle file = scene.file();
    if (scene.fileIdentity == null
        && file != null
        && file.type() != FileType.Internal
        && file.type() != FileType.Classpath) {
      scene.fileIdentity = FileIdentity.of(file.file().toPath());
    }
    return scene.fileIdentity;
  }

  /** A scene's file, and those of the scenes that its entities may have come from. */
  private final class FileOrigin implements SceneOrigin {
    private final AshleyScene scene;

    FileOrigin(AshleyScene scene) {
      this.scene = scene;
    }

    @Override
    public boolean keepsProgress() {
      return progressFiles != null;
    }

    @Override
    public @Nullable LinkId lastingIdOf(SceneEntity member, Object part) {
      return requireNonNull(scene.stored).lastingIdOf(member, part);
    }

    @Override
    public List<LinkRecord> fetch(String fromScene, Set<LinkId> ids) {
      FileHandle file = requireNonNull(progressFiles).apply(fromScene);
      try {
        return requireNonNull(scene.stored)
            .fetch(scene, parse(file, new Supply(null)), ids, file.path());
      } catch (IOException e) {
        throw new UncheckedIOException(
            String.format(
                "The %s has entities from the scene \"%s\", which cannot be read: %s",
                scene, fromScene, e.getMessage()),
            e);
      }
    }
  }

  /** Makes the objects of a file, through an engine if one may be used. */
  private static final class Supply implements ObjectFactory {
    private final @Nullable Engine engine;

    Supply(@Nullable Engine engine) {
      this.engine = engine;
    }

    @Override
    public Object newEntity() {
      return engine == null ? new Entity() : engine.createEntity();
    }

    /** A pool does not reset other components, whose unsaved fields would then be stale. */
    @Override
    public <T> @Nullable T newComponent(Class<T> type) {
      return engine instanceof PooledEngine
              && Component.class.isAssignableFrom(type)
              && Poolable.class.isAssignableFrom(type)
          ? type.cast(engine.createComponent(type.asSubclass(Component.class)))
          : null;
    }
  }
}
