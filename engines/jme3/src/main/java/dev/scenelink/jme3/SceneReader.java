package dev.scenelink.jme3;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.ModelKey;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.io.IOException;
import java.io.InputStream;

/**
 * Reads scenes past the asset cache. The cache would serve a file's old content after a save, and
 * clones that share any list or reference which a control's {@code cloneFields} overlooks.
 */
final class SceneReader {
  private static final String SEE_LOG =
      " Each control needs its class, and a constructor without parameters. The engine's log has the cause.";

  private final AssetManager assets;

  SceneReader(AssetManager assets) {
    this.assets = assets;
  }

  Node read(String asset) {
    ModelKey key = new ModelKey(asset);
    AssetInfo info = assets.locateAsset(key);
    if (info == null) {
      throw new AssetNotFoundException(asset);
    }
    Object read;
    try (InputStream in = info.openStream()) {
      read = assets.loadAssetFromStream(key, in);
    } catch (IOException | RuntimeException e) {
      throw new AssetLoadException(
          asset + " is damaged, or has an object that cannot be made." + SEE_LOG, e);
    }
    if (!(read instanceof Node)) {
      throw new AssetLoadException(
          asset
              + " holds a "
              + read.getClass().getName()
              + ". The root of a scene must be a Node.");
    }
    Node scene = (Node) read;
    scene.depthFirstTraversal(spatial -> checkControls(asset, spatial));
    if (UserDataRecords.sceneId(scene) == null) {
      UserDataRecords.setSceneId(scene, key.getName());
    }
    return scene;
  }

  /** The engine leaves null where it could not make a control, and fails in some later frame. */
  private static void checkControls(String asset, Spatial spatial) {
    for (int i = 0; i < spatial.getNumControls(); i++) {
      if (spatial.getControl(i) == null) {
        throw new AssetLoadException(
            "A control of \""
                + spatial.getName()
                + "\" in "
                + asset
                + " could not be read."
                + SEE_LOG);
      }
    }
  }
}
