package dev.scenelink.runtime.internal.table;

import org.jspecify.annotations.Nullable;

/** A scene that one resolver's links lead into. It counts them, so nobody has to scan them. */
public final class WantedScene {
  public final LinkTable table;
  public final SceneKey scene;
  public int links;
  public int waiting;

  /** The scene's targets, while both it and the resolver are registered. */
  public @Nullable TargetTable targets;

  WantedScene(LinkTable table, SceneKey scene) {
    this.table = table;
    this.scene = scene;
  }

  /** The scene as it is loaded, which knows its instance even if that is not the holder's. */
  public SceneKey actual() {
    return targets != null ? targets.scene : scene;
  }
}
