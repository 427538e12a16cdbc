package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Described.object;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ClassesTest {
  @TempDir Path maps;
  @TempDir Path build;

  private Path classes;

  @BeforeEach
  void compile() throws IOException {
    classes = Described.in(build.resolve("classes"));
  }

  private List<Problem> check(String... objects) throws IOException {
    Files.writeString(maps.resolve("hall.tmx"), Editors.tmx(objects));
    return Check.of(List.of(maps), CheckOptions.defaults().withClasses(List.of(classes)))
        .problems();
  }

  private List<String> findings(String... objects) throws IOException {
    return check(objects).stream()
        .map(it -> it.line() + " " + it.cause() + ": " + it.message())
        .toList();
  }

  @Test
  void valuesThatAGameTakesPass() throws IOException {
    assertThat(
            check(
                object(1, "door", "Gate", "LOCKED", "1", "note", "any"),
                object(2, "Chest", "A", "gold", "7", "metal", "brass", "exit", "1, 2", "tint", ""),
                object(3, "Chest", "B", "tags", "a, b", "loot", "", "weight", "1e3"),
                object(4, "Switch", "C", "gate", "hall.tmx#Gate", "anything", "hall.tmx#A"),
                object(5, "Troll", "D", "locked", "never")))
        .isEmpty();
  }

  @Test
  void aValueThatDoesNotFitIsNamedWithWhatWould() throws IOException {
    assertThat(
            findings(
                object(1, "Door", "Gate", "locked", "yes"),
                object(2, "Chest", "A", "coins", "40000"),
                object(3, "Chest", "B", "metal", "GOLF"),
                object(4, "Chest", "C", "exit", "1.5, 2")))
        .containsExactly(
            "3 wrong_value: The field \"locked\" of \"Gate\" (Door, id 1) is \"yes\", where game.Door wants true or false. Change it in the editor.",
            "4 wrong_value: The field \"coins\" of \"A\" (Chest, id 2) is \"40000\", where game.Chest wants a whole number from -32768 to 32767. Change it in the editor.",
            "5 wrong_value: The field \"metal\" of \"B\" (Chest, id 3) is \"GOLF\", where game.Chest wants one of IRON, GOLD. The nearest is \"GOLD\". Change it in the editor.",
            "6 wrong_value: The field \"exit.x\" of \"C\" (Chest, id 4) is \"1.5\", where game.Cell wants a whole number from -2147483648 to 2147483647. Change it in the editor.");
  }

  @Test
  void aSlipInANameIsAWarning() throws IOException {
    List<Problem> problems =
        check(
            object(1, "Dooor", "A"),
            object(2, "Door", "B", "lockd", "true"),
            object(3, "Chest", "C", "wieght", "1"));

    assertThat(problems.stream().filter(Problem::isError).toList()).isEmpty();
    assertThat(problems.toString())
        .containsMatch(":3: .*nearest is \"Door\".*:4: .*is \"locked\".*:5: .*is \"weight\"");
  }

  @Test
  void aLinkMustLeadToAClassThatFitsOrToOneThatIsUnknown() throws IOException {
    List<String> findings =
        findings(
            object(1, "Chest", "Box"),
            object(2, "Door", "Gate"),
            object(3, "Troll", "Tom"),
            object(4, "Switch", "A", "door", "hall.tmx#Box"),
            object(5, "Switch", "B", "door", "hall.tmx#Tom", "others", "hall.tmx#Gate"));

    assertThat(findings).hasSize(1);
    assertThat(findings.get(0))
        .containsMatch("^6 wrong_target: .*\"door\".*\"Box\".*a game.Chest.*takes a game.Door");
  }

  @Test
  void aBlenderTargetThatLostItsClassWithItsNameIsOneWarning() throws IOException {
    Files.writeString(
        maps.resolve("crypt.gltf"),
        """
        {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 2]}], "nodes": [
          {"name": "NorthGate", "extras": {"scenelink_id": "Door.001~3fa9c2d1"}},
          {"name": "Window", "extras": {"scenelink_id": "Door.002"}},
          {"name": "Hatch", "extras": {"scenelink_id": "Door", "type": "Hatch"}}]}
        """);

    assertThat(
            findings(
                object(1, "Switch", "A", "door", "crypt.gltf#Door.001~3fa9c2d1"),
                object(2, "Switch", "B", "door", "crypt.gltf#NorthGate"),
                object(3, "Switch", "C", "door", "crypt.gltf#Hatch"),
                object(4, "Switch", "D", "anything", "crypt.gltf#Window")))
        .containsExactly(
            "2 doubtful_name: \"NorthGate\" was a Door until it was renamed, and the field \"door\" of \"A\" (Switch, id 1) takes a game.Door. Give it the property \"type\" with the value \"Door\", or with the type that is meant.");
  }

  @Test
  void aLinkThatNoFieldTakesIsOneError() throws IOException {
    List<String> findings =
        findings(
            object(1, "Door", "Gate"),
            object(2, "Switch", "A", "dor", "hall.tmx#Gate"),
            object(3, "Switch", "B", "portcullis", "hall.tmx#Gate"),
            object(4, "Troll", "Tom", "home", "hall.tmx#Gate"));

    assertThat(findings).hasSize(2);
    assertThat(findings.get(0)).containsMatch("^4 missing_field: .*\"dor\".*nearest is \"door\"");
    assertThat(findings.get(1)).containsMatch("^5 missing_field: .*formerly = \"portcullis\"");
  }

  @Test
  void aMembersDefaultBesideAValueUnderAFormerNameIsAWarning() throws IOException {
    Files.writeString(
        maps.resolve("a.tiled-project"),
        """
        {"propertyTypes": [{"id": 1, "name": "Chest", "type": "class", "useAs": ["object"],
          "members": [{"name": "coins", "type": "int", "value": 10}]}]}
        """);

    assertThat(findings(object(1, "Chest", "Box", "gold", "50")).toString())
        .containsMatch("3 doubtful_name: .*delete the member that no level sets");
  }

  @Test
  void theNamesakeThatFitsTheFieldIsTaken() throws IOException {
    assertThat(
            check(
                object(1, "Chest", "Gate"),
                object(2, "Door", "Gate"),
                object(3, "Switch", "Gate", "door", "hall.tmx#Gate")))
        .isEmpty();
  }

  @Test
  void aPlainValueInALinkFieldIsReportedOnce() throws IOException {
    String gate = object(1, "Door", "Gate");

    assertThat(findings(gate, object(2, "Switch", "A", "door", "Gate")).toString())
        .matches("\\[4 mistyped_link[^\\]]*#Gate\\.]");
    assertThat(check(gate, object(2, "Switch", "A", "door", "hall#Gate"))).hasSize(1);
  }

  @Test
  void ldtkAndGltfAreHeldToTheClassesToo() throws IOException {
    Files.writeString(
        maps.resolve("game.ldtk"),
        Editors.ldtk(Editors.DUNGEON, Editors.DOOR_IID)
            .replace("\"Lever\"", "\"Switch\"")
            .replace("\"Door\"", "\"Chest\""));
    Files.writeString(
        maps.resolve("crypt.gltf"),
        Editors.gltf("Door", "maybe").replace("\"door\"", "\"locked\""));

    assertThat(check().stream().filter(Problem::isError).map(Problem::cause).toList())
        .containsExactly("wrong_target", "wrong_value");
  }

  @Test
  void aJarServesAsAFolderDoes() throws IOException {
    Path jar = build.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : List.of(Described.ENTRIES, Described.DESCRIPTION)) {
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(classes.resolve(name), zip);
      }
    }
    classes = jar;

    assertThat(check(object(1, "Door", "Gate", "locked", "yes"))).hasSize(1);
  }

  @Test
  void aDescriptionThatNoEntryNamesIsPassedOver() throws IOException {
    Files.writeString(classes.resolve(Described.ENTRIES), "game.Others\n");

    assertThat(check(object(1, "Door", "Gate", "locked", "yes"))).isEmpty();
  }

  @Test
  void aLaterVersionIsRefused() throws IOException {
    Described.edit(classes.resolve(Described.DESCRIPTION), "\"version\": 1", "\"version\": 2");

    assertThat(assertThrows(IOException.class, this::check)).hasMessageThat().contains("version 2");
  }
}
