package dev.scenelink.runtime.adapter;

/** Hears of objects and parts as they enter and leave play. What it throws is reported. */
public interface PlayHooks {
  /** Whether {@link #entered} does anything. If not, only an object's last exit is told. */
  boolean hearsEntries();

  /** The object is in play, with its state and its links. */
  void entered(Object object);

  /** The object has left play, or will never enter it. It is never told twice in a row. */
  void left(Object object);
}
