package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.merge.Merger;
import dev.scenelink.canonicalizer.internal.merge.Merger.Winner;
import java.util.List;

/**
 * The three-way merge of a {@code .scene} file or one of Unity's text assets, object by object and
 * field by field. What neither side changed keeps its bytes. Any thread may merge.
 */
public final class SceneMerge {
  private final byte[] text;
  private final boolean clean;
  private final List<Conflict> conflicts;
  private final List<String> notes;

  private SceneMerge(byte[] text, Merger merger, Winner winner) {
    this.text = text;
    conflicts = merger.conflicts();
    notes = merger.notes().stream().map(Change::printable).toList();
    clean = conflicts.isEmpty() || winner != Winner.NOBODY;
  }

  /** Merges with {@link MergeOptions#defaults}. */
  public static SceneMerge of(byte[] base, byte[] ours, byte[] theirs) {
    return of(base, ours, theirs, MergeOptions.defaults());
  }

  /**
   * Merges two UTF-8 texts that descend from a base, which is empty if both sides added the file.
   *
   * @throws MalformedSceneException if a text is not in Unity's text format, or is larger than 512
   *     MiB. Its message says which.
   */
  public static SceneMerge of(byte[] base, byte[] ours, byte[] theirs, MergeOptions options) {
    Merger merger = new Merger(options.winner, options.markerSize, options.names.assets);
    return new SceneMerge(merger.merge(base, ours, theirs), merger, options.winner);
  }

  /**
   * Returns the merged text, in a new array. Unless it {@link #isClean}, it has conflict markers.
   */
  public byte[] text() {
    return text.clone();
  }

  /**
   * Whether nothing is left to settle. The text then has no structural fault that neither side had.
   */
  public boolean isClean() {
    return clean;
  }

  /** Returns every conflict, also if the options have settled it. */
  public List<Conflict> conflicts() {
    return conflicts;
  }

  /** Returns what was merged but is worth a look, each as one line for people. */
  public List<String> notes() {
    return notes;
  }
}
