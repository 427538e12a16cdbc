package dev.scenelink.canonicalizer.internal.text;

/** Writes a file's documents in their new order, with their new IDs. */
public final class RenumberedText {
  private final byte[] text;
  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final long[] id;
  private final byte[] out;

  private int position;

  private RenumberedText(ScannedFile file, long[] id, int size) {
    this.text = file.saved();
    this.documents = file.documents();
    this.references = file.references();
    this.id = id;
    out = new byte[size];
  }

  /** Takes the new ID of each document, and all documents in the order to write them. */
  public static byte[] write(ScannedFile file, long[] id, int[] order) {
    byte[] text = file.text();
    ScannedDocuments documents = file.documents();
    if (documents.count == 0) {
      return file.saved().clone();
    }
    int oldLast = documents.count - 1;
    int newLast = order[oldLast];
    // Where the final newline is missing, the old last line takes the ending of the new last line.
    int end = documents.start[newLast + 1];
    int ending = end;
    if (text[text.length - 1] != '\n' && newLast != oldLast) {
      ending -= text[end - 2] == '\r' ? 2 : 1;
    }
    // An empty last line is nothing but its ending, and must keep it.
    int newEnd = text[ending - 1] == '\n' ? end : ending;

    int[] sizes = newSizes(file, id);
    sizes[oldLast] += end - ending;
    sizes[newLast] -= end - newEnd;
    int[] offsets = new int[documents.count];
    int size = documents.start[0];
    for (int d : order) {
      offsets[d] = size;
      size += sizes[d];
    }

    // In input order, so that only the writing jumps about in memory.
    RenumberedText output = new RenumberedText(file, id, size);
    output.copy(0, documents.start[0]);
    for (int d = 0; d < documents.count; d++) {
      output.position = offsets[d];
      output.writeDocument(d, d == newLast ? newEnd : documents.start[d + 1]);
    }
    output.copy(ending, end);
    return output.out;
  }

  private static int[] newSizes(ScannedFile file, long[] id) {
    ScannedDocuments documents = file.documents();
    LocalReferences references = file.references();
    byte[] digits = new byte[documents.count];
    for (int d = 0; d < documents.count; d++) {
      digits[d] = (byte) Decimal.length(id[d]);
    }
    int[] sizes = new int[documents.count];
    for (int d = 0; d < documents.count; d++) {
      int size = documents.start[d + 1] - documents.start[d];
      size += digits[d] - (documents.idEnd[d] - documents.idStart[d]);
      for (int r = documents.firstReference[d]; r < documents.firstReference[d + 1]; r++) {
        if (references.target[r] >= 0) {
          size += digits[references.target[r]] - (references.end[r] - references.start[r]);
        }
      }
      sizes[d] = size;
    }
    return sizes;
  }

  private void writeDocument(int document, int end) {
    copy(documents.start[document], documents.idStart[document]);
    position = Decimal.write(id[document], out, position);
    int p = documents.idEnd[document];
    int lastReference = documents.firstReference[document + 1];
    for (int r = documents.firstReference[document]; r < lastReference; r++) {
      if (references.target[r] >= 0) {
        copy(p, references.start[r]);
        position = Decimal.write(id[references.target[r]], out, position);
        p = references.end[r];
      }
    }
    copy(p, end);
  }

  private void copy(int from, int to) {
    System.arraycopy(text, from, out, position, to - from);
    position += to - from;
  }
}
