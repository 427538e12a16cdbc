package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.files.ProjectAssets;
import dev.scenelink.canonicalizer.internal.objects.Assets;
import java.nio.file.Path;

/** Names the scripts, prefabs and other assets that Unity's files know only by GUID. */
public final class AssetNames {
  final Assets assets;

  private AssetNames(Assets assets) {
    this.assets = assets;
  }

  /** Knows no name, so that assets are shown by their GUIDs. */
  public static AssetNames none() {
    return new AssetNames(Assets.UNKNOWN);
  }

  /**
   * Knows the assets of the Unity project that a file is in, if it is in one. The project's {@code
   * .meta} files are read once, when the first name is needed. Any thread may use the result.
   */
  public static AssetNames around(Path file) {
    return new AssetNames(new ProjectAssets(file));
  }
}
