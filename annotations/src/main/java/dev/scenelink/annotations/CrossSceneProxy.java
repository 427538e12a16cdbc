package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts a {@code CrossSceneReferenceProxy} to work, with no further registration. The class needs a
 * constructor without parameters.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface CrossSceneProxy {
  /**
   * The stable id under which the proxy's links are saved: letters, digits, {@code .}, {@code _}
   * and {@code -}.
   */
  String value();
}
