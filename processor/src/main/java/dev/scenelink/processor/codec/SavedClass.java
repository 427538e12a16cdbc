package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/**
 * The saved fields of a component or value class.
 *
 * @param sections one for each class of its hierarchy that has any, from the top down
 */
record SavedClass(ClassName type, boolean isRecord, List<Section> sections) {
  /**
   * The fields that one class declares.
   *
   * @param helper the generated class that reaches them, if only their own package can
   */
  record Section(List<SavedField> fields, Optional<ClassName> helper) {}
}
