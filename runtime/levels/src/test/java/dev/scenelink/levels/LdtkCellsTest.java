package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelObject.Shape;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.List;
import org.junit.jupiter.api.Test;

/** LDtk's layers, IntGrids and the looks of its entities. */
final class LdtkCellsTest {
  private static final String HUB =
      """
      {"identifier": "Hub", "iid": "hub", "__bgColor": "#102030", "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "visible": false, "entityInstances": [
          {"__identifier": "Bat", "defUid": 1, "px": [20, 30], "width": 8, "height": 6,
           "__pivot": [0.5, 1], "__tags": ["enemy", "flying"], "__smartColor": "#FF0000",
           "__tile": {"tilesetUid": 3, "x": 10, "y": 19, "w": 16, "h": 8}},
          {"__identifier": "Light", "defUid": 2}]},
        {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 16,
         "__pxTotalOffsetX": 4, "intGridCsv": [1, 0, 2, 0, 300, 0], "autoLayerTiles": "never read"}]}
      """;

  private final Assets assets = new Assets();

  private LevelProject open(String levels) {
    return assets
        .put(
            "maps/castle.ldtk",
            """
            {"defs": {
              "entities": [{"uid": 1, "renderMode": "Tile"}, {"uid": 2, "renderMode": "Ellipse"}],
              "tilesets": [{"uid": 3, "identifier": "Beasts", "relPath": "../art/beasts.png",
                            "tileGridSize": 8, "spacing": 1, "padding": 1, "__cWid": 5}]},
             "worlds": [{"levels": [%s]}]}
            """
                .formatted(levels))
        .project("maps/castle.ldtk");
  }

  private static String refusal(LevelContent level, String layer) {
    return assertThrows(LevelException.class, () -> level.grid(layer)).getMessage();
  }

  @Test
  void anEntityHasItsShapeBoundsTileTagsAndColour() {
    LevelContent hub = open(HUB).read("Hub");
    LevelObject bat = hub.objects().get(0);

    assertThat(hub.objects().stream().map(LevelObject::shape).toList())
        .isEqualTo(List.of(Shape.TILE, Shape.ELLIPSE));
    assertThat(bat.bounds()).isEqualTo(new LevelBounds(16, 24, 8, 6));
    assertThat(List.of(bat.tile().toString(), bat.tile().image(), bat.tile().region()))
        .isEqualTo(
            List.of("tile 11 of \"Beasts\"", "art/beasts.png", new LevelBounds(10, 19, 16, 8)));
    assertThat(bat.tags()).containsExactly("enemy", "flying");
    assertThat(List.of(bat.color(), hub.root().color())).isEqualTo(List.of(0xffff0000, 0xff102030));
    assertThat(bat.inLayer().visible()).isFalse();
    assertThat(hub.layers().stream().map(LevelLayer::name).toList())
        .isEqualTo(List.of("Walls", "Things"));
  }

  @Test
  void aGridHasItsValuesAndZeroOutside() {
    LevelGrid walls = open(HUB).read("Hub").grid("walls");

    assertThat(List.of(walls.columns(), walls.rows())).isEqualTo(List.of(3, 2));
    assertThat(List.of(walls.get(2, 0), walls.get(1, 1), walls.get(-1, 1), walls.get(0, 2)))
        .isEqualTo(List.of(2, 300, 0, 0));
    assertThat(walls.bounds(1, 1)).isEqualTo(new LevelBounds(20, 16, 16, 16));
  }

  @Test
  void gridsAreReadOnlyIfAskedForAndThenOnceForTheWholeFile() {
    LevelProject project = open(HUB + "," + HUB.replace("Hub", "Inn").replace("hub", "inn"));
    Levels levels = new Levels(project, new CrossSceneReferenceManager());
    assets.opened.clear();
    Level hub = levels.load("Hub");
    assertThat(assets.opened).isEmpty();

    assertThat(hub.grid("Walls")).isSameInstanceAs(hub.grid("Walls"));
    assertThat(levels.load("Inn").grid("Walls").get(0, 0)).isEqualTo(1);
    assertThat(assets.opened).containsExactly("maps/castle.ldtk");
  }

  @Test
  void aLevelInAFileOfItsOwnHasItsGrid() {
    assets.put("maps/castle/Hub.ldtkl", HUB);
    LevelProject project =
        open(
            "{\"identifier\": \"Hub\", \"iid\": \"hub\", \"externalRelPath\": \"castle/Hub.ldtkl\"}");

    assertThat(project.read("Hub").grid("Walls").get(2, 0)).isEqualTo(2);
  }

  @Test
  void aWrongOrOversizedLayerIsRefusedByName() {
    assertThat(refusal(open(HUB).read("Hub"), "Things"))
        .endsWith("no IntGrid layer \"Things\" in level \"Hub\". Ask for one of these: Walls.");
    assertThat(refusal(open(HUB.replace("\"__cHei\": 2", "\"__cHei\": 3")).read("Hub"), "Walls"))
        .contains("\"intGridCsv\" should have 9 numbers");
    assertThat(refusal(open(HUB.replace("\"__cHei\": 2", "\"__cHei\": 2e9")).read("Hub"), "Walls"))
        .contains("The layer \"Walls\" of level \"Hub\" has more than 16777216 cells.");
    assertThat(refusal(new Assets().map("inn.tmx", "").read("inn"), "Walls"))
        .contains("This is no LDtk level");
  }
}
