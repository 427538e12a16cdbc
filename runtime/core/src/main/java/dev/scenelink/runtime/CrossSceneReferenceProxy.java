package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Links the members of a class that cannot be annotated. Mark the implementation with {@link
 * dev.scenelink.annotations.CrossSceneProxy}. One proxy serves every holder, so it keeps no state.
 *
 * <p>Game code names one of a proxy's links as {@code "<proxy id>:<route>"}.
 *
 * @param <H> the third party's type; its subtypes are covered too
 * @param <C> the context through which one holder is read and changed, often the holder itself
 * @param <T> a target: one slot of the context that holds a reference
 * @param <V> the type of the objects referred to
 */
public interface CrossSceneReferenceProxy<H, C, T, V> {
  /** Opens a holder for reading and changing. */
  C acquire(H holder);

  /** Called once for each {@link #acquire}, even if something threw, before listeners run. */
  default void release(C context) {}

  /** Lists the slots that can hold a reference, empty ones too, in a repeatable order. */
  Iterable<T> targets(C context);

  /** The name under which a slot's link is saved: unique in its holder, and stable for ever. */
  String route(C context, T target);

  /** The object that a slot refers to. */
  @Nullable V passthrough(C context, T target);

  /** Makes a slot refer to {@code value}, or clears it. */
  void set(C context, T target, @Nullable V value);
}
