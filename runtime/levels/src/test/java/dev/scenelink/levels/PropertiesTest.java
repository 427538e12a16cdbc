package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.levels.internal.typed.LevelTypes;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.generated.LinkEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Level properties of every kind, as each editor writes them. */
@SuppressWarnings("NullAway")
final class PropertiesTest {
  private static final LevelTypes TYPES =
      new LevelTypes(
          ServiceLoader.load(LinkEntry.class).stream().map(ServiceLoader.Provider::get).toList());

  enum Metal {
    IRON,
    @Formerly("BRASS")
    GOLD
  }

  record Tint(float r, float g, float b, float a) {}

  record Cell(int x, int y) {}

  static class Vector {
    float x;
    float y;
    float z;
  }

  static class Loot {
    @LevelProperty String item = "coin";
    @LevelProperty byte count = 1;
    Thread notShown;
  }

  static class Furniture {
    @LevelProperty boolean locked;
  }

  @LevelType("Coffer")
  static class Chest extends Furniture {
    final String name;

    @LevelProperty
    @Formerly("gold")
    int coins = 10;

    @LevelProperty("max weight")
    float weight;

    @LevelProperty Long seed;
    @LevelProperty String label = "oak";
    @LevelProperty Metal metal = Metal.IRON;
    @LevelProperty Tint tint;

    @LevelProperty(color = true)
    int glow = 7;

    @LevelProperty(color = true)
    String ink;

    @LevelProperty(color = true)
    int[] stripes;

    @LevelProperty(file = true)
    String sound;

    @LevelProperty Cell exit;
    @LevelProperty final Vector wind = new Vector();
    @LevelProperty Loot loot;
    @LevelProperty final List<Metal> metals = new ArrayList<>();
    @LevelProperty Cell[] path;

    @LevelProperty(defaultValue = "3, 4")
    Cell home;

    @LevelProperty private int age;

    Chest(LevelObject object) {
      name = object.name();
    }

    int getAge() {
      return age;
    }

    void setAge(int age) {
      if (age < 0) {
        throw new IllegalArgumentException("unborn");
      }
      this.age = age;
    }
  }

  private static Chest spawn(Assets assets, String opened, String level) {
    LevelProject project = assets.project(opened);
    LevelObject object = project.read(project.require(level)).objects().get(0);
    Chest chest = (Chest) TYPES.spawnerOf(object.type()).spawn(object);
    TYPES.fill(chest, object);
    return chest;
  }

  private static Chest fromTiled(String properties) {
    String object =
        "<object id='1' type='coffer' name='Box'><properties>"
            + properties
            + "</properties></object>";
    return spawn(new Assets().map("maps/hall.tmx", object), "maps/hall.tmx", "hall");
  }

  @Test
  void withNoValueAFieldKeepsItsInitialOneOrGetsItsStatedDefault() {
    Chest chest =
        fromTiled("<property name='glow' type='color' value=''/><property name='metal' value=''/>");

    assertThat(List.of(chest.name, chest.coins, chest.label, chest.metal, chest.glow, chest.home))
        .containsExactly("Box", 10, "oak", Metal.IRON, 7, new Cell(3, 4))
        .inOrder();
    assertThat(chest.loot).isNull();
    assertThat(TYPES.spawnerOf("Chest")).isNull();
  }

  @Test
  void tiledsValuesFillTheirFields() {
    Chest chest =
        fromTiled(
            """
            <property name='LOCKED' type='bool' value='true'/>
            <property name='gold' type='int' value='25'/>
            <property name='Max Weight' value=' 2.5'/>
            <property name='seed' value='9007199254740993'/>
            <property name='label' value=''/>
            <property name='metal' propertytype='Metal' value='brass'/>
            <property name='tint' type='color' value='#00ff00ff'/>
            <property name='glow' type='color' value='#ff8800'/>
            <property name='sound' type='file' value='../sounds/creak.wav'/>
            <property name='exit' type='class' propertytype='Cell'><properties>
              <property name='y' type='int' value='2'/></properties></property>
            <property name='loot' type='class' propertytype='Loot'><properties>
              <property name='Count' type='int' value='5'/></properties></property>
            <property name='metals' propertytype='Metal' value='GOLD,IRON'/>
            """);

    assertThat(
            List.of(chest.locked, chest.coins, chest.weight, chest.seed, chest.label, chest.metal))
        .containsExactly(true, 25, 2.5f, 9007199254740993L, "", Metal.GOLD)
        .inOrder();
    assertThat(
            List.of(
                chest.tint, chest.glow, chest.sound, chest.exit, chest.loot.item, chest.loot.count))
        .containsExactly(
            new Tint(1, 0, 1, 0), 0xffff8800, "sounds/creak.wav", new Cell(0, 2), "coin", (byte) 5)
        .inOrder();
    assertThat(chest.metals).containsExactly(Metal.GOLD, Metal.IRON).inOrder();
  }

  @Test
  void ldtksValuesFillTheirFields() {
    String project =
        """
        {"jsonVersion": "1.5.3", "levels": [{"identifier": "Hall", "iid": "h", "layerInstances": [
          {"entityInstances": [{"__identifier": "Coffer", "iid": "c", "fieldInstances": [
            {"__identifier": "coins", "__type": "Int", "__value": null},
            {"__identifier": "ink", "__type": "Color", "__value": "#FF8800"},
            {"__identifier": "stripes", "__type": "Array<Color>", "__value": ["#000001"]},
            {"__identifier": "sound", "__type": "FilePath", "__value": "creak.wav"},
            {"__identifier": "metals", "__type": "Array<LocalEnum.Metal>", "__value": ["Gold", null]},
            {"__identifier": "path", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 2}]}
          ]}]}]}]}
        """;

    Chest chest = spawn(new Assets().put("art/keep.ldtk", project), "art/keep.ldtk", "Hall");

    assertThat(List.of(chest.coins, chest.ink, chest.stripes[0], chest.sound, chest.path[0]))
        .containsExactly(10, "#ffff8800", 0xff000001, "art/creak.wav", new Cell(1, 2))
        .inOrder();
    assertThat(chest.metals).containsExactly(Metal.GOLD, null).inOrder();
  }

  @Test
  void aValueUnderAFormerNameComesBeforeADefaultOfTiledsClass() {
    Assets assets =
        new Assets()
            .put(
                "game.tiled-project",
                """
                {"folders": ["."], "propertyTypes": [{"id": 1, "name": "coffer", "type": "class", "useAs": ["object"],
                  "members": [{"name": "gold", "type": "int", "value": 9}, {"name": "coins", "type": "int", "value": 11}]}]}
                """)
            .map("old.tmx", Assets.object(1, "coffer", "Box", "Gold", "50"))
            .map("both.tmx", Assets.object(1, "coffer", "Box", "gold", "50", "coins", "60"))
            .map("case.tmx", Assets.object(1, "coffer", "Box", "Coins", "70"))
            .map("neither.tmx", Assets.object(1, "coffer", "Box"));

    assertThat(spawn(assets, "old.tmx", "old").coins).isEqualTo(50);
    assertThat(spawn(assets, "both.tmx", "both").coins).isEqualTo(60);
    assertThat(spawn(assets, "case.tmx", "case").coins).isEqualTo(70);
    assertThat(spawn(assets, "neither.tmx", "neither").coins).isEqualTo(11);
  }

  @Test
  void aValueUnderAFormerNameComesBeforeADefaultOfLdtksDefinition() {
    String project =
        """
        {"jsonVersion": "1.5.3", "levels": [{"identifier": "Hall", "iid": "00000000-0000-4000-8000-000000000001", "layerInstances": [
          {"__identifier": "Things", "entityInstances": [{"__identifier": "Coffer", "iid": "00000000-0000-4000-8000-000000000002", "px": [0, 0],
           "fieldInstances": [
            {"__identifier": "coins", "__type": "Int", "__value": 11, "realEditorValues": [null]},
            {"__identifier": "gold", "__type": "Int", "__value": 50, "realEditorValues": [{"id": "V_Int", "params": [50]}]}
          ]}]}]}]}
        """;

    assertThat(spawn(new Assets().put("keep.ldtk", project), "keep.ldtk", "Hall").coins)
        .isEqualTo(50);
  }

  @Test
  void blendersValuesFillTheirFields() {
    String model =
        """
        {"asset": {"version": "2.0"}, "nodes": [{"name": "Coffer.001", "extras":
          {"locked": 1, "coins": 3.0, "tint": [1, 0.5, 0], "wind": [1, 2, 3.5], "loot": {"item": "key"}}}]}
        """;

    Chest chest = spawn(new Assets().put("hall.gltf", model), "hall.gltf", "hall");

    assertThat(List.of(chest.locked, chest.coins, chest.tint, chest.wind.z, chest.loot.item))
        .containsExactly(true, 3, new Tint(1, 0.5f, 0, 1), 3.5f, "key")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          coins      | 1.5        | wants a whole number
          coins      | 3000000000 | to 2147483647
          max weight | 1e60       | fits a float
          max weight | 2f         | wants a number
          locked     | yes        | wants true or false
          metal      | TIN        | wants one of IRON, GOLD
          tint       | red        | wants a colour
          exit       | 1, 2, 3    | wants a point of x and y
          loot       | sword      | wants a group of values
          age        | -1         | did not accept: java.lang.IllegalArgumentException: unborn
          """)
  void aValueThatDoesNotFitIsRefusedByFileLineObjectAndField(
      String name, String value, String why) {
    String message =
        assertThrows(
                LevelException.class,
                () -> fromTiled("<property name='%s' value='%s'/>".formatted(name, value)))
            .getMessage();

    assertThat(message)
        .startsWith(
            "maps/hall.tmx:2: coffer \"Box\" (id 1) in level \"hall\" has \"%s\" for \"%s\""
                .formatted(value, name));
    assertThat(message).contains(why);
  }

  @Test
  void aMemberOfANestedClassIsNamedByItsPath() {
    String loot =
        "<property name='loot' type='class'><properties><property name='count' type='int' value='200'/></properties></property>";

    assertThat(assertThrows(LevelException.class, () -> fromTiled(loot)))
        .hasMessageThat()
        .containsMatch("\"loot.count\", where .*Loot wants a whole number from -128 to 127");
  }
}
