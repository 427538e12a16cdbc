package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the description of the classes says, as docs/dev/class-description.md specifies it. */
public sealed interface Described {
  /** The class that is described. */
  ClassName className();

  /** What a property holds, or each element of it. The description has the name in lower case. */
  enum Kind {
    BOOL,
    INT,
    FLOAT,
    STRING,
    ENUM,
    COLOR,
    FILE,
    POINT,
    CLASS
  }

  /** A level type. */
  record Type(
      ClassName className,
      String name,
      List<String> supertypes,
      List<Property> properties,
      List<LinkField> links)
      implements Described {}

  /** A nested class or a point. */
  record Nested(ClassName className, List<Property> properties) implements Described {}

  /** An enum, with the present name for each former one. */
  record Constants(ClassName className, List<String> names, Map<String, String> renamed)
      implements Described {}

  /**
   * One property.
   *
   * @param names its name, and then the former ones
   * @param max the largest whole number that it takes, whose complement is the smallest
   * @param initial null, or a boolean, number or string, or a list or map of those
   */
  record Property(
      List<String> names,
      Kind kind,
      boolean isList,
      long max,
      Optional<Described> holds,
      @Nullable Object initial) {}

  /**
   * One link field.
   *
   * @param target empty if any object fits
   */
  record LinkField(
      List<String> names, Optional<ClassName> target, boolean isList, boolean optional) {}
}
