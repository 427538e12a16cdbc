package dev.scenelink.canonicalizer.internal.ids;

/** The 64-bit FNV-1a hash. */
final class Fnv {
  static final long START = 0xcbf29ce484222325L;
  static final long PRIME = 0x100000001b3L;

  private Fnv() {}

  static long add(long state, byte[] text, int from, int to) {
    long hash = state;
    for (int p = from; p < to; p++) {
      hash = (hash ^ (text[p] & 0xFF)) * PRIME;
    }
    return hash;
  }
}
