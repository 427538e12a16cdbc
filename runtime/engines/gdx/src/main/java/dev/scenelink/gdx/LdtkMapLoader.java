package dev.scenelink.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.Array;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Painting;
import dev.scenelink.levels.internal.content.Painting.Background;
import dev.scenelink.levels.internal.content.Painting.Sheet;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets an {@link AssetManager} load an LDtk level as a {@link TiledMap}, for libGDX's orthogonal
 * renderers. The asset's name is the level's name or id with {@code .ldtk} after it, and the
 * manager owns its textures.
 *
 * <p>Each of the level's layers becomes a {@link MapGroupLayer} of its name, from the bottom up,
 * with as many tile layers as its stacked tiles need. A background image is a layer beneath them.
 */
public final class LdtkMapLoader
    extends AsynchronousAssetLoader<TiledMap, AssetLoaderParameters<TiledMap>> {
  private final Levels levels;
  private @Nullable Reading reading;
  private String readingName = "";
  private final FileHandleResolver files;

  /** The {@code files} are those that the levels were opened with. */
  public LdtkMapLoader(Levels levels, FileHandleResolver files) {
    super(LevelLoader::noFile);
    this.files = files;
    this.levels = requireNonNull(levels, "levels");
  }

  @Override
  @SuppressWarnings("rawtypes") // libGDX declares it so.
  public Array<AssetDescriptor> getDependencies(
      String name, FileHandle file, @Nullable AssetLoaderParameters<TiledMap> parameters) {
    Reading started =
        new Reading((Content) levels.project().read(name.replaceFirst("\\.ldtk$", "")));
    reading = started;
    readingName = name;
    Array<AssetDescriptor> textures = new Array<>();
    started.textures.values().forEach(textures::add);
    return textures;
  }

  @Override
  public void loadAsync(
      AssetManager assets,
      String name,
      FileHandle file,
      @Nullable AssetLoaderParameters<TiledMap> parameters) {
    // The web backend calls this again, even once the asset is loaded.
    if (reading != null && name.equals(readingName)) {
      reading.build(assets);
    }
  }

  @Override
  public TiledMap loadSync(
      AssetManager assets,
      String name,
      FileHandle file,
      @Nullable AssetLoaderParameters<TiledMap> parameters) {
    Reading done = requireNonNull(reading);
    reading = null;
    Background background = done.painting.background;
    if (background != null && background.repeats) {
      done.texture(assets, background.image).setWrap(TextureWrap.Repeat, TextureWrap.Repeat);
    }
    return done.map;
  }

  /** One level on its way to being a map. */
  private final class Reading {
    final LevelInfo level;
    final Painting painting;
    final Map<String, AssetDescriptor<Texture>> textures = new LinkedHashMap<>();
    TiledMap map = new TiledMap();

    Reading(Content content) {
      level = content.info();
      painting = content.cells().painting();
      if (painting.background != null) {
        need(painting.background.image);
      }
      for (Sheet sheet : painting.sheets) {
        if (!sheet.image.isEmpty()) {
          need(sheet.image);
        }
      }
    }

    /** LDtk reads Aseprite's files and libGDX does not, so an export beside one stands for it. */
    private void need(String image) {
      boolean isAseprite = FilePaths.extension(image).matches("ase|aseprite");
      String path = isAseprite ? FilePaths.withoutExtension(image) + ".png" : image;
      FileHandle file = files.resolve(path);
      if (!file.exists()) {
        throw new LevelException(
            level.file(),
            0,
            "The image "
                + path
                + " of level \""
                + level.name()
                + "\" is missing. "
                + (isAseprite
                    ? "Export it from " + FilePaths.name(image) + ", which libGDX cannot read."
                    : "Put it among the game's assets, and choose it there in LDtk."));
      }
      textures.put(image, new AssetDescriptor<>(file, Texture.class));
    }

    Texture texture(AssetManager assets, String image) {
      return assets.get(requireNonNull(textures.get(image)));
    }

    /** It is one large tile, since versions of libGDX make an image layer in different ways. */
    private TiledMapTileLayer layerOf(Background background, Texture texture) {
      TextureRegion region = new Stretched(texture, background);
      StaticTiledMapTile tile = new StaticTiledMapTile(region);
      tile.setOffsetX(background.place.x());
      tile.setOffsetY(painting.height - background.place.y() - region.getRegionHeight());
      TiledMapTileLayer layer = new TiledMapTileLayer(1, 1, painting.width, painting.height);
      layer.setName("background image"); // No layer of LDtk's has a space in its name.
      layer.setCell(0, 0, new TiledMapTileLayer.Cell().setTile(tile));
      return layer;
    }

    void build(AssetManager assets) {
      map = new TiledMap();
      Background background = painting.background;
      if (background != null) {
        map.getLayers().add(layerOf(background, texture(assets, background.image)));
      }
      TileStacks stacks = new TileStacks(level, painting);
      for (Sheet sheet : painting.sheets) {
        MapGroupLayer group = new MapGroupLayer();
        group.setName(sheet.name);
        group.setVisible(sheet.visible);
        if (!sheet.image.isEmpty()) {
          stacks.fill(group, sheet, texture(assets, sheet.image));
        }
        map.getLayers().add(group);
      }
      if (!painting.sheets.isEmpty()) {
        describeGrid(painting.sheets.get(0), map.getProperties());
      }
    }
  }

  /** Games ask a map for its size by the names that {@code TmxMapLoader} gives. */
  private static void describeGrid(Sheet lowest, MapProperties properties) {
    properties.put("orientation", "orthogonal");
    properties.put("width", lowest.columns);
    properties.put("height", lowest.rows);
    properties.put("tilewidth", lowest.cellSize);
    properties.put("tileheight", lowest.cellSize);
  }

  /** A tile has no scale, and is drawn as large as its region says that it is. */
  private static final class Stretched extends TextureRegion {
    private final LevelBounds place;

    Stretched(Texture texture, Background background) {
      super(
          texture,
          background.part.x() / texture.getWidth(),
          background.part.y() / texture.getHeight(),
          (background.part.x() + background.part.width()) / texture.getWidth(),
          (background.part.y() + background.part.height()) / texture.getHeight());
      place = background.place;
    }

    @Override
    public int getRegionWidth() {
      return Math.round(place.width());
    }

    @Override
    public int getRegionHeight() {
      return Math.round(place.height());
    }
  }
}
