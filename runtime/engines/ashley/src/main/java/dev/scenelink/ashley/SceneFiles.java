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
import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.Futures;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.SceneOutput;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.internal.files.KnownScenes;
import dev.scenelink.scenes.internal.files.SceneReadings;
import dev.scenelink.scenes.internal.format.SceneBytes;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.graph.ObjectFactory;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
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
  private final EngineScenes host;
  private final SceneBytes format;
  private final KnownScenes<FileHandle> known = new FilesNearby();
  private volatile boolean keepsProgress;

  /** Files for the scenes of this system. */
  public SceneFiles(SceneLinkSystem system) {
    this.host = system.scenes;
    this.format = new SceneBytes(host.links.entries());
    addFinder(known::find);
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
  public AshleyScene create(String id, FileHandle file) {
    AshleyScene scene = new AshleyScene(id);
    scene.setFile(file);
    load(scene.prepare(host, null));
    return scene;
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
    host.catchUpWithPools();
    return load(read(file, instance, host.engine()));
  }

  private AshleyScene load(LiveScene live) {
    host.links.load(Collections.singletonList(keeping(live)));
    return EngineScenes.sceneOf(live);
  }

  private LiveScene keeping(LiveScene live) {
    if (keepsProgress) {
      live.keepProgress();
    }
    return live;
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
    host.catchUpWithPools();
    LiveScene old = host.liveOf(scene);
    LiveScene fresh = keeping(read(file, old.instance(), host.engine()));
    host.links.reload(old, fresh);
    return EngineScenes.sceneOf(fresh);
  }

  /**
   * Says where the file of a scene that is not loaded is, for visits and for the entities that have
   * moved out of it. It also has the manager's progress apply to the scenes that are loaded from
   * now on, even if the game has not asked for any.
   *
   * @param fileOfScene may be asked on the executor of a load in the background
   */
  public void keepProgress(Function<String, FileHandle> fileOfScene) {
    requireNonNull(fileOfScene, "fileOfScene");
    addFinder(id -> parse(fileOfScene.apply(id), null));
    keepsProgress = true;
  }

  private void addFinder(SceneReadings.Reader reader) {
    host.links.addFinder(
        id ->
            SceneReadings.sourceOf(
                host.links,
                reader,
                id,
                read -> new StoredScene(read).toModel(host.links, null, id),
                StoredScene::take));
  }

  /**
   * Reads a file on an executor, without the engine's pools, and loads it in the system's next
   * updates, within the manager's frame budget. The result completes in an update, so never wait
   * for it on the game's thread. If it is cancelled first, nothing is loaded. Any thread may call
   * this.
   */
  public CompletableFuture<AshleyScene> loadInBackground(
      FileHandle file, @Nullable SceneInstance instance, Executor executor) {
    return Futures.load(
        host.links, () -> keeping(read(file, instance, null)), executor, AshleyScene.class);
  }

  /** {@code pools} is null on another thread than the game's. */
  private LiveScene read(FileHandle file, @Nullable SceneInstance instance, @Nullable Engine pools)
      throws IOException {
    StoredScene stored = new StoredScene(parse(file, pools));
    LiveScene live = stored.toModel(host.links, instance, file.path());
    AshleyScene scene = AshleyScene.of(host, live);
    scene.stored = stored;
    scene.setFile(file);
    if (file.type() != FileType.Classpath) {
      stored.baseline().setFile(file.file().toPath());
    }
    known.add(scene.id(), file);
    return live;
  }

  private Scene parse(FileHandle file, @Nullable Engine pools) throws IOException {
    try (InputStream in = file.read()) {
      return format.read(SceneText.readBytes(in, file.path()), file.path(), new Supply(pools));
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
    for (AshleyScene scene : scenes) {
      refuseLevel(scene, "Levels are never written; keep the manager's saveProgress instead.");
      scene.fileIdentity = null; // A folder may have been linked elsewhere since.
      if (identityOf(scene) == null) {
        throw new LinkException(
            "The " + scene + " has no file to write. Call setFile with a local or absolute one.");
      }
    }
    try (StagedFiles files = new StagedFiles()) {
      return host.save(Arrays.asList(scenes), new Output(files));
    }
  }

  private static void refuseLevel(AshleyScene scene, String advice) {
    if (scene.isLevel) {
      throw new LinkException("The " + scene + " is a designer's level. " + advice);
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

  /** One save. */
  private final class Output implements SceneOutput {
    private final StagedFiles files;
    private final Set<LiveScene> written = new LinkedHashSet<>();

    Output(StagedFiles files) {
      this.files = files;
    }

    @Override
    public void write(LiveScene live, SaveGuard guard) {
      AshleyScene scene = EngineScenes.sceneOf(live);
      StoredScene stored = StoredScene.of(scene);
      byte[] bytes = stored.write(live, host, format, guard);
      files.add(requireNonNull(scene.file()).file().toPath(), bytes, stored.baseline());
      written.add(live);
    }

    @Override
    public void commit() throws IOException {
      files.commit(host.links::warn);
      for (LiveScene live : written) {
        AshleyScene scene = EngineScenes.sceneOf(live);
        StoredScene.of(scene).giveOrigins(live);
        known.add(scene.id(), requireNonNull(scene.file()));
      }
    }

    @Override
    public @Nullable Object fileOf(LiveScene live) {
      return identityOf(EngineScenes.sceneOf(live));
    }

    @Override
    public boolean stores(Object part) {
      return host.isSaved(part);
    }
  }

  private final class FilesNearby extends KnownScenes<FileHandle> {
    @Override
    protected String nameOf(FileHandle file) {
      return file.name();
    }

    @Override
    protected FileHandle sibling(FileHandle file, String name) {
      return file.sibling(name);
    }

    @Override
    protected @Nullable Scene readIfThere(FileHandle file) throws IOException {
      return file.exists() && !file.isDirectory() ? parse(file, null) : null;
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
