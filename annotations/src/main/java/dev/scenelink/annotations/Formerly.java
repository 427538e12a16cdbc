package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists the earlier names of an enum constant or a field. What a scene file, a level or the
 * progress has under an earlier name loads, and is saved under the new one. On a link's field it
 * means the same as {@link CrossSceneReference#formerly}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Formerly {
  /** The names as they stood in the source. */
  String[] value();
}
