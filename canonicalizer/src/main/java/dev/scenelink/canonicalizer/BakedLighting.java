package dev.scenelink.canonicalizer;

/** A bake is a binary file that holds the scene's IDs, so renumbering the scene may detach it. */
final class BakedLighting {
  static final String REASON =
      "the scene has baked lighting, which new IDs would detach; use --force and bake again";

  private static final int LIGHTMAP_SETTINGS = 157;
  private static final byte[][] FIELDS = {
    Bytes.ascii("m_LightingDataAsset:"), Bytes.ascii("m_LightmapSnapshot:")
  };

  /** Starts the GUIDs of Unity's built-in assets, such as the lighting of a scene never baked. */
  private static final String BUILT_IN = "0000000000000000";

  private BakedLighting() {}

  static boolean isIn(UnityFile file) {
    Documents documents = file.documents();
    for (int d = 0; d < documents.count; d++) {
      if (documents.classId[d] == LIGHTMAP_SETTINGS
          && namesBake(file.text(), documents.start[d], documents.start[d + 1])) {
        return true;
      }
    }
    return false;
  }

  private static boolean namesBake(byte[] text, int from, int to) {
    for (int line = from; line < to; line = Bytes.lineEnd(text, line) + 1) {
      int key = Bytes.skipSpaces(text, line);
      for (byte[] field : FIELDS) {
        if (Bytes.startsWith(text, key, field)) {
          ExternalReference bake = ExternalReference.read(text, key + field.length);
          return bake.fileId() != 0 && !bake.guid(text).startsWith(BUILT_IN);
        }
      }
    }
    return false;
  }
}
