package dev.scenelink.canonicalizer;

import java.util.BitSet;

/** A scanned file. */
record UnityFile(Documents documents, References references) {
  byte[] text() {
    return documents.text;
  }

  byte[] canonicalBytes() {
    return Output.write(this, Ids.choose(this, new BitSet()));
  }
}
