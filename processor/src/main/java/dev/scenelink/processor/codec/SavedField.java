package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * One saved field or property.
 *
 * @param keys the name that it is saved under, then any former names
 * @param hiddenIn the class that declares it, if a subclass has a field of the same name
 */
record SavedField(
    String name,
    List<String> keys,
    SavedType type,
    Optional<ClassName> hiddenIn,
    Optional<String> getter,
    Optional<String> setter,
    Storing storing) {

  /** How a value that has been read gets into its object. */
  enum Storing {
    /** Through the setter if there is one, and otherwise by assignment. */
    SET,
    /** Into the array, list or value that a final field holds. */
    FILL,
    /** As an argument of a record's constructor. */
    CONSTRUCT
  }
}
