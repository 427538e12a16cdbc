package dev.scenelink.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.scenelink.levels.model.LevelFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A game's assets, as {@code Levels.open} takes them. libGDX cannot list the folders of a desktop
 * game's jar, so there a level is found by its path, or through a world or project that names it.
 */
public final class GdxLevelFiles implements LevelFiles {
  private final FileHandleResolver resolver;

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
  public List<String> list(String folder) {
    FileHandle parent = resolver.resolve(folder);
    List<String> names = new ArrayList<>();
    if (parent.isDirectory()) {
      for (FileHandle child : parent.list()) {
        names.add(child.isDirectory() ? child.name() + "/" : child.name());
      }
    }
    return names;
  }
}
