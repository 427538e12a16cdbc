package dev.scenelink.jme3;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoader;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.cache.AssetCache;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.model.LevelFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The files that an asset manager finds. */
final class AssetFiles implements LevelFiles {
  private static final String SETTINGS = "scenelink-settings";

  private final AssetManager assets;

  AssetFiles(AssetManager assets) {
    this.assets = assets;
    assets.registerLoader(Finder.class, SETTINGS);
  }

  @Override
  public InputStream open(String path) throws IOException {
    AssetInfo info =
        path.endsWith(LevelSettings.FILE_NAME)
            ? settingsAt(path)
            : assets.locateAsset(new AssetKey<>(path));
    if (info == null) {
      throw new FileNotFoundException(path);
    }
    return info.openStream();
  }

  /** Most folders have no settings, and {@code locateAsset} would log a warning for each. */
  private @Nullable AssetInfo settingsAt(String path) {
    try {
      return path.startsWith("../") ? null : assets.loadAsset(new SettingsKey(path));
    } catch (AssetNotFoundException absent) {
      return null;
    }
  }

  /** Picks our loader, and leaves the game's own for {@code .properties} files alone. */
  private static final class SettingsKey extends AssetKey<AssetInfo> {
    SettingsKey(String path) {
      super(path);
    }

    @Override
    public String getExtension() {
      return SETTINGS;
    }

    @Override
    public @Nullable Class<? extends AssetCache> getCacheType() {
      return null;
    }
  }

  /** Gives what was found as it is. It is public since the engine makes it by reflection. */
  public static final class Finder implements AssetLoader {
    @Override
    public Object load(AssetInfo info) {
      return info;
    }
  }
}
