package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Editors.object;
import static dev.scenelink.check.Editors.tmx;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Namesakes, collection instances, and the ways in which an export from Blender loses a link. */
final class NamesTest {
  private static final String LEVER = "{'name': 'Lever', 'extras': {'door': '%s'}}";

  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  private static String typed(String type, String object) {
    return object.replace("<object ", "<object type=\"" + type + "\" ");
  }

  private void export(String file, String members) throws IOException {
    String asset = "'asset': {'version': '2.0', 'generator': 'Khronos glTF Blender I/O v4.3.47'}";
    game.write(file, ("{" + asset + ", " + members + "}").replace('\'', '"'));
  }

  @Test
  void ofSeveralNamesakesTheOneOfTheHoldersClassIsTaken() throws IOException {
    String roof = typed("Roof", object(1, "inn"));
    game.write("inn.tmx", tmx(typed("Door", object(1, "out", "to", "town.tmx#inn"))));
    game.write("town.tmx", tmx(roof, typed("door", object(2, "inn"))));
    assertThat(game.problems()).isEmpty();

    for (String other : new String[] {"Sign", "Roof"}) {
      game.write("town.tmx", tmx(roof, typed(other, object(2, "inn"))));
      assertThat(game.causes()).containsExactly("ambiguous_target");
    }

    game.write(
        "town.tmx", tmx(roof, typed("Door", object(2, "inn")), typed("Door", object(3, "inn"))));
    assertThat(game.problems().get(0)).containsMatch("\\(id 2\\).*\\(id 3\\)");
  }

  @Test
  void aLinkIntoCollectionInstancesSaysWhichItMeans() throws IOException {
    export(
        "hall.gltf",
        """
        'nodes': [{'name': 'Door'}, %1$s, {'name': 'North', 'children': [0, 1]},
          {'name': 'Door'}, %1$s, {'name': 'South', 'children': [3, 4]}]
        """
            .formatted(LEVER.formatted("hall.gltf#Door")));
    export("yard.gltf", "'nodes': [" + LEVER.formatted("hall.gltf#South/Door") + "]");
    assertThat(game.problems()).isEmpty();

    export("yard.gltf", "'nodes': [" + LEVER.formatted("hall.gltf#Door") + "]");
    assertThat(game.causes()).containsExactly("ambiguous_target");
    assertThat(game.problems().get(0)).containsMatch("North/Door.*South/Door");
  }

  @Test
  void aLinkOnAMeshIsAnError() throws IOException {
    export(
        "hall.gltf",
        "'nodes': [{'name': 'Lever', 'mesh': 0}], 'meshes': [{'extras': {'door': 'hall.gltf#Lever'}}]");

    assertThat(game.check().passed()).isFalse();
    assertThat(game.problems().get(0)).containsMatch("\"door\" of \"Lever\".*Object tab");
  }

  @Test
  void anExportWithoutPropertiesIsReportedWhereItShouldHaveLinks() throws IOException {
    export("crypt.gltf", "'nodes': [{'name': 'Door'}]");
    export("yard.gltf", "'nodes': [{'name': 'Lever.001'}]");
    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0)).contains("no file here has a link");

    export("hall.gltf", "'nodes': [" + LEVER.formatted("crypt.gltf#Door") + "]");
    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0))
        .containsMatch("^yard.gltf: .*\"Lever.001\".*\"hall.gltf\".*Custom Properties");

    export("yard.gltf", "'nodes': [{'name': 'Lever.001', 'extras': {'rusty': 1}}]");
    assertThat(game.problems()).isEmpty();
  }

  @Test
  void twoObjectsWithOneLastingIdAreAnError() throws IOException {
    export(
        "hall.gltf",
        "'nodes': [{'name': 'Door', %1$s}, {'name': 'Door.001', %1$s}]"
            .formatted("'extras': {'scenelink_id': 'Door'}"));

    assertThat(game.check().passed()).isFalse();
    assertThat(game.problems().get(0)).contains("both have the lasting ID");
  }
}
