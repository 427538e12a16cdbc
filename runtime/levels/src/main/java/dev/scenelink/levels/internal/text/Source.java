package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of one project. Every failure to read one becomes a {@link LevelException}. */
public final class Source {
  private final LevelFiles files;

  /** Makes something of an open file. */
  public interface Parser<T> {
    /** The caller closes the stream. */
    T parse(InputStream in) throws IOException;
  }

  public Source(LevelFiles files) {
    this.files = files;
  }

  /** Returns null if there is no such file. */
  public <T> @Nullable T read(String path, Parser<T> parser) {
    try (InputStream in = files.open(path)) {
      return parser.parse(in);
    } catch (FileNotFoundException missing) {
      return null;
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  /** Returns null if there is no such file. */
  public @Nullable Json json(String path, JsonReader reader) {
    return read(path, in -> reader.read(path, in));
  }

  /** Returns null if there is no such file. */
  public @Nullable Xml xml(String path) {
    return read(path, in -> XmlReader.read(path, in, false));
  }

  /** Like {@link #xml}, but it stops at the root's attributes. */
  public @Nullable Xml xmlRoot(String path) {
    return read(path, in -> XmlReader.read(path, in, true));
  }

  public boolean exists(String path) {
    return read(path, in -> true) != null;
  }

  /**
   * The path of the file that one written on Windows or a Mac means, where letter case and the
   * encoding of accents in its name do not count. It is null if there is no such file.
   */
  public @Nullable String find(String path) {
    if (exists(path)) {
      return path;
    }
    String folder = FilePaths.parent(path);
    String name = Names.find(FilePaths.name(path), list(folder), listed -> listed);
    return name == null ? null : FilePaths.resolve(folder, name);
  }

  /** The names in a folder, sorted, with a slash after those of folders. */
  public List<String> list(String folder) {
    return list(folder, null);
  }

  /** The same, of the files with one ending, or of all if that is null. */
  public List<String> list(String folder, @Nullable String ending) {
    try {
      List<String> names =
          new ArrayList<>(ending == null ? files.list(folder) : files.list(folder, ending));
      Collections.sort(names);
      return names;
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
  }

  /** Passes on what was read from a file that has to exist. */
  public static <T> T required(String path, @Nullable T read) {
    if (read == null) {
      throw new LevelException(path, 0, "There is no such file. Correct the path, or restore it.");
    }
    return read;
  }

  private static LevelException unreadable(String path, IOException e) {
    return new LevelException(
        path, 0, "It cannot be read (" + e.getMessage() + "). Check it, and try again.", e);
  }
}
