package dev.scenelink.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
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

/**
 * Replaces a file so that a reader, or a crash, finds all of the old bytes or all of the new.
 *
 * <p>The bytes are staged beside the file, flushed, and renamed over it. Permissions and symbolic
 * links survive, and a read-only file is refused. If another program has the file open, which stops
 * a rename on Windows, the rename is tried again for about a second. A process that is killed may
 * leave a staged file named {@code .<random>.scenelink.tmp}, which Unity ignores.
 */
public final class AtomicFiles {
  /** How the name of a staged file ends. */
  public static final String STAGED_SUFFIX = ".scenelink.tmp";

  private static final int CHUNK = 1 << 16;

  private AtomicFiles() {}

  /**
   * Gives a file these bytes, creating it if need be. Its folder must exist.
   *
   * @return false if the file already held them, and so was not written
   * @throws IOException if it cannot be written, in which case it is as it was
   */
  public static boolean write(Path file, byte[] bytes) throws IOException {
    if (Files.isRegularFile(file) && holds(file, bytes)) {
      return false;
    }
    replace(followLinks(file), null, bytes);
    return true;
  }

  /**
   * Gives a file new bytes, provided that it still holds those that the caller read.
   *
   * @return false if the two are equal, and so nothing was written
   * @throws IOException if it has changed or cannot be written, in which case it is left alone
   */
  public static boolean rewrite(Path file, byte[] read, byte[] bytes) throws IOException {
    if (Arrays.equals(read, bytes)) {
      return false;
    }
    replace(file.toRealPath(), read, bytes);
    return true;
  }

  /**
   * The first half of a replacement, for a caller that keeps a journal of its own: writes and
   * flushes the new file {@code staged}, which must be in the folder of {@code file}. The caller
   * deletes it if it is not committed, and also if this throws.
   */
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
      // A channel copies all that it is given into native memory, so it is given chunks.
      for (int p = 0; p < bytes.length; ) {
        p += channel.write(ByteBuffer.wrap(bytes, p, Math.min(CHUNK, bytes.length - p)));
      }
      channel.force(true);
    } catch (ClosedByInterruptException e) {
      throw interrupted(file, e);
    }
  }

  /**
   * The second half of a replacement: renames {@code staged} over {@code file}, which must not be a
   * symbolic link. If this throws, both are as they were.
   */
  public static void commit(Path file, Path staged) throws IOException {
    Retry.whileInUse(file, () -> Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE));
  }

  private static void replace(Path file, byte @Nullable [] expected, byte[] bytes)
      throws IOException {
    Path staged = newStagedName(file);
    try {
      stage(file, staged, bytes);
      // The program that holds the file may be writing it, so each try compares it again.
      boolean replaced =
          Retry.whileInUse(
              file,
              () -> {
                if (expected != null && !compare(file, expected)) {
                  return false;
                }
                Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
                return true;
              });
      if (!replaced) {
        throw new FileSystemException(
            file.toString(), null, "another program changed the file meanwhile; run again");
      }
    } finally {
      Files.deleteIfExists(staged);
    }
  }

  static Path newStagedName(Path file) {
    String random = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return file.resolveSibling("." + random + STAGED_SUFFIX);
  }

  /** Follows symbolic links, even to a file that does not exist yet. */
  static Path followLinks(Path file) throws IOException {
    try {
      return file.toRealPath();
    } catch (NoSuchFileException e) {
      return Files.isSymbolicLink(file)
          ? followLinks(file.resolveSibling(Files.readSymbolicLink(file)))
          : file;
    }
  }

  static InterruptedIOException interrupted(Path file, Exception cause) {
    InterruptedIOException failure =
        new InterruptedIOException(file + ": not written, because the thread was interrupted");
    failure.initCause(cause);
    return failure;
  }

  private static FileChannel create(Path staged, Path file) throws IOException {
    try {
      return FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    } catch (AccessDeniedException e) {
      // The staged file's name means nothing to the caller.
      throw causedBy(new FileSystemException(file.toString(), null, "its folder is read-only"), e);
    } catch (NoSuchFileException e) {
      throw causedBy(new NoSuchFileException(file.toString(), null, "its folder is missing"), e);
    }
  }

  static IOException causedBy(IOException failure, Throwable cause) {
    failure.initCause(cause);
    return failure;
  }

  private static void copyPermissions(Path file, Path staged) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(Files.getPosixFilePermissions(file));
    }
  }

  private static boolean holds(Path file, byte[] bytes) throws IOException {
    return Retry.whileInUse(file, () -> compare(file, bytes));
  }

  private static boolean compare(Path file, byte[] bytes) throws IOException {
    if (Files.size(file) != bytes.length) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] chunk = new byte[Math.min(CHUNK, bytes.length)];
      for (int p = 0; p < bytes.length; ) {
        int size = in.read(chunk, 0, Math.min(chunk.length, bytes.length - p));
        if (size < 0 || !ByteBuffer.wrap(chunk, 0, size).equals(ByteBuffer.wrap(bytes, p, size))) {
          return false;
        }
        p += size;
      }
      return true;
    }
  }
}
