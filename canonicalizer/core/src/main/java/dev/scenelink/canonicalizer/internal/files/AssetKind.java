package dev.scenelink.canonicalizer.internal.files;

import static java.nio.charset.StandardCharsets.UTF_16;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.Preamble;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** How a file of a Unity project can refer to the objects of a prefab. */
public enum AssetKind {
  /** Text in which references can be found and rewritten. */
  YAML,
  /** Unity's binary format, which terrains and some other assets keep even under Force Text. */
  BINARY,
  /** Text that an editor has saved as UTF-16, which Unity does not write. */
  UTF_16,
  /** Text in another format, such as JSON, in which references can be found but not rewritten. */
  OTHER_TEXT,
  /** An asset that Git LFS has not fetched, and that may therefore refer to anything. */
  NOT_FETCHED,
  /** A texture, a sound, a script, or anything else that holds no reference. */
  NO_REFERENCES;

  /** Unity's own formats that can hold a reference to a prefab, whatever state they are in. */
  private static final Set<String> UNITYS_OWN =
      words("unity prefab scene meta asset controller anim playable signal preset vfx");

  private static final Set<String> OTHER_TEXTS = words("json uxml uss");

  /** These are never opened, so it does not matter how many there are or who else has them open. */
  private static final Set<String> IMPORTED =
      words(
          "png jpg jpeg tga psd psb tif tiff exr hdr bmp gif dds ktx svg wav mp3 ogg aif aiff flac"
              + " bank mp4 mov webm avi fbx obj blend dae glb gltf ttf otf cs shader cginc hlsl"
              + " compute dll so a dylib pdb jar aar zip unitypackage pdf md");

  private static final byte[] DIRECTIVE = Bytes.ascii("%YAML");

  /** Reads at most the first few bytes of a file. */
  public static AssetKind of(Path file) throws IOException {
    String name = file.getFileName().toString();
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    if (IMPORTED.contains(extension) || FileKinds.isWorkFile(file)) {
      return NO_REFERENCES;
    }
    byte[] head;
    try (InputStream in = Files.newInputStream(file)) {
      head = in.readNBytes(BinaryAssets.HEADER_LENGTH);
    }
    if (UNITYS_OWN.contains(extension)) {
      if (Preamble.isLfsPointer(head)) {
        return NOT_FETCHED;
      }
      return Preamble.isUtf16(head) ? UTF_16 : Preamble.isBinary(head) ? BINARY : YAML;
    }
    if (Bytes.startsWith(head, Preamble.bomLength(head), DIRECTIVE)) {
      return YAML;
    }
    if (OTHER_TEXTS.contains(extension)) {
      return OTHER_TEXT;
    }
    return BinaryAssets.tablesEnd(head, Files.size(file)) > 0 ? BINARY : NO_REFERENCES;
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
