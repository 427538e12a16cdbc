package dev.scenelink.processor.internal.declared;

import java.util.List;

/** One use of an annotation. */
public interface DeclaredAnnotation {
  /** The canonical name of the annotation's type. */
  String name();

  /**
   * The value of an element as text, or each of its values if it is an array. An enum constant is
   * given by its simple name. An element that was left out has no value, or its default.
   *
   * @throws MissingTypeException if the value is a constant that does not exist yet
   */
  List<String> values(String element);
}
