package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a field or property a link: it holds its target while the target's scene is loaded, and is
 * empty otherwise.
 *
 * <p>The type is a class or interface, an array or {@code List} of one, or an {@code int} entity
 * handle that starts as -1. A private field needs a getter and a setter. For a property with no
 * field, annotate its getter or its setter.
 *
 * <p>The type may also be a {@code Link}, or a {@code List} of them, which reaches its target while
 * that is away. Such a field may be final.
 *
 * <p>The link is saved under the field's name alone. Renaming, moving or obfuscating its class does
 * not break it, though an engine's own format may store the class's name.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface CrossSceneReference {
  /** Earlier names of this field. Links saved under them load, and are saved under the new one. */
  String[] formerly() default {};

  /**
   * Whether losing the target is part of play, as it is for a missile's prey. The link then ends
   * without a problem being reported, and a target that is dead or in no scene never blocks a save.
   */
  boolean optional() default false;
}
