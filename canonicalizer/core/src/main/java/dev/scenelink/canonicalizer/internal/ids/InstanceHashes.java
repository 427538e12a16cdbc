package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.nio.ByteBuffer;

/**
 * Hashes the normalised bodies of instances, which are a third of a typical project's bytes. Each
 * step of FNV-1a waits for the one before, so two bodies side by side take no longer than one.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
final class InstanceHashes {
  private InstanceHashes() {}

  /** Returns the hashes by document. */
  static long[] of(ScannedFile file) {
    ScannedDocuments documents = file.documents();
    long[] hashes = new long[documents.count];
    Lane idle = new Lane(file);
    Lane busy = new Lane(file);
    for (int d = 0; d < documents.count; d++) {
      if (documents.isInstance(d)) {
        idle.start(d);
        advance(idle, busy);
        if (idle.rest.hasRemaining()) {
          Lane finished = busy;
          busy = idle;
          idle = finished;
        }
        idle.finish(hashes);
      }
    }
    busy.finish(hashes);
    return hashes;
  }

  /** Hashes both bodies until one of them ends. */
  private static void advance(Lane a, Lane b) {
    byte[] bytesA = a.rest.array();
    byte[] bytesB = b.rest.array();
    int fromA = a.rest.position();
    int fromB = b.rest.position();
    int length = Math.min(a.rest.remaining(), b.rest.remaining());
    long hashA = a.hash;
    long hashB = b.hash;
    for (int i = 0; i < length; i++) {
      hashA = (hashA ^ (bytesA[fromA + i] & 0xFF)) * Fnv.PRIME;
      hashB = (hashB ^ (bytesB[fromB + i] & 0xFF)) * Fnv.PRIME;
    }
    a.hash = hashA;
    b.hash = hashB;
    a.rest.position(fromA + length);
    b.rest.position(fromB + length);
  }

  /** A body that is being hashed. */
  private static final class Lane {
    final NormalisedBody bodies;
    int document = ScannedDocuments.NONE;
    ByteBuffer rest = ByteBuffer.allocate(0);
    long hash;

    Lane(ScannedFile file) {
      bodies = new NormalisedBody(file);
    }

    void start(int instance) {
      document = instance;
      rest = bodies.view(instance);
      hash = Fnv.START;
    }

    void finish(long[] hashes) {
      if (document != ScannedDocuments.NONE) {
        hashes[document] = Fnv.add(hash, rest.array(), rest.position(), rest.limit());
      }
    }
  }
}
