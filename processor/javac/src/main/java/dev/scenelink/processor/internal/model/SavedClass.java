package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * The saved fields of a component or value class.
 *
 * @param sections one for each class of its hierarchy that has any, from the top down
 */
public record SavedClass(ClassName type, Creation creation, List<Section> sections) {
  /** How an object gets the values that were saved. */
  public enum Creation {
    /** It is created empty, and its fields are then set. */
    BY_FIELDS,
    /** Its constructor takes them all. One that was not saved is zero, false or null. */
    BY_CONSTRUCTOR,
    /** Its constructor takes them all. One that was not saved is as in a new, empty object. */
    BY_CONSTRUCTOR_WITH_DEFAULTS
  }

  /**
   * The fields that one class declares.
   *
   * @param helper the generated class that reaches them, if only their own package can
   */
  public record Section(List<SavedField> fields, Optional<ClassName> helper) {}
}
