package dev.scenelink.samples.timeline;

import dev.scenelink.scenes.GameObject;
import org.jspecify.annotations.Nullable;

/** What one track moves, for one player. */
public final class Binding {
  public String track = "";
  public @Nullable GameObject subject;
}
