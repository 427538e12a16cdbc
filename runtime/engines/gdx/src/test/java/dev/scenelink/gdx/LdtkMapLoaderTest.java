package dev.scenelink.gdx;

import static com.google.common.base.Throwables.getRootCause;
import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.SynchronousAssetLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.NumberUtils;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LdtkMapLoaderTest {
  /** Neither is a whole number of cells. */
  private static final int WIDTH = 18;

  private static final int HEIGHT = 14;

  @TempDir File folder;
  private final FileHandleResolver files = path -> new FileHandle(folder).child(path);
  private final AssetManager assets = new AssetManager(files, false);

  @BeforeEach
  void startWithNoScreen() {
    NoScreen.start();
    files.resolve("art/tiles.png").writeString("", false);
    assets.setLoader(
        Texture.class,
        new SynchronousAssetLoader<Texture, AssetLoaderParameters<Texture>>(files) {
          @Override
          public Texture load(
              AssetManager manager,
              String name,
              FileHandle file,
              AssetLoaderParameters<Texture> no) {
            return NoScreen.texture();
          }

          @Override
          @SuppressWarnings("rawtypes")
          public Array<AssetDescriptor> getDependencies(
              String name, FileHandle file, AssetLoaderParameters<Texture> no) {
            return null;
          }
        });
  }

  @AfterEach
  void stop() {
    assets.dispose();
  }

  private TiledMap load(int tileSize, String level) {
    files
        .resolve("maps/castle.ldtk")
        .writeString(
            """
            {"defs": {"tilesets": [{"uid": 1, "tileGridSize": %d}]},
             "levels": [{"identifier": "Hub", "iid": "hub", "pxWid": %d, "pxHei": %d, %s}]}
            """
                .formatted(tileSize, WIDTH, HEIGHT, level),
            false);
    Levels levels =
        new Levels(
            LevelProject.open(new GdxLevelFiles(files), "maps/castle.ldtk"),
            new CrossSceneReferenceManager());
    assets.clear();
    assets.setLoader(TiledMap.class, ".ldtk", new LdtkMapLoader(levels, files));
    assets.load("Hub.ldtk", TiledMap.class);
    assets.finishLoading();
    return assets.get("Hub.ldtk", TiledMap.class);
  }

  /** A layer of 5 by 4 cells of 4 pixels. */
  private static String layer(String name, String members) {
    return """
    {"__identifier": "%s", "__cWid": 5, "__cHei": 4, "__gridSize": 4, "__tilesetDefUid": 1,
     "__tilesetRelPath": "../art/tiles.png", %s}
    """
        .formatted(name, members);
  }

  private String refusal(String layer) {
    return getRootCause(
            assertThrows(
                GdxRuntimeException.class, () -> load(4, "\"layerInstances\": [" + layer + "]")))
        .getMessage();
  }

  @Test
  void libGdxsRendererPaintsEachPixelAsTheTilesSay() {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed * 7919L);
      int tileSize = List.of(4, 4, 6, 3).get(seed % 4);
      Canvas expected = new Canvas();
      List<String> layers = new ArrayList<>();
      for (String kind : List.of("autoLayerTiles", "gridTiles")) {
        layers.add(0, randomLayer(random, kind, tileSize, expected));
      }
      TiledMap map = load(tileSize, "\"layerInstances\": " + layers);

      assertWithMessage("seed %s", seed).that(expected.pixels).isNotEmpty();
      assertWithMessage("seed %s", seed).that(rendered(map).pixels).isEqualTo(expected.pixels);
    }
  }

  private static String randomLayer(Random random, String kind, int size, Canvas canvas) {
    int offsetX = random.nextInt(7) - 3;
    int offsetY = random.nextInt(7) - 3;
    double opacity = random.nextBoolean() ? 1 : 0.6;
    StringJoiner tiles = new StringJoiner(",");
    for (int i = 0; i < 25; i++) {
      int step = random.nextBoolean() ? 4 : 1;
      int x = (random.nextInt(24) - 4) / step * step;
      int y = (random.nextInt(20) - 4) / step * step;
      int source = random.nextInt(8) * size;
      int flips = random.nextInt(4);
      double alpha = random.nextInt(4) == 0 ? 0.5 : 1;
      tiles.add(
          "{\"px\": [%d, %d], \"src\": [%d, 8], \"f\": %d, \"a\": %s}"
              .formatted(x, y, source, flips, alpha));
      for (int u = 0; u < size; u++) {
        for (int v = 0; v < size; v++) {
          int across = x + ((flips & 1) == 0 ? u : 3 - u);
          int down = y + ((flips & 2) == 0 ? v : 3 - v);
          boolean inLayer = across >= 0 && across < 20 && down >= 0 && down < 16;
          int levelX = across + offsetX;
          int levelY = down + offsetY;
          if (inLayer && levelX >= 0 && levelX < WIDTH && levelY >= 0 && levelY < HEIGHT) {
            canvas.paint(levelX, levelY, source + u, 8 + v, alpha * opacity);
          }
        }
      }
    }
    return layer(
        kind,
        "\"__pxTotalOffsetX\": %d, \"__pxTotalOffsetY\": %d, \"__opacity\": %s, \"%s\": [%s]"
            .formatted(offsetX, offsetY, opacity, kind, tiles));
  }

  private static Canvas rendered(TiledMap map) {
    Canvas canvas = new Canvas();
    Batch batch =
        NoScreen.standIn(
            Batch.class,
            Map.of("getColor", any -> Color.WHITE, "draw", it -> canvas.paint((float[]) it[1])));
    OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, batch);
    renderer.setView(new Matrix4(), 0, 0, WIDTH, HEIGHT);
    renderer.render();
    return canvas;
  }

  /** For each pixel, the pixels of the image that were painted on it, in order. */
  private static final class Canvas {
    final Map<String, String> pixels = new TreeMap<>();

    void paint(int x, int y, int imageX, int imageY, double alpha) {
      String stroke = "(" + imageX + "," + imageY + " at " + Math.round(alpha * 10) + ")";
      pixels.merge(x + "," + y, stroke, String::concat);
    }

    Canvas paint(float[] quad) {
      double alpha = (NumberUtils.floatToRawIntBits(quad[Batch.C1]) >>> 24) / 255.0;
      for (float x = quad[Batch.X1] + 0.5f; x < quad[Batch.X3]; x++) {
        for (float y = quad[Batch.Y1] + 0.5f; y < quad[Batch.Y3]; y++) {
          int imageX = texel(x, quad[Batch.X1], quad[Batch.X3], quad[Batch.U1], quad[Batch.U3]);
          int imageY = texel(y, quad[Batch.Y1], quad[Batch.Y3], quad[Batch.V1], quad[Batch.V3]);
          paint((int) Math.floor(x), (int) Math.floor(HEIGHT - y), imageX, imageY, alpha);
        }
      }
      return this;
    }

    private static int texel(float at, float from, float to, float first, float last) {
      return (int) ((first + (at - from) / (to - from) * (last - first)) * NoScreen.TEXTURE_SIZE);
    }
  }

  @Test
  void layersKeepTheirNamesAndOrderAboveAScaledBackground() {
    TiledMap map =
        load(
            4,
            """
            "bgRelPath": "../art/tiles.png",
            "__bgPos": {"topLeftPx": [1, 2], "scale": [2, 2], "cropRect": [8, 0, 4, 5]},
            "layerInstances": [%s, %s]
            """
                .formatted(
                    layer("Things", "\"visible\": false"),
                    layer("Walls", "\"gridTiles\": [{\"px\": [4, 4]}, {\"px\": [4, 4]}]")));

    assertThat(map.getLayers().get(0).getName()).isEqualTo("background image");
    assertThat(((MapGroupLayer) map.getLayers().get("Walls")).getLayers().size()).isEqualTo(2);
    assertThat(map.getLayers().getIndex("Things")).isEqualTo(2);
    assertThat(map.getLayers().get("Things").isVisible()).isFalse();
    assertThat(map.getProperties().get("width")).isEqualTo(5);
    assertThat(rendered(map).pixels).containsAtLeast("1,2", "(8,0 at 10)", "8,11", "(11,4 at 10)");

    assertThat(assets.getLoadedAssets()).isEqualTo(2);
    assets.unload("Hub.ldtk");
    assertThat(assets.getLoadedAssets()).isEqualTo(0);
  }

  @Test
  void anAsepriteFileNeedsItsExportBesideIt() {
    String walls = layer("Walls", "\"gridTiles\": [{}]");
    TiledMap map = load(4, "\"layerInstances\": [" + walls.replace(".png", ".aseprite") + "]");

    assertThat(rendered(map).pixels).hasSize(16);
    assertThat(refusal(walls.replace("tiles.png", "moss.aseprite")))
        .endsWith(
            "The image art/moss.png of level \"Hub\" is missing. Export it from moss.aseprite,"
                + " which libGDX cannot read.");
  }

  @Test
  void anOversizedLayerIsRefused() {
    String walls = layer("Walls", "\"gridTiles\": [{}]");

    assertThat(refusal(walls.replace("\"__cWid\": 5", "\"__cWid\": 1e9")))
        .contains("The layer \"Walls\" of level \"Hub\" has more than 16777216 cells.");
    assertThat(refusal(walls.replace("[{}]", Collections.nCopies(1001, "{}").toString())))
        .contains("past 1000 tiles in one cell");
  }
}
