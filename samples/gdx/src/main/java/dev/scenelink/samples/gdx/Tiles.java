package dev.scenelink.samples.gdx;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.Disposable;
import dev.scenelink.gdx.LdtkMapLoader;
import dev.scenelink.gdx.LevelUnits;
import dev.scenelink.levels.Level;
import java.util.ArrayList;
import java.util.List;

/** The tiles of one world's levels. They come and go with the levels, and reload with them. */
final class Tiles implements Disposable {
  private static final LevelUnits UNITS = new LevelUnits(1);

  final World world;

  private final AssetManager assets;
  private final OrthogonalTiledMapRenderer renderer;
  private final List<Level> shown = new ArrayList<>();

  Tiles(World world, Batch batch) {
    this.world = world;
    renderer = new OrthogonalTiledMapRenderer(null, batch);
    assets = new AssetManager(world.files);
    assets.setLoader(TiledMap.class, ".tmx", new TmxMapLoader(world.files));
    assets.setLoader(TiledMap.class, ".ldtk", new LdtkMapLoader(world.cave, world.files));
  }

  void draw(Play play, Matrix4 view) {
    assets.setErrorListener(
        (asset, failure) ->
            play.news = "Cannot draw " + asset.fileName + ": " + failure.getMessage());
    follow(play.levels.loaded());
    for (Level level : shown) {
      if (!assets.isLoaded(assetOf(level))) {
        continue;
      }
      Rectangle place = UNITS.place(level.info());
      renderer.setMap(assets.get(assetOf(level), TiledMap.class));
      renderer.setView(view.cpy().translate(place.x, place.y, 0), 0, 0, place.width, place.height);
      renderer.render();
    }
  }

  /** A reloaded level is a new one with the old one's asset, so that has to go first. */
  private void follow(List<Level> loaded) {
    for (Level level : shown) {
      if (!loaded.contains(level) && assets.isLoaded(assetOf(level))) {
        assets.unload(assetOf(level));
      }
    }
    shown.retainAll(loaded);
    for (Level level : loaded) {
      if (!shown.contains(level)) {
        assets.load(assetOf(level), TiledMap.class);
        shown.add(level);
      }
    }
    assets.finishLoading();
  }

  private static String assetOf(Level level) {
    String file = level.info().file();
    return file.endsWith(".tmx") ? file : level.id() + ".ldtk";
  }

  @Override
  public void dispose() {
    assets.dispose();
  }
}
