package dev.scenelink.runtime.adapter;

import org.jspecify.annotations.Nullable;

/** A load that is under way. It belongs to the manager's thread, but any thread may cancel it. */
public interface Loading {
  /**
   * Reads the scene now unless that is done, and finishes the load as {@link LinkedScenes#load}
   * would. What fails is thrown here, and not reported.
   */
  void finish();

  /** Gives up the load, unless it is done. What it has made leaves in the next frames. */
  void cancel();

  /** Hears once how a load or an unload ends. It is called outside any batch where it can be. */
  interface Outcome {
    /** The scene is loaded, or gone. Returning false for a load unloads it again at once. */
    boolean done(LiveScene scene);

    /** Nothing was loaded. The failure is null if the load was cancelled. */
    void failed(@Nullable Throwable failure);
  }
}
