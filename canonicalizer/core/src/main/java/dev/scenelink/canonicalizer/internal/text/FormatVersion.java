package dev.scenelink.canonicalizer.internal.text;

/**
 * The {@code m_Format} that a built-in scene has in its SceneRoots, and where its digits stand.
 *
 * @param number 0 in a file of Unity's
 */
public record FormatVersion(long number, int start, int end) {
  /** The first version whose file IDs are kept for life, and need not be the canonical ones. */
  public static final int KEPT_IDS = 2;

  private static final FormatVersion OF_UNITY = new FormatVersion(0, 0, 0);
  private static final byte[] KEY = Bytes.ascii("m_Format");

  /** Finds the version, whether its key and value are quoted or not. */
  public static FormatVersion of(ScannedDocuments documents) {
    for (int d = documents.count - 1; d >= 0; d--) {
      if (documents.classId[d] == ScannedDocuments.SCENE_ROOTS) {
        return find(documents.text, documents.idEnd[d], documents.start[d + 1]);
      }
    }
    return OF_UNITY;
  }

  public boolean isBuiltIn() {
    return number > 0;
  }

  public boolean keepsIds() {
    return number >= KEPT_IDS;
  }

  private static FormatVersion find(byte[] text, int from, int to) {
    for (int p = from; p < to; p++) {
      p = Bytes.findInLine(text, p, '#', KEY[0]);
      if (Bytes.at(text, p) == '#' && Bytes.isWhite(text[p - 1])) {
        p = Bytes.lineEnd(text, p);
      } else if (Bytes.startsWith(text, p, KEY)) {
        int colon = FlowScanner.skipWhite(text, skipQuote(text, p + KEY.length));
        int start = skipQuote(text, FlowScanner.skipWhite(text, colon + 1));
        start += Bytes.at(text, start) == '+' ? 1 : 0;
        int end = Decimal.end(text, start);
        if (Bytes.at(text, colon) == ':' && end > start) {
          return new FormatVersion(Decimal.parse(text, start, end), start, end);
        }
      }
    }
    return OF_UNITY;
  }

  private static int skipQuote(byte[] text, int offset) {
    return FlowScanner.isQuote(Bytes.at(text, offset)) ? offset + 1 : offset;
  }
}
