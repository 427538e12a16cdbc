package dev.scenelink.runtime.generated;

/**
 * Reads and writes the fields of one class. It keeps no state, so any thread may use it.
 *
 * @param <T> the class
 */
public abstract class ClassCodec<T> {
  private final Class<T> type;

  /** A codec for instances of exactly this class. */
  protected ClassCodec(Class<T> type) {
    this.type = type;
  }

  /** The class that this codec reads and writes. */
  public final Class<T> type() {
    return type;
  }

  /** Makes an instance. Only a record's codec reads {@code in}, for its constructor. */
  public abstract T create(FieldReader in);

  /** Sets the fields that {@code in} has, and leaves the others as they are. */
  public abstract void read(T value, FieldReader in);

  /** Writes every saved field, in a fixed order. */
  public abstract void write(T value, FieldWriter out);
}
