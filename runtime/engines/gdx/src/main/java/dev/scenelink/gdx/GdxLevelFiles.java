package dev.scenelink.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.scenelink.levels.internal.platform.Platform;
import dev.scenelink.levels.model.LevelFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A game's assets, as {@code Levels.open} takes them: on the disk, on the class path or in its jar.
 */
public final class GdxLevelFiles implements LevelFiles {
  private final FileHandleResolver resolver;

  /** A browser has no class path. */
  private final @Nullable LevelFiles classPath =
      Platform.isTeaVm()
          ? null
          : LevelFiles.resources(requireNonNull(FileHandle.class.getClassLoader()));

  /** The files that this resolver finds, such as {@code Gdx.files::internal}. */
  public GdxLevelFiles(FileHandleResolver resolver) {
    this.resolver = requireNonNull(resolver, "resolver");
  }

  @Override
  public InputStream open(String path) throws IOException {
    FileHandle file = resolver.resolve(path);
    if (!file.exists() || file.isDirectory()) {
      throw new FileNotFoundException(path);
    }
    try {
      return file.read();
    } catch (GdxRuntimeException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public List<String> list(String folder) throws IOException {
    FileHandle parent = resolver.resolve(folder);
    Set<String> names = new TreeSet<>();
    if (parent.isDirectory()) {
      for (FileHandle child : parent.list()) {
        names.add(child.isDirectory() ? child.name() + "/" : child.name());
      }
    }
    names.addAll(onClassPath(parent, ""));
    return new ArrayList<>(names);
  }

  /** This does not ask each file whether it is a folder, which is slow on Android. */
  @Override
  public List<String> list(String folder, String ending) throws IOException {
    FileHandle parent = resolver.resolve(folder);
    Set<String> names = new TreeSet<>(onClassPath(parent, ending));
    if (parent.isDirectory()) {
      for (FileHandle child : parent.list()) {
        if (child.name().endsWith(ending) && !child.isDirectory()) {
          names.add(child.name());
        }
      }
    }
    return new ArrayList<>(names);
  }

  /** libGDX reads these kinds of file from the class path, but cannot list it. */
  private List<String> onClassPath(FileHandle folder, String ending) throws IOException {
    boolean isThere = folder.type() == FileType.Internal || folder.type() == FileType.Classpath;
    return isThere && classPath != null
        ? classPath.list(folder.path(), ending)
        : Collections.emptyList();
  }

  /** A file in a jar or an Android package has no time, and is never edited. */
  @Override
  public long stamp(String path) {
    return resolver.resolve(path).lastModified();
  }
}
