package dev.scenelink.check.internal.rename;

import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes to the disk, in an order that leaves every link working between any two. */
final class Steps {
  interface Action {
    void run() throws IOException;
  }

  /** One change that happens whole or not at all. */
  record Step(Action forth, Action back) {}

  final List<Step> all = new ArrayList<>();

  /** The staged files of each folder, and those of them that a killed run of this rename left. */
  private final Map<Path, List<Path>> staged = new HashMap<>();

  private final List<Path> leftovers = new ArrayList<>();

  /** Replaces a file, or makes it if there was nothing {@code before}. */
  void write(String path, byte @Nullable [] before, byte[] after) throws IOException {
    Path file = Path.of(path);
    findLeftovers(file, after);
    if (before == null) {
      all.add(new Step(() -> create(file, after), () -> Files.delete(file)));
    } else if (!Arrays.equals(before, after)) {
      if (Files.exists(file)) {
        requireWritable(file);
      }
      all.add(
          new Step(
              () -> AtomicFiles.rewrite(file, before, after),
              () -> AtomicFiles.rewrite(file, after, before)));
    }
  }

  /**
   * Another program's staged file may hold the only copy of something, so its bytes must show it.
   */
  private void findLeftovers(Path file, byte[] bytes) throws IOException {
    for (Path each : staged.computeIfAbsent(file.resolveSibling(""), Steps::stagedIn)) {
      byte[] start = Files.readAllBytes(each);
      int differs = Arrays.mismatch(start, bytes);
      if (differs < 0 || differs == start.length) {
        leftovers.add(each);
      }
    }
  }

  private static List<Path> stagedIn(Path folder) {
    String[] names = folder.toFile().list((in, name) -> name.endsWith(AtomicFiles.STAGED_SUFFIX));
    return names == null ? List.of() : Stream.of(names).map(folder::resolve).toList();
  }

  void makeFoldersOf(String path) {
    Path folder = Path.of(path).getParent();
    if (folder != null && !Files.exists(folder)) {
      makeFoldersOf(folder.toString());
      all.add(new Step(() -> Files.createDirectory(folder), () -> Files.delete(folder)));
    }
  }

  void move(String from, String to) throws IOException {
    Path old = Path.of(from);
    Path now = Path.of(to);
    requireWritable(old);
    all.add(new Step(() -> moveFile(old, now), () -> moveFile(now, old)));
  }

  /** Deletes a file once the file {@code heir} stands for it, which takes its permissions. */
  void retire(String path, byte[] bytes, String heir) throws IOException {
    Path file = Path.of(path);
    requireWritable(file);
    all.add(
        new Step(
            () -> {
              if (!Arrays.equals(Files.readAllBytes(file), bytes)) {
                throw new FileSystemException(
                    path, null, "another program changed the file meanwhile; run again");
              }
              copyPermissions(file, Path.of(heir));
              Files.delete(file);
            },
            () -> {
              create(file, bytes);
              copyPermissions(Path.of(heir), file);
            }));
  }

  /** Takes all steps. If one fails, it goes back through the same states. */
  void take() throws IOException {
    int done = 0;
    try {
      for (; done < all.size(); done++) {
        all.get(done).forth.run();
      }
    } catch (IOException failure) {
      try {
        while (done > 0) {
          all.get(--done).back.run();
        }
      } catch (IOException second) {
        failure.addSuppressed(second);
        throw new IOException(
            failure.getMessage()
                + ". The rename is half done, and every link works. Run it again to finish it.",
            failure);
      }
      throw failure;
    }
    for (Path leftover : leftovers) {
      Files.deleteIfExists(leftover);
    }
  }

  private static void create(Path file, byte[] bytes) throws IOException {
    if (Files.exists(file)) {
      throw new FileAlreadyExistsException(file.toString(), null, "another program made it");
    }
    AtomicFiles.write(file, bytes);
  }

  /** The two are one file where only their letter case differs, and the disk ignores that. */
  private static void moveFile(Path from, Path to) throws IOException {
    boolean isRespelt = Files.exists(to);
    if (isRespelt && !Files.isSameFile(from, to)) {

      throw new FileAlreadyExistsException(to.toString(), null, "another program made it");
    }
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    String now = isRespelt ? to.toRealPath().getFileName().toString() : null;
    if (from.getFileName().toString().equals(now)) {
      throw new FileSystemException(
          from.toString(), null, "this disk ignores a change of letter case; go by a third name");
    }
  }

  private static void requireWritable(Path file) throws IOException {
    if (!Files.isWritable(file)) {
      throw new FileSystemException(file.toString(), null, "the file is read-only");
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(Files.getPosixFilePermissions(from));
    }
  }
}
