package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkId;

/** Arithmetic on link IDs. */
public final class IdBits {
  private IdBits() {}

  /**
   * The ID that follows from a name in a scene. Changing this changes what generators write.
   *
   * @param salt counts up from 0 while the result is taken
   */
  public static LinkId derive(String scene, String name, int salt) {
    String key = scene + '\0' + name + '\0' + salt;
    long high = 0x6a09e667f3bcc908L;
    long low = 0xbb67ae8584caa73bL;
    for (int i = 0; i < key.length(); i++) {
      high = mix(high ^ key.charAt(i)) + low;
      low = mix(low + high);
    }
    return LinkId.of(mix(high), low);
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
}
