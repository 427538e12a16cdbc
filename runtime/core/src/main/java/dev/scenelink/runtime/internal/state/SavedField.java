package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.generated.SavedFields;
import dev.scenelink.runtime.generated.ValueType;
import dev.scenelink.runtime.generated.ValueType.Scalar;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One {@code @Saved} field, and its place in a snapshot. */
final class SavedField {
  final ValueType type;
  final boolean isPrimitive;

  /** The snapshot's word that has a primitive field, or else the field's place among the others. */
  final int place;

  private final SavedFields declarer;
  private final int number;
  private final int shift;
  private final long mask;

  SavedField(SavedFields declarer, int number, int place, int shift) {
    this.declarer = declarer;
    this.number = number;
    this.type = declarer.type(number);
    this.isPrimitive = type.isPrimitive();
    this.place = place;
    this.shift = shift;
    this.mask = isPrimitive ? -1L >>> (64 - ((Scalar) type).width()) << shift : 0;
  }

  /** A primitive field's share of its word. */
  long packed(Object holder) {
    return (declarer.bits(holder, number) << shift) & mask;
  }

  /** The value of any other field, in a form that later changes do not reach. */
  @Nullable Object frozen(Object holder) {
    Object value = declarer.get(holder, number);
    return value == null || !ValueWalk.isMutable(type) ? value : new FrozenValue(this, value);
  }

  boolean isAsIn(long word, Object holder) {
    return packed(holder) == (word & mask);
  }

  boolean isAs(@Nullable Object frozen, Object holder) {
    Object value = declarer.get(holder, number);
    return frozen instanceof FrozenValue
        ? ((FrozenValue) frozen).matches(value)
        : Objects.equals(frozen, value);
  }

  String text(Object holder) {
    return isPrimitive
        ? TextWriter.of((Scalar) type, declarer.bits(holder, number))
        : TextWriter.of(this, declarer.get(holder, number));
  }

  /** Sets the field to a value that {@link TextParser} gave. */
  void set(Object holder, @Nullable Object parsed) {
    declarer.read(holder, number, new ValueBuilder(this, parsed));
  }

  @Override
  public String toString() {
    return declarer.holder().getName() + "." + declarer.names(number).get(0);
  }
}
