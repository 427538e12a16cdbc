package dev.scenelink.canonicalizer.internal.text;


/** A scanned file. */
public record ScannedFile(ScannedDocuments documents, LocalReferences references) {
  public byte[] text() {
    return documents.text;
  }
}
