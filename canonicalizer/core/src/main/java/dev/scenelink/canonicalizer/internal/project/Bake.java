package dev.scenelink.canonicalizer.internal.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Data that Unity bakes from a scene. It holds the scene's IDs, so renumbering may detach it. */
enum Bake {
  LIGHTING(157, "m_LightingDataAsset:", "m_LightmapSnapshot:"),
  OCCLUSION(29, "m_OcclusionCullingData:");

  /**
   * A null reference, or one to a built-in asset such as the lighting of a scene that was never
   * baked. Any other value counts as a bake, even one that cannot be read.
   */
  private static final Pattern NO_BAKE =
      Pattern.compile("\\s*\\{\\s*fileID\\s*:\\s*(0\\s*[,}]|\\d+\\s*,\\s*guid:\\s*0{16})");

  private final int settingsClass;

  @SuppressWarnings("ImmutableEnumChecker")
  private final String[] fields;

  Bake(int settingsClass, String... fields) {
    this.settingsClass = settingsClass;
    this.fields = fields;
  }

  /** Returns a bake that a file has, if it has any. */
  static @Nullable Bake of(ScannedDocuments documents) {
    for (Bake bake : values()) {
      for (int d = 0; d < documents.count; d++) {
        if (documents.classId[d] == bake.settingsClass && bake.isNamedIn(documents, d)) {
          return bake;
        }
      }
    }
    return null;
  }

  /** Returns why a file must keep its IDs, if it has a bake. */
  static @Nullable String objection(ScannedDocuments documents) {
    Bake bake = of(documents);
    return bake == null ? null : bake.ofScene();
  }

  String ofScene() {
    return "the scene has " + consequence() + "; use --force and bake again";
  }

  String ofPrefabsIn(Path scene) {
    return "its IDs are in the bake of "
        + scene.getFileName()
        + ": that scene has "
        + consequence();
  }

  private String consequence() {
    return "baked " + name().toLowerCase(Locale.ROOT) + ", which new IDs would detach";
  }

  private boolean isNamedIn(ScannedDocuments documents, int document) {
    byte[] text = documents.text;
    int end = documents.start[document + 1];
    for (String field : fields) {
      byte[] name = Bytes.ascii(field);
      for (int line = documents.start[document]; line < end; line = Bytes.lineEnd(text, line) + 1) {
        int key = Bytes.skipSpaces(text, line);
        if (Bytes.startsWith(text, key, name)) {
          int value = key + name.length;
          String start = new String(text, value, Math.min(end - value, 256), ISO_8859_1);
          return !NO_BAKE.matcher(start).lookingAt();
        }
      }
    }
    return false;
  }
}
