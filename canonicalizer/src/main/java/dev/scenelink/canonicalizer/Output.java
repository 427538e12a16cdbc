package dev.scenelink.canonicalizer;

/** Writes a file's documents in their new order, with their new IDs. */
final class Output {
  private final byte[] text;
  private final Documents documents;
  private final References references;
  private final long[] id;
  private final byte[] out;
  private int length;

  private Output(UnityFile file, long[] id, int extraBytes) {
    this.text = file.text();
    this.documents = file.documents();
    this.references = file.references();
    this.id = id;
    out = new byte[text.length + growth() + extraBytes];
  }

  static byte[] write(UnityFile file, Ids ids) {
    byte[] text = file.text();
    Documents documents = file.documents();
    if (documents.count == 0) {
      return text.clone();
    }
    int oldLast = documents.count - 1;
    int newLast = ids.ascending[oldLast];

    // Where the final newline is missing, the old last line takes the ending of the new last line.
    int end = documents.start[newLast + 1];
    int ending = end;
    if (text[text.length - 1] != '\n' && newLast != oldLast) {
      ending -= text[end - 2] == '\r' ? 2 : 1;
    }
    // An empty last line is nothing but its ending, and must keep it.
    boolean copied = text[ending - 1] == '\n';

    Output output = new Output(file, ids.id, copied ? end - ending : 0);
    output.copy(0, documents.start[0]);
    for (int d : ids.ascending) {
      output.writeDocument(d, d == newLast && !copied ? ending : documents.start[d + 1]);
      if (d == oldLast) {
        output.copy(ending, end);
      }
    }
    return output.out;
  }

  private int growth() {
    int growth = 0;
    byte[] digits = new byte[documents.count];
    for (int d = 0; d < documents.count; d++) {
      digits[d] = (byte) Decimal.length(id[d]);
      growth += digits[d] - (documents.idEnd[d] - documents.idStart[d]);
    }
    for (int r = 0; r < references.count; r++) {
      if (references.target[r] >= 0) {
        growth += digits[references.target[r]] - (references.end[r] - references.start[r]);
      }
    }
    return growth;
  }

  private void writeDocument(int document, int end) {
    copy(documents.start[document], documents.idStart[document]);
    length = Decimal.write(id[document], out, length);
    int p = documents.idEnd[document];
    int lastReference = documents.firstReference[document + 1];
    for (int r = documents.firstReference[document]; r < lastReference; r++) {
      if (references.target[r] >= 0) {
        copy(p, references.start[r]);
        length = Decimal.write(id[references.target[r]], out, length);
        p = references.end[r];
      }
    }
    copy(p, end);
  }

  private void copy(int from, int to) {
    System.arraycopy(text, from, out, length, to - from);
    length += to - from;
  }
}
