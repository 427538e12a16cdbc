package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes this class the one that a level spawns for the objects of a type, unless the game has given
 * that type a spawner. It needs a constructor that takes a {@code LevelObject}, or else one that
 * takes nothing. In an engine, a component or control gets an entity or node of its own.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface LevelType {
  /** The type in the editor, if it is not the class's simple name. Case is ignored. */
  String value() default "";
}
