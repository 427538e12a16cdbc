package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Described.object;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SyncTest {
  private static final String TILED =
      """
      {
        "folders": ["."], "note": "caf\\u00e9 é", "scale": 1.50,
        "propertyTypes": [
          {"id": 7, "name": "Door", "type": "class", "color": "#ff123456", "useAs": ["object"],
           "members": [{"name": "creak", "type": "float", "value": 1e0}]}
        ]
      }
      """;
  private static final String LDTK =
      """
      {
      \t"jsonVersion": "1.5.3", "nextUid": 10, "defaultGridSize": 8,
      \t"defs": { "layers": [], "entities": [
      \t\t{"identifier": "DOOR", "uid": 12, "tags": ["mine"], "fieldDefs": [
      \t\t\t{"identifier": "Locked", "uid": 3, "type": "F_Int"}]}
      \t], "enums": [] },
      \t"levels": []
      }
      """;

  @TempDir Path maps;
  @TempDir Path classes;

  @BeforeEach
  void compile() throws IOException {
    Described.in(classes);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(maps.resolve(name), text);
  }

  private Sync compare() throws IOException {
    return Sync.of(List.of(maps), List.of(classes));
  }

  private List<String> causes() throws IOException {
    CheckOptions options = CheckOptions.defaults().withClasses(List.of(classes));
    return Check.of(List.of(maps), options).problems().stream().map(Problem::cause).toList();
  }

  private LevelObject firstObject() {
    LevelProject project =
        LevelProject.open(
            LevelFiles.disk(), maps.toString().replace('\\', '/'), LevelSettings.none());
    return project.read(project.levels().get(0)).objects().get(0);
  }

  private static JsonValue named(JsonValue array, String name) {
    for (JsonValue each = array.child; each != null; each = each.next) {
      if (name.equals(each.getString("identifier", each.getString("name", "")))) {
        return each;
      }
    }
    throw new AssertionError(name + " is not in " + array);
  }

  private static void assertOnlyAddedTo(String before, String after) {
    int at = 0;
    for (int i = 0; i < before.length(); i++) {
      at = after.indexOf(before.charAt(i), at) + 1;
      assertThat(at).isGreaterThan(0);
    }
  }

  @Test
  void aFolderWithNoProjectGetsOneWhoseDefaultsAreTheClasses() throws IOException {
    write("hall.tmx", Editors.tmx(object(1, "Chest", "Box")));

    compare().write();

    LevelObject chest = firstObject();
    assertThat(chest.getInt("coins")).isEqualTo(10);
    assertThat(chest.getString("label")).isEqualTo("Old \"oak\"");
    assertThat(chest.getString("metal")).isEqualTo("IRON");
    assertThat(chest.getString("lining")).isEmpty();
    assertThat(chest.getString("tags")).isEqualTo("wood, old");
    assertThat(chest.getGroup("exit").getInt("y")).isEqualTo(2);
    assertThat(chest.getGroup("loot").getString("item")).isEqualTo("coin");
    assertThat(causes()).isEmpty();
  }

  @Test
  void libGdxLoadsMapsWithTheProject() throws IOException {
    Path map = write("hall.tmx", Editors.tmx(object(1, "Chest", "Box")));
    compare().write();
    var parameters = new BaseTiledMapLoader.Parameters();
    parameters.projectFilePath = maps.resolve("game.tiled-project").toString();

    MapProperties chest =
        new TmxMapLoader(FileHandle::new)
            .load(map.toString(), parameters)
            .getLayers()
            .get(0)
            .getObjects()
            .get(0)
            .getProperties();

    assertThat(chest.get("coins")).isEqualTo(10);
    assertThat(chest.get("exit", MapProperties.class).get("y")).isEqualTo(2);
    assertThat(chest.get("loot", MapProperties.class).get("item")).isEqualTo("coin");
  }

  @Test
  void theDesignersBytesStayAndASecondRunChangesNothing() throws IOException {
    for (String before :
        List.of(TILED, "\uFEFF" + TILED.replace("\n", "\r\n"), TILED.replace("\n", ""), "{}")) {
      Path project = write("a.tiled-project", before);
      assertThat(causes()).containsExactly("stale_definitions");

      compare().write();

      String after = Files.readString(project);
      assertOnlyAddedTo(before, after);
      assertThat(after.replace("\r\n", "").contains("\n")).isEqualTo(before.equals(TILED));
      assertThat(compare().isInStep()).isTrue();
      assertThat(causes()).isEmpty();
    }
  }

  @Test
  void aChangedDefaultChangesOnlyThatValue() throws IOException {
    Path project = write("a.tiled-project", TILED);
    compare().write();
    String before = Files.readString(project);
    Described.edit(classes.resolve(Described.DESCRIPTION), "\"default\": 2.5", "\"default\": 4.0");

    assertThat(compare().write().get(0)).endsWith("updated: Chest.weight");
    assertThat(Files.readString(project)).isEqualTo(before.replace("2.5", "4.0"));
  }

  @Test
  void aDefaultNeverHidesAValueUnderAnotherSpelling() throws IOException {
    write(
        "hall.tmx",
        Editors.tmx(
            object(1, "Chest", "A", "gold", "50", "Weight", "9", "LABEL", "x"),
            object(2, "Chest", "B", "label", "y")));

    assertThat(compare().write().toString()).contains("Chest.label is left out");

    assertThat(firstObject().names()).containsNoneOf("coins", "weight", "label");
    assertThat(compare().isInStep()).isTrue();
  }

  @Test
  void whatChangesTheLevelsIsToldOnce() throws IOException {
    Path project = write("a.tiled-project", TILED);
    compare().write();
    Described.edit(project, "2\\.5", "7.5");
    Described.edit(project, "\"GOLD\"", "\"GOLD\", \"TIN\"");
    Described.edit(project, "\"label\"", "\"title\"");

    String told = compare().write().toString();

    assertThat(told).contains("The default of Chest.weight goes from \"7.5\" to \"2.5\"");
    assertThat(told).contains("loses TIN,");
    assertThat(told).contains("No field of game.Chest takes title.");
    assertThat(compare().write().toString()).doesNotContainMatch("goes from|loses|No field");
  }

  @Test
  void anEnumThatTheDesignersOwnClassUsesKeepsItsConstants() throws IOException {
    Path project =
        write(
            "a.tiled-project",
            """
            {"propertyTypes": [
              {"id": 1, "name": "Metal", "type": "enum", "values": ["IRON", "TIN"]},
              {"id": 2, "name": "Vein", "type": "class", "members": [
                {"name": "ore", "type": "string", "propertyType": "Metal", "value": "TIN"}]}]}
            """);

    compare().write();

    JsonValue types = new JsonReader().parse(Files.readString(project)).get("propertyTypes");
    assertThat(types.get(0).get("values").asStringArray())
        .asList()
        .containsExactly("IRON", "GOLD", "TIN");
    assertThat(compare().isInStep()).isTrue();
  }

  @Test
  void ldtkKeepsTheEnumThatAFieldHasUnderAnotherName() throws IOException {
    Path project =
        write(
            "game.ldtk",
            """
            {"jsonVersion": "1.5.3", "nextUid": 10, "levels": [], "defs": {
              "entities": [{"identifier": "Chest", "uid": 1, "fieldDefs": [
                {"identifier": "metal", "uid": 2, "type": "F_Enum(3)"}]}],
              "enums": [{"identifier": "Ore", "uid": 3, "values": [{"id": "Iron"}]}]}}
            """);

    compare().write();

    JsonValue definitions = new JsonReader().parse(Files.readString(project)).get("defs");
    assertThat(definitions.get("enums").size).isEqualTo(1);
    assertThat(definitions.get("enums").get(0).get("values").get(1).getString("id"))
        .isEqualTo("GOLD");
    JsonValue lining =
        named(named(definitions.get("entities"), "Chest").get("fieldDefs"), "lining");
    assertThat(lining.getString("__type")).isEqualTo("LocalEnum.Ore");
    assertThat(compare().isInStep()).isTrue();
  }

  @Test
  void aProjectAboveTheMapsIsFound() throws IOException {
    write("a.tiled-project", TILED);
    Path assets = Files.createDirectory(maps.resolve("assets"));

    Sync.of(List.of(assets), List.of(classes)).write();

    assertThat(assets.toFile().list()).isEmpty();
    assertThat(compare().isInStep()).isTrue();
  }

  @Test
  void ldtkGetsWhatItLacksAndKeepsWhatItHas() throws IOException {
    Path project = write("game.ldtk", LDTK);

    assertThat(compare().write().toString()).contains("Chest.loot is left out");

    String after = Files.readString(project);
    assertOnlyAddedTo(LDTK.replace("10", ""), after);
    JsonValue root = new JsonReader().parse(after);
    JsonValue entities = root.get("defs").get("entities");
    assertThat(named(entities, "DOOR").get("fieldDefs").size).isEqualTo(1);
    assertThat(named(entities, "DOOR").get("tags").asStringArray())
        .asList()
        .containsExactly("mine", "Openable");
    JsonValue links = named(entities, "Switch").get("fieldDefs");
    assertThat(named(links, "door").getInt("allowedRefsEntityUid")).isEqualTo(12);
    assertThat(named(links, "others").get("allowedRefTags").getString(0)).isEqualTo("Openable");
    assertThat(named(links, "anything").getString("allowedRefs")).isEqualTo("Any");
    JsonValue metal = named(named(entities, "Chest").get("fieldDefs"), "metal");
    assertThat(metal.getString("type")).isEqualTo("F_Enum(13)");
    assertThat(metal.get("defaultOverride").get("params").getString(0)).isEqualTo("IRON");
    assertThat(root.getInt("nextUid")).isEqualTo(named(links, "anything").getInt("uid") + 1);
    assertThat(compare().isInStep()).isTrue();
  }

  @Test
  void oneProjectThatIsDamagedOrTooNewLeavesAllUntouched() throws IOException {
    Path tiled = write("a.tiled-project", TILED);
    for (String bad :
        List.of(LDTK.replace("1.5.3", "1.6.0"), LDTK.substring(0, 90), LDTK + "=======", "")) {
      Path ldtk = write("game.ldtk", bad);

      assertThat(assertThrows(IOException.class, () -> compare().write()))
          .hasMessageThat()
          .contains("game.ldtk:");
      assertThat(Files.readString(ldtk)).isEqualTo(bad);
      assertThat(Files.readString(tiled)).isEqualTo(TILED);
    }
  }

  @Test
  void aTiledProjectWithAnUnknownKindOfTypeIsRefused() throws IOException {
    write("a.tiled-project", TILED.replace("\"class\"", "\"union\""));

    assertThat(assertThrows(IOException.class, this::compare)).hasMessageThat().contains("later");
  }

  @Test
  void aProjectThatIsSavedMeanwhilePutsTheOthersBack() throws IOException {
    Path tiled = write("a.tiled-project", TILED);
    Path ldtk = write("game.ldtk", LDTK);
    Sync sync = compare();
    write("game.ldtk", LDTK + "\n");

    assertThrows(IOException.class, sync::write);

    assertThat(Files.readString(tiled)).isEqualTo(TILED);
    assertThat(Files.readString(ldtk)).isEqualTo(LDTK + "\n");
  }
}
