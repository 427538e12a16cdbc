package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets the built-in scene format save this class. It needs a constructor without parameters, and no
 * base class. Its fields are saved unless they are static or transient.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SceneComponent {
  /**
   * The stable id by which scene files name this class. With {@link WeakClassReference} it may be
   * left out, and is then the class's name.
   */
  String value() default "";
}
