package dev.scenelink.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A value that is equal for all the names of one file, whether or not the file exists yet. It sees
 * through {@code ..} and symbolic links, and through letter case where the file system ignores it.
 */
public final class FileIdentity {
  /** A loop of symbolic links is followed no further than this. */
  private static final int MOST_LINKS = 40;

  private final Path path;
  private final String key;

  private FileIdentity(Path path, String key) {
    this.path = path;
    this.key = key;
  }

  /** The identity of the file that a write to this path would create or replace now. */
  public static FileIdentity of(Path file) {
    Path path = resolve(file.toAbsolutePath(), MOST_LINKS);
    String name = path.toString();
    return new FileIdentity(
        path,
        ignoresCase(path)
            ? Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT)
            : name);
  }

  Path path() {
    return path;
  }

  /** The real path of as much as exists, followed by the rest. */
  private static Path resolve(Path path, int linksLeft) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      Path parent = path.getParent();
      if (parent == null) {
        return path;
      }
      Path resolved = resolve(parent, linksLeft).resolve(path.getFileName()).normalize();
      try {
        return linksLeft > 0 && Files.isSymbolicLink(resolved)
            ? resolve(resolved.resolveSibling(Files.readSymbolicLink(resolved)), linksLeft - 1)
            : resolved;
      } catch (IOException unreadable) {
        return resolved; // Writing the file will report why.
      }
    }
  }

  /** Asks for the nearest existing name that has letters, in another case. */
  private static boolean ignoresCase(Path path) {
    for (Path p = path; p != null && p.getFileName() != null; p = p.getParent()) {
      String other = inAnotherCase(p.getFileName().toString());
      if (other != null && Files.exists(p)) {
        Path twin = p.resolveSibling(other);
        try {
          return Files.exists(twin) && !Files.isSymbolicLink(twin) && Files.isSameFile(p, twin);
        } catch (IOException e) {
          return true; // This only makes more names count as one, which loses no file.
        }
      }
    }
    return false;
  }

  private static @Nullable String inAnotherCase(String name) {
    char[] letters = name.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      char c = letters[i];
      if (c < 128 && Character.isLetter(c)) {
        letters[i] = Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c);
        return new String(letters);
      }
    }
    return null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileIdentity
        && key.equals(((FileIdentity) other).key)
        && path.getFileSystem().equals(((FileIdentity) other).path.getFileSystem());
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  /** The file's absolute path, without symbolic links. */
  @Override
  public String toString() {
    return path.toString();
  }
}
