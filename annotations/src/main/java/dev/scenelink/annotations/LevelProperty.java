package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a field of a spawned object or part the editor's property of its name, ignoring case. That
 * happens after the constructor, and before {@link Saved} values apply. Without a value the field
 * keeps its initial one, and a value that does not fit refuses the level.
 *
 * <p>The field holds a number, a boolean, a string, an enum, a colour (a class of {@code r}, {@code
 * g}, {@code b} and {@code a}), a point (a class of {@code x}, {@code y} and perhaps {@code z}), a
 * nested class of such fields, or an array or {@code List} of one of those.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface LevelProperty {
  /** The property's name in the editor, if it is not the field's. */
  String value() default "";

  /**
   * What the field gets when the designer gives no value, as a designer would type it: {@code "3"},
   * {@code "IRON"}, {@code "#ff8800"} or {@code "1, 2"}. Editors show it as the default. The
   * compiler asks for it where it cannot tell the field's initial value.
   */
  String defaultValue() default "\0";

  /** Whether this {@code int} or {@code String} is a colour: 0xAARRGGBB, or "#aarrggbb". */
  boolean color() default false;

  /** Whether this {@code String} is a file, whose path is then as the level's own is. */
  boolean file() default false;
}
