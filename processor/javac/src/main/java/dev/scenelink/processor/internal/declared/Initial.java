package dev.scenelink.processor.internal.declared;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The expression that gives a field its first value, as far as it can be read without running. */
public sealed interface Initial {
  /** A value that only running the code would tell. */
  Initial COMPUTED = new Unknown("it is computed");

  /** Null, or a {@code Boolean}, {@code String}, {@code Long}, {@code Float} or {@code Double}. */
  record Literal(@Nullable Object value) implements Initial {}

  /** A constant's name, and what stands before its dot, which may be nothing. */
  record Name(String qualifier, String name) implements Initial {}

  /**
   * A call of a constructor or function.
   *
   * @param callee the last part of its name, which is {@code []} for an array
   */
  record Call(String callee, List<Initial> arguments) implements Initial {}

  /** The default of a parameter of a Kotlin constructor, which a subclass may override. */
  record Parameter(Initial unlessPassed) implements Initial {}

  /** What cannot be read, with the reason as a clause. */
  record Unknown(String why) implements Initial {}
}
