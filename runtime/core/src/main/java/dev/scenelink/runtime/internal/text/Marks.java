package dev.scenelink.runtime.internal.text;

/**
 * A hash of an object's type, name and place, by which the progress tells it from another that an
 * edit of the file has given its ID. Saves hold these, so the rule must never change.
 *
 * <p>From the top, it has 1 bit for whether the ID was counted, 8 for the type, 25 for the name,
 * which are 0 if that is empty, and 30 for the place.
 */
public final class Marks {
  /** For an object whose ID needs no check. */
  public static final long NONE = 0;

  private static final long COUNTED = 1L << 63;
  private static final long TYPE = 0xffL << 55;
  private static final long NAME = 0x1ffffffL << 30;
  private static final long PLACE = 0x3fffffffL;

  /** Places are compared to this fraction of a unit, which exporting again does not change. */
  private static final int STEPS = 64;

  private Marks() {}

  public static long of(String type, String name, float x, float y, float z, boolean counted) {
    long place = mix(mix(mix(steps(x)) + steps(y)) + steps(z));
    return (counted ? COUNTED : 0)
        | (hash(type) & TYPE)
        | (name.isEmpty() ? 0 : (hash(name) & NAME) | Long.lowestOneBit(NAME))
        | (place & PLACE)
        | 1;
  }

  /** This is {@code Math.round}, which under TeaVM takes negative halves the other way. */
  private static int steps(float coordinate) {
    return (int) Math.floor(coordinate * STEPS + 0.5);
  }

  /** A value that is equal for the marks of objects that have the same type, name and place. */
  public static long exact(long marks) {
    return marks & ~COUNTED;
  }

  /** The same for the type and the place alone. */
  public static long typeAndPlace(long marks) {
    return marks & (TYPE | PLACE);
  }

  /**
   * Whether an object that has kept its ID has been moved, renamed or given another type, as
   * opposed to replaced. That allows one difference, and none in place if the ID is weak evidence.
   *
   * @param renumbered whether there is a sign that the file's IDs have been given out anew
   */
  public static boolean isEditOf(long before, long now, boolean renumbered) {
    long changed = before ^ now;
    boolean moved = (changed & PLACE) != 0;
    int differences =
        (moved ? 1 : 0) + ((changed & NAME) != 0 ? 1 : 0) + ((changed & TYPE) != 0 ? 1 : 0);
    boolean weak = ((before | now) & COUNTED) != 0 || (renumbered && (before & NAME) == 0);
    return differences <= 1 && !(moved && weak);
  }

  private static long hash(String text) {
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = hash * 0x100000001b3L + Character.toLowerCase(text.charAt(i));
    }
    return mix(hash);
  }

  private static long mix(long bits) {
    bits = (bits + 0x9e3779b97f4a7c15L) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 29)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 32);
  }
}
