package dev.scenelink.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Identifies links by their class's name, as in {@code com.game.Lever#door}. Renaming or moving the
 * class then breaks its saved links, which is reported when they load.
 *
 * <p>On a class it covers all the links that the class declares, and lets {@link SceneComponent} go
 * without an id. On a field or property it makes that member a link. Use it to tell apart two links
 * of one name in a class hierarchy.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface WeakClassReference {}
