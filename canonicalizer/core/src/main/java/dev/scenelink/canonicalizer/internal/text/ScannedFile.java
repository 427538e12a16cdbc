package dev.scenelink.canonicalizer.internal.text;

/**
 * The documents and references of a file.
 *
 * @param saved the bytes as they were read. They differ from {@link #text} only where a line ends
 *     in a bare CR, which is an LF there.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record ScannedFile(ScannedDocuments documents, LocalReferences references, byte[] saved) {
  public byte[] text() {
    return documents.text;
  }
}
