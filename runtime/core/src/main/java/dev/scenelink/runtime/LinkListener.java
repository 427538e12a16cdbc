package dev.scenelink.runtime;

/**
 * Hears of links being made and cleared, once the whole batch is done. It may load and unload
 * scenes, which takes effect after all listeners have heard of the batch.
 *
 * <p>A holder that implements this interface hears of its own links without subscribing.
 */
public interface LinkListener {
  /** A field was given its target. */
  default void linked(LinkEvent event) {}

  /** A field lost its target: either end unloaded or was destroyed, or the link was ended. */
  default void unlinked(LinkEvent event) {}
}
