package dev.scenelink.canonicalizer.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Stages new bytes beside a file, and renames them over it. */
public final class Replacement {
  static final String STAGED = ".scenelink.tmp";

  private static final int CHUNK = 1 << 16;

  private Replacement() {}

  public static void replace(Path file, byte @Nullable [] expected, byte[] bytes)
      throws IOException {
    String random = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path staged = file.resolveSibling("." + random + STAGED);
    try {
      stage(file, staged, bytes);
      if (expected != null && !holds(file, expected)) {
        throw changedMeanwhile(file);
      }
      Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(staged);
    }
  }

  /** Writes and flushes a new file that is fit to be renamed over {@code file}. */
  public static void stage(Path file, Path staged, byte[] bytes) throws IOException {
    boolean replaces = Files.exists(file);
    if (replaces && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not a file");
    }
    if (replaces && !Files.isWritable(file)) {
      throw new FileSystemException(file.toString(), null, "the file is read-only");
    }
    try (FileChannel channel = create(staged, file)) {
      if (replaces) {
        copyPermissions(file, staged);
      }
      // In chunks, because a channel copies all that it is given into native memory.
      for (int p = 0; p < bytes.length; ) {
        p += channel.write(ByteBuffer.wrap(bytes, p, Math.min(CHUNK, bytes.length - p)));
      }
      channel.force(true);
    }
  }

  private static FileChannel create(Path staged, Path file) throws IOException {
    try {
      return FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    } catch (AccessDeniedException e) {
      // The staged file's name means nothing to the caller.
      var failure = new FileSystemException(file.toString(), null, "its folder is read-only");
      failure.initCause(e);
      throw failure;
    }
  }

  public static IOException changedMeanwhile(Path file) {
    return new FileSystemException(
        file.toString(), null, "another program changed the file meanwhile; run again");
  }

  private static void copyPermissions(Path file, Path staged) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(Files.getPosixFilePermissions(file));
    }
  }

  /** Follows links even to a file that does not exist yet. */
  public static Path followLinks(Path file) throws IOException {
    try {
      return file.toRealPath();
    } catch (NoSuchFileException e) {
      return Files.isSymbolicLink(file)
          ? followLinks(file.resolveSibling(Files.readSymbolicLink(file)))
          : file;
    }
  }

  public static boolean holds(Path file, byte[] bytes) throws IOException {
    if (Files.size(file) != bytes.length) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] chunk = new byte[Math.min(CHUNK, bytes.length)];
      for (int p = 0; p < bytes.length; p += chunk.length) {
        int size = in.readNBytes(chunk, 0, chunk.length);
        if (!Arrays.equals(chunk, 0, size, bytes, p, Math.min(p + chunk.length, bytes.length))) {
          return false;
        }
      }
      return true;
    }
  }
}
