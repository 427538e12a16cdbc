package dev.scenelink.jme3.internal.file;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetManager;
import com.jme3.asset.ModelKey;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.io.FileIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The asset that a scene was read from. An asset manager does not say which file that was, so this
 * works out whether the file that is about to be replaced is that one.
 */
final class SceneOrigin {
  private final AssetManager assets;
  final ModelKey key;
  final String fileName;
  private final long readAtMillis = System.currentTimeMillis();
  final FileBaseline baseline;
  private @Nullable FileIdentity source;

  SceneOrigin(AssetManager assets, ModelKey key, FileBaseline baseline) {
    this.assets = assets;
    this.key = key;
    this.fileName = key.getName().substring(key.getName().lastIndexOf('/') + 1);
    this.baseline = baseline;
  }

  boolean isFile(Path file) throws IOException {
    if (source == null
        && Files.isRegularFile(file)
        && (isSourceOfAsset(file) || holdsAsset(file))) {
      source = FileIdentity.of(file);
      baseline.setFile(file);
    }
    return FileIdentity.of(file).equals(source);
  }

  /** A game may read the build's copy of an asset, and save over the source that a pull changed. */
  private boolean isSourceOfAsset(Path file) throws IOException {
    return file.toAbsolutePath()
            .normalize()
            .toString()
            .replace('\\', '/')
            .endsWith("/" + key.getName())
        && Files.getLastModifiedTime(file).toMillis() > readAtMillis;
  }

  private boolean holdsAsset(Path file) throws IOException {
    AssetInfo info = assets.locateAsset(key);
    return info != null && Arrays.equals(J3oReader.bytesOf(info), Files.readAllBytes(file));
  }
}
