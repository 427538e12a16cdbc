package dev.scenelink.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelContent;
import org.jspecify.annotations.Nullable;

/**
 * Lets an {@link AssetManager} load levels. It reads one in the background, and spawns and links it
 * in one {@code update}.
 *
 * <p>An asset has the id or the name of its level. No two assets can share a name, so beside the
 * {@code TiledMap} {@code hall.tmx}, call its level {@code hall}.
 */
public final class LevelLoader
    extends AsynchronousAssetLoader<LevelAsset, AssetLoaderParameters<LevelAsset>> {
  private final Levels levels;
  private @Nullable LevelContent read;
  private String readName = "";

  /** A loader of these levels, which know where their files are. */
  public LevelLoader(Levels levels) {
    super(LevelLoader::noFile);
    this.levels = requireNonNull(levels, "levels");
  }

  /** An asset's name is a level's, and the web backend would try to download a file of it. */
  static FileHandle noFile(String name) {
    return new FileHandle("");
  }

  @Override
  @SuppressWarnings("rawtypes") // libGDX declares it so.
  public @Nullable Array<AssetDescriptor> getDependencies(
      String name, FileHandle file, @Nullable AssetLoaderParameters<LevelAsset> parameters) {
    return null;
  }

  @Override
  public void loadAsync(
      AssetManager assets,
      String name,
      FileHandle file,
      @Nullable AssetLoaderParameters<LevelAsset> parameters) {
    read = levels.project().read(name);
    readName = name;
  }

  @Override
  public LevelAsset loadSync(
      AssetManager assets,
      String name,
      FileHandle file,
      @Nullable AssetLoaderParameters<LevelAsset> parameters) {
    // The web backend may have called loadAsync again for an earlier asset.
    LevelContent content =
        read != null && name.equals(readName) ? read : levels.project().read(name);
    read = null;
    return new LevelAsset(levels, levels.load(content));
  }
}
