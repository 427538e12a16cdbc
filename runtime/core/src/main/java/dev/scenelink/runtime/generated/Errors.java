package dev.scenelink.runtime.generated;

import dev.scenelink.runtime.LinkException;
import org.jspecify.annotations.Nullable;

/** Words the errors of generated accessors, which keeps their switches small. */
public final class Errors {
  private static final String REBUILD = ". Generated code is out of date: do a clean build.";

  private Errors() {}

  /** No class in the entry has this hash. */
  public static LinkException unknownClass(String entry, int classHash, Object target) {
    return new LinkException(
        entry
            + " has no class with hash 0x"
            + Integer.toHexString(classHash)
            + ", which was asked for "
            + typeOf(target)
            + REBUILD);
  }

  /** No link of the class has this hash. */
  public static LinkException unknownField(String holder, int fieldHash) {
    return new LinkException(
        holder + " has no link field with hash 0x" + Integer.toHexString(fieldHash) + REBUILD);
  }

  /** The accessor of {@code holder} was given an object of another class. */
  public static LinkException wrongHolder(String holder, @Nullable Object target) {
    return new LinkException(
        "The accessor of " + holder + " was given " + typeOf(target) + REBUILD);
  }

  /** The value does not fit the field. */
  public static LinkException wrongType(
      String holder, String field, String expected, @Nullable Object value) {
    return new LinkException(
        holder
            + "."
            + field
            + " holds "
            + expected
            + " and was given "
            + typeOf(value)
            + ". Link it to a target of its type.");
  }

  /** A final field must already hold its {@code Link}, or a list that can change. */
  public static LinkException finalField(String holder, String field) {
    return new LinkException(
        holder
            + "."
            + field
            + " is final, so it cannot be given a value. Start it as 'new Link<>()', or a list as"
            + " 'new ArrayList<>()', or remove 'final'.");
  }

  private static String typeOf(@Nullable Object value) {
    return value == null ? "null" : value.getClass().getName();
  }
}
