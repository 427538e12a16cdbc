package dev.scenelink.artemis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file so that a crash leaves all of the old text or all of the new. */
final class AtomicFile {
  private AtomicFile() {}

  static void write(FileHandle handle, String text) throws IOException {
    if (handle.type() == FileType.Internal || handle.type() == FileType.Classpath) {
      throw new IOException(
          handle + " is one of the game's own files. Call setFile with a local or absolute one.");
    }
    Path file = handle.file().toPath().toAbsolutePath();
    boolean replaces = Files.exists(file);
    if (replaces) {
      file = file.toRealPath();
      if (!Files.isWritable(file)) {
        throw new IOException(handle + " is read-only.");
      }
    }
    handle.parent().mkdirs();
    Path staged = file.resolveSibling("." + System.nanoTime() + ".scenelink.tmp");
    try {
      try (FileOutputStream out = new FileOutputStream(staged.toFile())) {
        PosixFileAttributeView view =
            Files.getFileAttributeView(staged, PosixFileAttributeView.class);
        if (replaces && view != null) {
          view.setPermissions(Files.getPosixFilePermissions(file));
        }
        out.write(text.getBytes(UTF_8));
        out.getFD().sync();
      }
      Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(staged);
    }
  }
}
