package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps what play does to a field of an object or part in the progress, so that the field has that
 * value again after unloading, reloading or loading a save. A value that play has not changed is
 * not stored.
 *
 * <p>The field holds a primitive, its wrapper, a string, an enum, a plain value such as a vector,
 * or an array or {@code List} of those. To remember another game object, use {@link
 * CrossSceneReference}. A private field needs a getter and a setter. The value is stored under the
 * field's name alone, and {@link Formerly} follows a rename.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Saved {}
