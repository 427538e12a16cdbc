package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one generated class reads and writes.
 *
 * @param values the value classes that {@code main} holds, at any depth
 */
public record CodecFile(ClassName name, SavedClass main, List<SavedClass> values) {
  /** The sections of all its classes. */
  public Stream<SavedClass.Section> sections() {
    return Stream.concat(Stream.of(main), values.stream()).flatMap(c -> c.sections().stream());
  }

  /** Every enum that one of its fields holds, in arrays and lists too. */
  public Stream<SavedType.EnumOf> enums() {
    return sections()
        .flatMap(section -> section.fields().stream())
        .map(field -> field.type().innermost())
        .filter(SavedType.EnumOf.class::isInstance)
        .map(SavedType.EnumOf.class::cast);
  }
}
