package dev.scenelink.gdx;

import static com.google.common.base.Throwables.getStackTraceAsString;
import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.File;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LevelLoaderTest {
  static final class Lever {
    @CrossSceneReference Door door;
  }

  record Door(String name) {}

  @TempDir File folder;
  private final FileHandleResolver files = path -> new FileHandle(folder).child(path);
  private final AssetManager assets = new AssetManager(files, false);
  private Levels levels;

  /** TmxMapLoader writes to the application's log. */
  @BeforeAll
  static void startASilentApplication() {
    NoScreen.start();
  }

  @BeforeEach
  void openTheMaps() {
    draw(
        "hub",
        "<object id='1' type='Lever'><properties><property name='door' value='caves/crypt.tmx#7'/></properties></object>");
    draw("caves/crypt", "<object id='7' type='Door' name='Gate'/>");
    levels =
        new Levels(
            LevelProject.open(new GdxLevelFiles(files), "maps"), new CrossSceneReferenceManager());
    levels.spawn("Lever", object -> new Lever()).spawn("Door", object -> new Door(object.name()));
    assets.setLoader(LevelAsset.class, new LevelLoader(levels));
    assets.setLoader(TiledMap.class, new TmxMapLoader(files));
  }

  @AfterEach
  void disposingOfTheAssetsUnloadsTheLevels() {
    assets.dispose();
    assertThat(levels.loaded()).isEmpty();
  }

  private void draw(String map, String objects) {
    files
        .resolve("maps/" + map + ".tmx")
        .writeString(
            "<map width='2' height='2' tilewidth='8' tileheight='8'><objectgroup name='Things'>"
                + objects
                + "</objectgroup></map>",
            false);
  }

  private Lever loadBoth() {
    assets.load("hub", LevelAsset.class);
    assets.load("crypt", LevelAsset.class);
    assets.finishLoading();
    return assets.get("hub", LevelAsset.class).level().all(Lever.class).get(0);
  }

  @Test
  void aLevelLoadsBesideItsTilesAndUnloadsWithItsAsset() {
    assets.load("maps/hub.tmx", TiledMap.class);
    Lever lever = loadBoth();
    assertThat(lever.door).isEqualTo(new Door("Gate"));
    assertThat(assets.get("maps/hub.tmx", TiledMap.class).getLayers().get("Things")).isNotNull();

    assets.unload("crypt");

    assertThat(lever.door).isNull();
  }

  /** It downloads each asset whose file has an extension, and repeats calls from a timer. */
  @Test
  void theWebBackendIsGivenNoFileAndMayCallLate() {
    LevelLoader loader = new LevelLoader(levels);
    LdtkMapLoader tiles = new LdtkMapLoader(levels, files);
    FileHandle file = loader.resolve("hub.tmx");

    loader.loadAsync(assets, "hub.tmx", file, null);
    loader.loadAsync(assets, "crypt", file, null);
    tiles.loadAsync(assets, "gone.ldtk", file, null);
    LevelAsset hub = loader.loadSync(assets, "hub.tmx", file, null);

    assertThat(hub.level().name()).isEqualTo("hub");
    assertThat(file.extension()).isEmpty();
    assertThat(tiles.resolve("Cellar.ldtk").extension()).isEmpty();
    hub.dispose();
  }

  @Test
  void anAssetFollowsItsLevelThroughAReload() {
    Lever lever = loadBoth();
    draw("caves/crypt", "<object id='7' type='Door' name='Iron gate'/>");

    levels.reload(assets.get("crypt", LevelAsset.class).level());

    assertThat(assets.get("crypt", LevelAsset.class).level().all(Door.class))
        .containsExactly(new Door("Iron gate"));
    assets.unload("crypt");
    assertThat(lever.door).isNull();
  }

  @Test
  void aMistypedLevelIsNamedWithTheNearestOne() {
    assets.load("cript", LevelAsset.class);

    assertThat(
            getStackTraceAsString(assertThrows(GdxRuntimeException.class, assets::finishLoading)))
        .contains("There is no level \"cript\". The nearest is \"crypt\".");
  }
}
