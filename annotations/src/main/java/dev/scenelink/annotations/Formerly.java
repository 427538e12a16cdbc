package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists the earlier names of an enum constant, or of a field of a {@link SceneComponent} or of a
 * value in one. A {@code .scene} file that has an earlier name loads, and is saved under the new
 * one. On a link's field it means the same as {@link CrossSceneReference#formerly}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Formerly {
  /** The names as they stood in the source. */
  String[] value();
}
