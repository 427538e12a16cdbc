package dev.scenelink.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * What a scene's file held when the scene was last read or saved. With it, {@link StagedFiles} can
 * tell who has changed the file since: the game, another program, or both. Keep one with each
 * loaded scene. It holds checksums, not the bytes.
 */
public final class FileBaseline {
  /** Gives the bytes that a save straight after the read would have written. */
  public interface Resave {
    /** Called only when both the file and the scene seem to have changed. */
    byte[] bytes() throws IOException;
  }

  private @Nullable FileIdentity file;
  private long checksum;
  private @Nullable Resave resave;

  /** The baseline of a scene that was not read from a file. Its first save replaces any file. */
  public FileBaseline() {}

  /**
   * The baseline of a scene that was read from these bytes of this file.
   *
   * @param resave null if saving an untouched scene always gives the bytes that were read
   */
  public FileBaseline(Path file, byte[] read, @Nullable Resave resave) {
    this.file = FileIdentity.of(file);
    this.checksum = checksum(read);
    this.resave = resave;
  }

  boolean wasChangedByOthers(FileIdentity target, byte[] onDisk) {
    return target.equals(file) && checksum(onDisk) != checksum;
  }

  boolean isUntouched(byte[] saved) throws IOException {
    long now = checksum(saved);
    return now == checksum || (resave != null && now == checksum(resave.bytes()));
  }

  void saved(FileIdentity target, byte[] bytes) {
    file = target;
    checksum = checksum(bytes);
    resave = null;
  }

  /** This guards against accidents, not forgery, and costs far less than a digest at each load. */
  private static long checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length);
    Adler32 adler = new Adler32();
    adler.update(bytes, 0, bytes.length);
    return crc.getValue() << 32 | adler.getValue();
  }
}
