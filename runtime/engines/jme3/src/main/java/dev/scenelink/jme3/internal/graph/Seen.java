package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.Member;
import java.lang.ref.WeakReference;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The tag of a spatial's member: how the spatial stood when the graph was last compared. */
final class Seen {
  static final Object[] NO_PARTS = {};

  final Spatial spatial;

  /** What is known of its parent, or null for a root and for a spatial that has not been seen. */
  @Nullable Seen above;

  /** The number of members that have this one {@link #above} them. */
  int children;

  /** What {@link Attachments#of} gave. */
  Object[] attachments = NO_PARTS;

  /** The number of keys in its user data if all were those of records when it was last read. */
  int recordKeys;

  /** Whether it is disabled, or below a disabled spatial. */
  boolean isOff;

  /** The parent that its file gives it, once it has left that, unless that is a root. */
  @Nullable WeakReference<@Nullable Spatial> left;

  /** Whether its file has it directly below the root, and it has left that place. */
  boolean hasLeftRoot;

  private Seen(Spatial spatial) {
    this.spatial = spatial;
  }

  static Seen of(Member member) {
    if (!(member.tag() instanceof Seen)) {
      member.setTag(new Seen((Spatial) member.object()));
    }
    return (Seen) requireNonNull(member.tag());
  }

  /** Whether its user data may hold anything but records. Games remove none of those. */
  boolean hasOwnUserData() {
    Collection<String> keys = spatial.getUserDataKeys();
    if (keys.size() != recordKeys) {
      recordKeys = keys.stream().allMatch(UserDataRecords::isRecordKey) ? keys.size() : 0;
    }
    return keys.size() != recordKeys;
  }

  void setAbove(@Nullable Seen parent) {
    if (above != null) {
      above.children--;
      if (left == null && !hasLeftRoot) {
        hasLeftRoot = above.above == null && Spatials.isRoot(above.spatial);
        left = hasLeftRoot ? null : new WeakReference<>(above.spatial);
      }
    }
    above = parent;
    if (parent != null) {
      parent.children++;
    }
  }

  /** Whether it no longer shares the fate of the parent that its file gives it. */
  boolean isLoose() {
    return left != null && (above == null || left.get() != above.spatial);
  }
}
