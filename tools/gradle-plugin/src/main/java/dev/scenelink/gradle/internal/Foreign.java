package dev.scenelink.gradle.internal;

import java.util.Objects;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerHelper;

/** Reaches the objects of other plugins, whose classes this plugin's class loader may not see. */
final class Foreign {
  private Foreign() {}

  /** Whether an object's class, or one that it extends, has a name. */
  static boolean isA(Object object, String className) {
    return Stream.<Class<?>>iterate(object.getClass(), Objects::nonNull, Class::getSuperclass)
        .anyMatch(type -> type.getName().equals(className));
  }

  /** Calls a method as a build script would. */
  static Object call(Object object, String method, Object... arguments) {
    return InvokerHelper.invokeMethod(object, method, arguments);
  }
}
