package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelObject.Shape;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sizes of maps, their places in a world, and the shapes and places of their objects. */
final class TiledPlacesTest {
  private final Assets assets = new Assets();

  private void draw(String attributes, String content) {
    assets.put(
        "hub.tmx",
        "<map width='10' height='20' tilewidth='64' tileheight='32' hexsidelength='16' %s>%s</map>"
            .formatted(attributes, content));
  }

  @ParameterizedTest
  @CsvSource({
    "orthogonal, y, 640, 640",
    "isometric, y, 960, 480",
    "staggered, y, 672, 336",
    "staggered, x, 352, 656",
    "hexagonal, y, 672, 488",
    "hexagonal, x, 424, 656"
  })
  void aMapInNoWorldHasTheSizeOfItsPicture(String kind, String axis, float width, float height) {
    draw("orientation='%s' staggeraxis='%s'".formatted(kind, axis), "");
    LevelInfo unread = assets.project("").find("hub");
    LevelContent read = assets.read("hub");

    assertThat(List.of(unread.width(), unread.height())).isEqualTo(List.of(width, height));
    assertThat(List.of(read.width(), read.root().level().height()))
        .isEqualTo(List.of(width, height));
  }

  @ParameterizedTest
  @CsvSource({"isometric, 96, 32, 704, 64", "oblique, 128, 64, 160, 64"})
  void aLayersOffsetIsInPixelsOfThePicture(String kind, float x, float y, float left, float top) {
    draw(
        "orientation='" + kind + "' skewx='16'",
        "<objectgroup offsetx='64'><object id='1' x='64' y='64'/></objectgroup>");
    LevelObject object = assets.read("hub").objects().get(0);

    assertThat(List.of(object.x(), object.y())).isEqualTo(List.of(x, y));
    assertThat(object.bounds()).isEqualTo(new LevelBounds(left, top, 0, 0));
  }

  @ParameterizedTest
  @CsvSource({"unspecified, 103, 80", "topleft, 103, 100", "center, 98, 90", "right, 93, 90"})
  void aTileHasItsTilesetsSizeAlignmentAndOffset(String alignment, float left, float top) {
    draw(
        "",
        """
        <tileset firstgid="1" name="props" tilewidth="10" tileheight="20" columns="2" spacing="1"
                 objectalignment="%s"><tileoffset x="3"/><image source="art/props.png"/></tileset>
        <objectgroup><object id="1" gid="2147483652" x="100" y="100"/></objectgroup>
        """
            .formatted(alignment));
    LevelObject object = assets.read("hub").objects().get(0);

    assertThat(object.shape()).isEqualTo(Shape.TILE);
    assertThat(object.bounds()).isEqualTo(new LevelBounds(left, top, 10, 20));
    assertThat(object.tile().toString()).isEqualTo("tile 3 of \"props\"");
    assertThat(object.tile().image()).isEqualTo("art/props.png");
    assertThat(object.tile().region()).isEqualTo(new LevelBounds(11, 21, 10, 20));
    assertThat(List.of(object.tile().flippedX(), object.tile().flippedY()))
        .isEqualTo(List.of(true, false));
  }

  @Test
  void objectsHaveTheirShapesColoursAndLayers() {
    draw(
        "",
        """
        <layer name="Ground"><properties><property name="depth" type="int" value="x"/></properties></layer>
        <group name="Above" visible="0" opacity="0.5"><objectgroup name="Walls" color="#102030">
          <properties><property name="glow" type="color" value="#80ff0000"/></properties>
          <object id="1" visible="0"/><object id="2"><ellipse/></object>
          <object id="3"><capsule/></object><object id="4"><point/></object>
          <object id="5" x="9" y="9"><polygon points="0,0 -4,2 6,5"/></object>
          <object id="6"><polyline points="0,0 1,1"/></object>
          <object id="7"><text color="#00ff00">Keep out</text></object>
        </objectgroup></group>
        """);
    LevelContent hub = assets.read("hub");
    LevelLayer walls = hub.layer("walls");
    List<LevelObject> objects = walls.objects();

    assertThat(objects.stream().map(LevelObject::shape).toList().toString())
        .isEqualTo("[RECTANGLE, ELLIPSE, CAPSULE, POINT, POLYGON, POLYLINE, TEXT]");
    assertThat(objects.get(4).bounds()).isEqualTo(new LevelBounds(5, 9, 10, 5));
    assertThat(List.of(objects.get(0).visible(), objects.get(1).visible(), walls.visible()))
        .isEqualTo(List.of(false, true, false));
    assertThat(List.of(objects.get(6).text(), objects.get(6).color(), objects.get(0).color()))
        .isEqualTo(List.of("Keep out", 0xff00ff00, 0xff102030));
    assertThat(objects.get(0).inLayer().getColor("glow")).isEqualTo(0x80ff0000);
    assertThat(List.of(walls.opacity(), walls.group().name())).isEqualTo(List.of(0.5f, "Above"));
    assertThat(hub.layers().stream().map(LevelLayer::name))
        .containsExactly("Ground", "Above", "Walls")
        .inOrder();
    assertThat(hub.warnings().get(0)).hasMessageThat().contains("\"depth\" should be a number");
  }

  @Test
  void anObjectIsSpawnedByItsTypeOrElseByItsNearestLayer() {
    draw(
        "",
        """
        <group name="Solid">
          <objectgroup name="Walls"><object id="1"/><object id="2" type="Gate"/></objectgroup>
          <objectgroup name="Rocks"><object id="3" type="Rock"/></objectgroup></group>
        <objectgroup name="Notes"><object id="4"/></objectgroup>
        """);
    Level hub =
        new Levels(assets.project(""), new CrossSceneReferenceManager())
            .spawn("Gate", object -> "gate " + object.id())
            .spawnLayer("walls", object -> "wall " + object.id())
            .spawnLayer("Solid", object -> "solid " + object.id())
            .spawnOthers(object -> "other " + object.id())
            .load("hub");

    assertThat(hub.all(String.class)).containsExactly("wall 1", "gate 2", "solid 3", "other 4");
  }

  @Test
  void aWorldTakesEachSizeFromTheMapAndPassesOverADeletedOne() {
    assets.map("a.tmx", "").map("b.tmx", "");
    assets.put(
        "land.world",
        """
        {"maps": [{"fileName": "a.tmx", "x": 0, "y": 0, "width": 16, "height": 16},
          {"fileName": "gone.tmx"}, {"fileName": "b.tmx", "x": 160, "y": 0}]}
        """);
    LevelProject land = assets.project("land.world");

    assertThat(land.find("a").distanceTo(150, 70)).isZero();
    assertThat(land.find("a").neighbours()).containsExactly("b.tmx");
    assertThat(land.warnings().get(0))
        .hasMessageThat()
        .startsWith("land.world:2: The map gone.tmx is missing.");
  }

  @Test
  void aWorldAndAMapFindFilesWhoseNamesAreSpeltAsOnAnotherSystem() {
    assets.map("\u00e9t\u00e9.tmx", "<object id='1' template='Door.TX'/>");
    assets.put("door.tx", "<template><object name='Oak'/></template>");
    assets.put("land.world", "{\"maps\": [{\"fileName\": \"E\u0301te\u0301.tmx\"}]}");
    LevelProject land = assets.project("land.world");

    assertThat(land.read(land.levels().get(0)).objects().get(0).name()).isEqualTo("Oak");
  }

  @Test
  void anInfiniteMapCoversItsPaintedBlocks() {
    draw(
        "infinite='1'",
        "<layer><data><chunk x='-16' y='0' width='16' height='16'>1</chunk>"
            + "<chunk x='16' y='16' width='16' height='16'>1</chunk></data></layer>");
    assets.put("land.world", "{\"maps\": [{\"fileName\": \"hub.tmx\", \"x\": 5000}]}");
    LevelInfo hub = assets.project("").find("hub");

    assertThat(List.of(hub.x(), hub.width(), hub.height())).isEqualTo(List.of(5000f, 3072f, 1024f));
    assertThat(hub.distanceTo(5000 - 1024 - 7, 0)).isEqualTo(7f);
  }

  @Test
  void aFolderOpensBesideBackupsAndOtherProgramsWorlds() {
    assets.map("hub.tmx", "").map("Backups/hub.tmx", "").put("hub.backup.world", "{\"maps");
    assets.put("robot.world", "<sdf version='1.6'/>");

    assertThat(assets.project("").levels().stream().map(LevelInfo::id)).containsExactly("hub.tmx");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(?:|)", "(?:)?", "^?", "\\\\b*", "(?:){999}", "(?:x?|y?)"})
  void aPatternThatCanBacktrackWithoutReadingIsRefused(String part) {
    assets.map("m_1_2.tmx", "");
    assets.put("a.world", "{\"patterns\": [{\"regexp\": \"" + part.repeat(40) + "(?!)(a)(b)\"}]}");

    assertThat(assets.refusal("m_1_2")).contains("too many optional parts");
  }

  @Test
  void anOrdinaryPatternMayHaveBranchesAndLookAhead() {
    assets.map("cave_-1_02.tmx", "");
    assets.put(
        "a.world",
        """
        {"patterns": [{"multiplierX": 10, "multiplierY": 10, "regexp":
          "^(?!old)(?:cave|town|field|sea)(?:-night)?_(-?\\\\d{1,4})_0*(-?[0-9]+)\\\\.(?:tmx|tmj)$"}]}
        """);
    LevelInfo cave = assets.project("a.world").levels().get(0);

    assertThat(List.of(cave.x(), cave.y())).isEqualTo(List.of(-10f, 20f));
  }
}
