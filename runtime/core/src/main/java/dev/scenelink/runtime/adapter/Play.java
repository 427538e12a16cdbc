package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.SceneInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes that the runtime makes itself, and has the engine follow. */
public interface Play {
  /** Destroys an object or a part. */
  void destroy(Member member);

  /** Moves an object, or the whole of a part, to a loaded scene. */
  void move(Member member, LiveScene to);

  /** Disables or enables an object or a part. */
  void setEnabled(Member member, boolean enabled);

  /** Makes the one object of a source in a loaded scene. It returns null if it is left out. */
  @Nullable Member spawn(SceneSource source, LiveScene into);

  /** The name of the scene that the target of an address is in now, as far as play has moved it. */
  String sceneOf(LinkAddress address);

  /** Makes changes as one batch, at once even if a listener is running. */
  void now(Runnable changes);

  /** Forgets what play has done in the scene with this name, which is not loaded. */
  void forget(String scene);

  /**
   * Swaps a scene in for a loaded one as {@link LinkedScenes#reload} does, without its progress.
   */
  void restart(LiveScene old, LiveScene fresh);

  /** Forgets the files that were read for visits and moves, since they have changed. */
  void forgetFiles();

  /** Has the progress know a named instance. */
  void addInstance(SceneInstance instance);

  /** The named instance that the progress knows, or null. */
  @Nullable SceneInstance instance(String name);

  /** Forgets a named instance, whose scenes are not loaded, and what play has done in them. */
  void forgetInstance(SceneInstance instance);

  /**
   * The ids of the scenes that a progress which has been loaded speaks of, and that no finder
   * {@linkplain SceneFinder#describe describes}. Each is given once.
   */
  List<String> takeUnknownScenes();
}
