package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkId;

/** Arithmetic on link IDs. */
public final class IdBits {
  /** Most of a key is its scene, which is seldom another than the last. Any thread may set it. */
  private static Stem latest = new Stem("");

  private IdBits() {}

  /**
   * The ID that follows from a name in a scene. Changing this changes what generators write.
   *
   * @param salt counts up from 0 while the result is taken
   */
  public static LinkId derive(String scene, String name, int salt) {
    Stem stem = latest;
    if (!stem.scene.equals(scene)) {
      stem = new Stem(scene);
      latest = stem;
    }
    Hash hash = new Hash(stem.high, stem.low);
    hash.add(name);
    hash.add('\0');
    hash.add(salt == 0 ? "0" : Integer.toString(salt));
    return LinkId.of(mix(hash.high), hash.low);
  }

  public static LinkId xor(LinkId id, LinkId mask) {
    return LinkId.of(id.high() ^ mask.high(), id.low() ^ mask.low());
  }

  /** Whether the ID has the leading zeros of one that was made up by counting. */
  static boolean looksCounted(LinkId id) {
    return id.high() >>> 32 == 0 || id.low() >>> 32 == 0;
  }

  /** Spreads counted IDs as well as random ones over all 32 bits. */
  public static int hash(long high, long low) {
    long bits = high * 0x9e3779b97f4a7c15L + low;
    return (int) (((bits ^ (bits >>> 32)) * 0xd6e8feb86659fd93L) >>> 32);
  }

  private static long mix(long bits) {
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  /** The hash of a scene's id and a zero. */
  private static final class Stem {
    final String scene;
    final long high;
    final long low;

    Stem(String scene) {
      Hash hash = new Hash(0x6a09e667f3bcc908L, 0xbb67ae8584caa73bL);
      hash.add(scene);
      hash.add('\0');
      this.scene = scene;
      this.high = hash.high;
      this.low = hash.low;
    }
  }

  private static final class Hash {
    long high;
    long low;

    Hash(long high, long low) {
      this.high = high;
      this.low = low;
    }

    void add(String text) {
      for (int i = 0; i < text.length(); i++) {
        add(text.charAt(i));
      }
    }

    void add(char c) {
      high = mix(high ^ c) + low;
      low = mix(low + high);
    }
  }
}
