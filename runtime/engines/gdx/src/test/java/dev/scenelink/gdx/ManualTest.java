package dev.scenelink.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Shape2D;
import com.badlogic.gdx.math.Vector2;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The calls that the manual describes or quotes. */
final class ManualTest {
  record Lamp(Vector2 place, Color color) {}

  record Wall(Shape2D shape) {}

  @TempDir File folder;
  private final FileHandleResolver files = path -> new FileHandle(folder).child(path);
  private Levels levels;

  @BeforeEach
  void drawALevel() {
    NoScreen.start();
    files
        .resolve("castle.ldtk")
        .writeString(
            """
            {"levels": [{"identifier": "Hub", "iid": "hub", "pxWid": 32, "pxHei": 32, "layerInstances": [
              {"__identifier": "Lights", "entityInstances": [{"__identifier": "Lamp", "iid": "a", "px": [16, 8],
                "fieldInstances": [{"__identifier": "glow", "__type": "Color", "__value": "#FF0000"}]}]},
              {"__identifier": "Collision", "entityInstances": [
                {"__identifier": "Wall", "iid": "b", "px": [0, 16], "width": 32, "height": 16}]},
              {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 2,
               "__gridSize": 16, "intGridCsv": [0, 1, 0, 0]}]}]}
            """,
            false);
    levels =
        new Levels(
            LevelProject.open(new GdxLevelFiles(files), "castle.ldtk"),
            new CrossSceneReferenceManager());
  }

  @Test
  void objectsAndCellsInTheGamesUnits() {
    LevelUnits units = new LevelUnits(1 / 16f);
    levels.spawnLayer("Collision", object -> new Wall(units.shape(object)));
    levels.spawn(
        "Lamp",
        object -> new Lamp(units.position(object), LevelUnits.color(object.getColor("glow"))));
    Level level = levels.load("Hub");
    List<Rectangle> solid = new ArrayList<>();

    LevelGrid walls = level.grid("Walls");
    for (int y = 0; y < walls.rows(); y++) {
      for (int x = 0; x < walls.columns(); x++) {
        if (walls.get(x, y) != 0) {
          solid.add(units.bounds(level.info(), walls.bounds(x, y)));
        }
      }
    }

    assertThat(level.all(Lamp.class)).containsExactly(new Lamp(new Vector2(1, 1.5f), Color.RED));
    assertThat(level.all(Wall.class)).containsExactly(new Wall(new Rectangle(0, 0, 2, 1)));
    assertThat(solid).containsExactly(new Rectangle(1, 1, 1, 1));
  }

  @Test
  void anLdtkLevelAsAMap() {
    AssetManager assets = new AssetManager(files, false);

    assets.setLoader(TiledMap.class, ".ldtk", new LdtkMapLoader(levels, files));
    assets.load("Hub.ldtk", TiledMap.class); // The level's name or id, and then ".ldtk".
    assets.finishLoading();
    TiledMap map = assets.get("Hub.ldtk", TiledMap.class);

    assertThat(map.getLayers().getIndex("Lights")).isEqualTo(2);
    assets.dispose();
  }
}
