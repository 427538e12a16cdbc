package dev.scenelink.canonicalizer;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.merge.Merger.Winner;

/** How a {@link SceneMerge} deals with conflicts. Each method returns a changed copy. */
public final class MergeOptions {
  private static final int MOST_MARKER_SIZE = 1000;

  final Winner winner;
  final int markerSize;
  final AssetNames names;

  private MergeOptions(Winner winner, int markerSize, AssetNames names) {
    this.winner = winner;
    this.markerSize = markerSize;
    this.names = names;
  }

  /** Conflicts are left between markers of seven characters. */
  public static MergeOptions defaults() {
    return new MergeOptions(Winner.NOBODY, 7, AssetNames.none());
  }

  /** Settles every conflict for our side, and keeps all else from both. */
  public MergeOptions preferringOurs() {
    return new MergeOptions(Winner.OURS, markerSize, names);
  }

  /** Settles every conflict for their side, and keeps all else from both. */
  public MergeOptions preferringTheirs() {
    return new MergeOptions(Winner.THEIRS, markerSize, names);
  }

  /** Sets the length of a conflict marker, from 1 to 1,000. */
  public MergeOptions withMarkerSize(int size) {
    if (size < 1 || size > MOST_MARKER_SIZE) {
      throw new IllegalArgumentException(
          "the marker size is " + size + "; choose one from 1 to 1000");
    }
    return new MergeOptions(winner, size, names);
  }

  /** Sets what the explanations call scripts, prefabs and other assets. */
  public MergeOptions withAssetNames(AssetNames names) {
    return new MergeOptions(winner, markerSize, requireNonNull(names));
  }
}
