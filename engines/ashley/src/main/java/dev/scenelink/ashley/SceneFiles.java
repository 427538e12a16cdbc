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
import dev.scenelink.canonicalizer.SafeFiles;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.ObjectFactory;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a system's scenes as canonical {@code .scene} files. It needs {@code
 * scenelink-scenes} on the class path, and {@code @SceneComponent} on each saved component's class.
 */
public final class SceneFiles {
  private final SceneLinkSystem system;
  private final SceneFormat format;

  /** Files for the scenes of this system. */
  public SceneFiles(SceneLinkSystem system) {
    this.system = system;
    this.format = new SceneFormat(system.manager.entries());
  }

  /** Makes and loads an empty scene. Its first save creates or replaces the file. */
  public AshleyScene create(String id, FileHandle file) {
    AshleyScene scene = new AshleyScene(id);
    scene.setFile(file);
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
    return load(read(file, new Supply(system.engineScenes.engine())), file, instance);
  }

  /**
   * Reads a file on an executor, without the engine's pools, and loads it in the system's next
   * update. The result completes in that update, so never wait for it on the game's thread. If it
   * has been cancelled by then, nothing is loaded. Any thread may call this.
   */
  public CompletableFuture<AshleyScene> loadInBackground(
      FileHandle file, @Nullable SceneInstance instance, Executor executor) {
    return CompletableFuture.supplyAsync(
            () -> {
              try {
                return read(file, new Supply(null));
              } catch (IOException e) {
                throw new CompletionException(e);
              }
            },
            executor)
        .handleAsync(
            (read, failure) -> {
              if (failure != null) {
                throw (CompletionException) failure;
              }
              return load(read, file, instance);
            },
            system.manager::post);
  }

  private Scene read(FileHandle file, Supply supply) throws IOException {
    try (InputStream in = file.read()) {
      return format.read(in, file.path(), supply);
    } catch (GdxRuntimeException e) {
      throw new IOException(
          file + (file.exists() ? ": It cannot be read." : ": File not found."), e);
    }
  }

  private AshleyScene load(Scene read, FileHandle file, @Nullable SceneInstance instance) {
    AshleyScene scene = StoredScene.unpack(read, file.path());
    scene.setFile(file);
    return system.load(scene, instance);
  }

  /**
   * Saves loaded scenes to their files, in an order that leaves no link without its target after a
   * crash. Each file is replaced in one step, and only if its bytes change.
   *
   * @return the other scenes that must be saved too, as these link to IDs that their files lack
   * @throws LinkException if a scene has no file of its own to write, or saving would lose or copy
   *     something
   */
  public List<AshleyScene> save(AshleyScene... scenes) throws IOException {
    Map<AshleyScene, Path> files = new LinkedHashMap<>();
    for (AshleyScene scene : scenes) {
      FileHandle file = scene.file();
      if (file == null || file.type() == FileType.Internal || file.type() == FileType.Classpath) {
        throw new LinkException(
            "The " + scene + " has no file to write. Call setFile with a local or absolute one.");
      }
      files.put(scene, file.file().toPath().toAbsolutePath().normalize());
    }
    system.manager.batch(system.engineScenes::prepareToSave);
    return system.engineScenes.links.save(files, this::write);
  }

  private void write(AshleyScene scene, SaveGuard guard) throws IOException {
    if (scene.stored == null) {
      scene.stored = new StoredScene(new Scene(scene.id()));
    }
    byte[] bytes =
        format.write(scene.stored.update(scene, system.engineScenes.view::isSaved), guard);
    FileHandle file = requireNonNull(scene.file());
    file.parent().mkdirs();
    SafeFiles.write(file.file().toPath(), bytes);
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
