package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Data that Unity bakes from a scene. It holds the scene's IDs, so renumbering may detach it. */
enum Bake {
  LIGHTING(157, "m_LightingDataAsset:", "m_LightmapSnapshot:"),
  OCCLUSION(29, "m_OcclusionCullingData:");

  /** Starts the GUIDs of Unity's built-in assets, such as the lighting of a scene never baked. */
  private static final String BUILT_IN = "0000000000000000";

  private final int settingsClass;

  @SuppressWarnings("ImmutableEnumChecker")
  private final String[] fields;

  Bake(int settingsClass, String... fields) {
    this.settingsClass = settingsClass;
    this.fields = fields;
  }

  /** Returns why a file must keep its IDs, if it has a bake. */
  static @Nullable String objection(ScannedDocuments documents) {
    for (Bake bake : values()) {
      for (int d = 0; d < documents.count; d++) {
        if (documents.classId[d] == bake.settingsClass && bake.isNamedIn(documents, d)) {
          return "the scene has baked "
              + bake.name().toLowerCase(Locale.ROOT)
              + ", which new IDs would detach; use --force and bake again";
        }
      }
    }
    return null;
  }

  private boolean isNamedIn(ScannedDocuments documents, int document) {
    byte[] text = documents.text;
    int end = documents.start[document + 1];
    for (String field : fields) {
      byte[] name = Bytes.ascii(field);
      for (int line = documents.start[document]; line < end; line = Bytes.lineEnd(text, line) + 1) {
        int key = Bytes.skipSpaces(text, line);
        if (Bytes.startsWith(text, key, name)) {
          ExternalReference bake = ExternalReference.read(text, key + name.length);
          return bake.fileId() != 0 && !bake.guid(text).startsWith(BUILT_IN);
        }
      }
    }
    return false;
  }
}
