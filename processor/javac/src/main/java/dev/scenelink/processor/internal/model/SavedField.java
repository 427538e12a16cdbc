package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * One saved field or property.
 *
 * @param keys the name that it is saved under, then any former names
 * @param hiddenIn the class that declares it, if a subclass has a field of the same name
 * @param filled whether it is final, so that it is read into the array, list or value that it holds
 */
public record SavedField(
    String name,
    List<String> keys,
    SavedType type,
    Optional<ClassName> hiddenIn,
    Optional<String> getter,
    Optional<Setter> setter,
    boolean filled,
    Lookup lookup) {
  /**
   * How a reader looks for its value.
   *
   * @param mayBeDefault whether the value under a name may be only the default of an editor's class
   * @param skipsEmpty whether an empty text counts as no value
   * @param defaultText what it gets if there is no value
   */
  public record Lookup(boolean mayBeDefault, boolean skipsEmpty, Optional<String> defaultText) {
    /** For every field but a level property. */
    public static final Lookup PLAIN = new Lookup(false, false, Optional.empty());
  }
}
