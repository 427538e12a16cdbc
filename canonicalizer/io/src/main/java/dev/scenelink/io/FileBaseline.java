package dev.scenelink.io;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * What a scene's file held when the scene was last read or saved. With it, {@link StagedFiles} can
 * tell who has changed the file since: the game, another program, or both. Keep one with each
 * loaded scene.
 */
public final class FileBaseline {
  /**
   * Tells an untouched scene from a changed one where a save does not reproduce its file, as when
   * the file was typed by hand or has other line endings.
   */
  public interface Resave {
    /**
     * The bytes that a save straight after reading {@code read} would have written. It is called
     * only when both the file and the scene seem to have changed.
     */
    byte[] of(byte[] read) throws IOException;
  }

  private @Nullable Path file;
  private @Nullable SoftReference<byte[]> read;
  private long checksum;
  private @Nullable Resave resave;
  private @Nullable Predicate<byte[]> isSameScene;

  /** The baseline of a scene that was not read from a file. Its first save replaces any file. */
  public FileBaseline() {}

  /**
   * The baseline of a scene that was made from nothing. Its first save replaces an earlier version
   * of it, as a generator expects, and keeps a copy of any other file.
   *
   * @param isSameScene says whether a file's bytes are a scene with this one's id
   */
  public FileBaseline(Predicate<byte[]> isSameScene) {
    this.isSameScene = isSameScene;
  }

  /**
   * The baseline of a scene that was read from these bytes. They are kept for {@code resave} while
   * there is memory to spare; without them the scene may count as changed, which loses nothing.
   *
   * @param file null if it is not known yet
   * @param resave null if saving an untouched scene always gives the bytes that were read
   */
  public FileBaseline(@Nullable Path file, byte[] read, @Nullable Resave resave) {
    this.file = file;
    this.read = resave == null ? null : new SoftReference<>(read);
    this.checksum = checksum(read);
    this.resave = resave;
  }

  /** Names the file that the bytes were read from, for an engine that does not tell at once. */
  public void setFile(Path file) {
    this.file = file;
  }

  boolean wasChangedByOthers(FileIdentity target, byte[] onDisk) {
    return file != null && target.equals(FileIdentity.of(file)) && checksum(onDisk) != checksum;
  }

  boolean isStranger(byte[] onDisk) {
    return isSameScene != null && onDisk.length > 0 && !isSameScene.test(onDisk);
  }

  boolean isUntouched(byte[] saved) throws IOException {
    long now = checksum(saved);
    byte[] original = read == null ? null : read.get();
    return now == checksum
        || (resave != null && original != null && now == checksum(resave.of(original)));
  }

  void saved(FileIdentity target, byte[] bytes) {
    file = target.path();
    read = null;
    checksum = checksum(bytes);
    resave = null;
    isSameScene = null;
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
