package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.diff.ObjectChanges;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.List;

/**
 * Says what differs between two versions of a {@code .scene} file or one of Unity's text assets.
 * The order of documents, line wrapping and file IDs are no difference, except for the IDs of a
 * prefab. Any thread may compare.
 */
public final class SceneDiff {
  private SceneDiff() {}

  /** Compares with no names for scripts and prefabs, which are then shown by their GUIDs. */
  public static List<Change> between(byte[] old, byte[] now) {
    return between(old, now, AssetNames.none());
  }

  /**
   * Returns the changes from one UTF-8 text to another, in the order of the hierarchy. An empty
   * text stands for a file that is not there.
   *
   * @throws MalformedSceneException if a text is not in Unity's text format, or is larger than 512
   *     MiB. Its message says which.
   */
  public static List<Change> between(byte[] old, byte[] now, AssetNames names) {
    return ObjectChanges.between(
        Snapshot.of("the old version", old), Snapshot.of("the new version", now), names.assets);
  }
}
