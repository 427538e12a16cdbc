package dev.scenelink.artemis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.scenelink.artemis.internal.json.FileSlice;
import dev.scenelink.artemis.internal.json.SaveFile;
import dev.scenelink.artemis.internal.json.SaveFileException;
import dev.scenelink.artemis.internal.json.StableText;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.LinkException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Collections;
import java.util.List;

/**
 * A scene's file, parsed but not yet made into entities. Any thread may read one, and it can be
 * {@linkplain SceneLinkSystem#load(ParsedScene, dev.scenelink.runtime.SceneInstance) loaded} any
 * number of times.
 */
public final class ParsedScene {
  final FileHandle file;
  final SaveFile content;
  private final byte[] bytes;

  private ParsedScene(FileHandle file, byte[] bytes) throws IOException {
    this.file = file;
    this.bytes = bytes;
    this.content = parse(file, bytes);
  }

  /**
   * Reads a file that SceneLink or plain artemis saved. The latter has no id, so it gets the file's
   * name without its extension.
   *
   * @throws IOException if the file is missing or malformed, or has a newer version
   */
  public static ParsedScene read(FileHandle file) throws IOException {
    try {
      return new ParsedScene(file, file.readBytes());
    } catch (GdxRuntimeException e) {
      throw new IOException(
          file + (file.exists() ? ": It cannot be read." : ": File not found."), e);
    }
  }

  /** The scene's id. */
  public String id() {
    String id = content.id();
    return id != null ? id : file.nameWithoutExtension();
  }

  static boolean hasId(FileHandle file, byte[] bytes, String id) {
    try {
      return new ParsedScene(file, bytes).id().equals(id);
    } catch (IOException noScene) {
      return false;
    }
  }

  List<FileSlice> whole() {
    try {
      return Collections.singletonList(FileSlice.whole(content));
    } catch (SaveFileException e) {
      throw refusal(e);
    }
  }

  List<FileSlice> slices(int size) {
    try {
      return FileSlice.cut(content, size);
    } catch (SaveFileException e) {
      throw refusal(e);
    }
  }

  LinkException refusal(SaveFileException fault) {
    return new LinkException(file + ": " + fault.getMessage(), fault);
  }

  /**
   * The baseline is given its path at a save, since loading must not need {@code java.nio.file}.
   */
  FileBaseline newBaseline() {
    FileHandle source = file;
    return new FileBaseline(
        null,
        bytes,
        read -> StableText.of(parse(source, read).json(), number -> number, true).getBytes(UTF_8));
  }

  private static SaveFile parse(FileHandle file, byte[] bytes) throws IOException {
    try {
      return SaveFile.parse(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      throw new IOException(file + ": The text is not UTF-8. Save it again in that encoding.", e);
    } catch (SaveFileException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }
}
