package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;

/** Relates the names of properties to those of their getters and setters. */
final class BeanNames {
  private BeanNames() {}

  /** The property that a method would be the getter or setter of. */
  static String propertyOf(DeclaredMember method) {
    String name = method.name();
    String prefix = method.parameters().isEmpty() ? "get" : "set";
    if (!name.startsWith(prefix) || name.length() == 3 || Character.isLowerCase(name.charAt(3))) {
      return name;
    }
    // As in JavaBeans, getURL is the property URL.
    boolean acronym = name.length() > 4 && Character.isUpperCase(name.charAt(4));
    return acronym ? name.substring(3) : Character.toLowerCase(name.charAt(3)) + name.substring(4);
  }

  /** {@code getDoor} for {@code get} and {@code door}. */
  static String prefixed(String prefix, String property) {
    return prefix + Character.toUpperCase(property.charAt(0)) + property.substring(1);
  }

  /** As Lombok and Kotlin name it: {@code isOpen} for a boolean {@code open} or {@code isOpen}. */
  static String getter(String property, TypeUse type) {
    return prefixed(type.is(TypeName.BOOLEAN) ? "is" : "get", stem(property, type));
  }

  static String setter(String property, TypeUse type) {
    return prefixed("set", stem(property, type));
  }

  /** Kotlin names the setter of {@code isAt} {@code setAt}, whatever the property's type. */
  static String kotlinSetter(String property) {
    return prefixed("set", property.replaceFirst("^is(?=[^a-z])", ""));
  }

  private static String stem(String property, TypeUse type) {
    return type.is(TypeName.BOOLEAN) ? property.replaceFirst("^is(?=\\p{Lu})", "") : property;
  }
}
