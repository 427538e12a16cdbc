package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that has been read, from which objects are made one at a time: all of them for a load, or
 * single ones that have moved to another scene or are visited. Any thread may read one.
 */
public interface SceneSource {
  /** The objects that are no parts, in the order of the file, with parents before children. */
  List<? extends Origin> origins();

  /**
   * The positions among the {@link #origins} of the object that has this ID or alias, or has a part
   * with it; or of those that share it. It takes constant time after its first call, which may be
   * on any thread.
   */
  int[] find(LinkId id);

  /**
   * Makes one object with its parts, and adds them and their records to a scene: the file's own,
   * the one that the object has moved to, or that of a visit. It may be asked for an object again,
   * and then makes a new one. For a load, it may make the next few objects along with it.
   *
   * @return null if the game leaves the object out
   */
  @Nullable Member spawn(int position, LiveScene into);

  /** Called by a load in place of {@link #spawn}, for an object that is dead or elsewhere. */
  default void skip(int position, LiveScene into) {}

  /** The highest number that the editor has given an object. It falls if they are renumbered. */
  default int highestNumber() {
    return 0;
  }

  /** Where the file's forwarding notes say that the object with this ID has gone, or null. */
  default @Nullable LinkAddress destinationOf(LinkId id) {
    return null;
  }
}
