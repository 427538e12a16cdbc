package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.cli.Run.scenelink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} and {@code graph}. */
final class CheckCommandTest {
  @TempDir Path folder;
  private Path hub;

  @BeforeEach
  void writeScenes() throws IOException {
    hub = Files.writeString(folder.resolve("hub.scene"), Samples.scene("hub", 'a'));
    Files.writeString(folder.resolve("other.unity"), Samples.CONFLICT);
  }

  @Test
  void soundScenesPass() {
    assertThat(scenelink("check", folder)).isEqualTo(new Run(0, "1 scene: 0 problems\n", ""));
  }

  @Test
  void aCopiedFileIsReportedAndThenGivenNewIds() throws IOException {
    Path copy = Files.copy(hub, folder.resolve("inn.scene"));

    Run run = scenelink("check", folder);

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.out()).contains(copy + ":21: ");
    assertThat(run.out()).contains("--new-ids");
    assertThat(scenelink("check", "--new-ids", copy, "--scene-id", "inn", folder))
        .isEqualTo(new Run(0, copy + ": 1 new ID\n2 scenes: 0 problems\n", ""));
    assertThat(Files.readString(hub)).isEqualTo(Samples.scene("hub", 'a'));
  }

  @Test
  void aCopiedObjectIsNamedByItsLine() throws IOException {
    Path inn = Files.writeString(folder.resolve("inn.scene"), Samples.scene("inn", 'a'));

    assertThat(scenelink("check", "--new-ids", inn + ":3", folder).code()).isEqualTo(2);
    assertThat(scenelink("check", "--new-ids", inn + ":17", folder).code()).isEqualTo(0);
  }

  @Test
  void aMissingCopyIsReportedInWords() {
    Path gone = folder.resolve("gone.scene");

    assertThat(scenelink("check", "--new-ids", gone, folder))
        .isEqualTo(new Run(2, "", "scenelink: " + gone + ": no such file or folder\n"));
  }

  @Test
  void pathsWithNoSceneAreAnError() throws IOException {
    Files.delete(hub);
    Path gone = folder.resolve("gone");

    assertThat(scenelink("check", folder).err()).contains("there is no .scene file");
    assertThat(scenelink("check", gone))
        .isEqualTo(new Run(2, "", "scenelink: " + gone + ": no such file or folder\n"));
  }

  @Test
  void theGraphShowsWhatCanBeReadAndReportsWhatCannot() throws IOException {
    assertThat(scenelink("graph", folder).code()).isEqualTo(0);
    Path bad = Files.writeString(folder.resolve("bad.scene"), Samples.CONFLICT);

    Run run = scenelink("graph", folder);

    assertThat(run.out()).startsWith("flowchart");
    assertThat(run.out()).contains("hub");
    assertThat(run.err()).startsWith(bad + ":");
    assertThat(run.code()).isEqualTo(2);
  }

  @Test
  void aNoteIsDroppedOnlyIfAskedAndTheJsonIsKeptApart() throws IOException {
    String note = "  m_Moved:\n  - {id: " + "c".repeat(32) + ", from: inn, to: hub}\n";
    Path inn =
        Files.writeString(
            folder.resolve("inn.scene"),
            Samples.scene("inn", 'b').replace("m_Format: 1", "m_Format: 2") + note);

    assertThat(scenelink("check", "--fix", folder).code()).isEqualTo(0);
    assertThat(Files.readString(inn)).endsWith(note);

    Run run = scenelink("check", "--drop-notes", "--json", folder);

    assertThat(run.code()).isEqualTo(0);
    assertThat(run.err()).isEqualTo(inn + ": fixed\n");
    assertThat(run.out()).startsWith("{\n  \"version\": 1,\n  \"problems\": [],");
    assertThat(Files.readString(inn)).doesNotContain("m_Moved");
  }

  @Test
  void pathsMayComeOnStandardInput() {
    assertThat(Run.piping(hub + "\0", "check", "--stdin-paths").out())
        .isEqualTo("1 scene: 0 problems\n");
    assertThat(scenelink("check").code()).isEqualTo(2);
  }

  @Test
  void twoTiledObjectsWithOneIdAreAnErrorAtBothPlaces() throws IOException {
    Files.writeString(
        folder.resolve("yard.tmx"),
        """
        <map><objectgroup><object name="Rock"/><object name="Bush"/>
        <object id="3" name="Door"/>
        <object id="3" name="Chest"/></objectgroup></map>
        """);

    Run check = scenelink("check", folder);

    assertThat(check.code()).isEqualTo(1);
    assertThat(check.out()).containsMatch("yard.tmx:2: .Door. .* same id as .Chest.*yard.tmx:3");
    assertThat(check.out()).endsWith(": 2 problems\n");
  }

  @Test
  void aBrokenDoorFailsTheCheckButNotTheGraph() throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("yard.tmx"),
            """
      <map><objectgroup><object id="1" name="cave"><properties>
      <property name="to" value="2"/></properties></object></objectgroup></map>
      """);

    assertThat(scenelink("check", folder).code()).isEqualTo(0);
    Run check = scenelink("check", "--tiled-link", "@name:to", folder);
    Run graph = scenelink("graph", "--format", "json", "--tiled-link", "@name:to", folder);

    assertThat(check.code()).isEqualTo(1);
    assertThat(check.out()).startsWith(map + ":1: ");
    assertThat(graph.code()).isEqualTo(0);
    assertThat(graph.out()).contains("\"status\": \"missing_scene\"");
    assertThat(scenelink("graph", "--format", "png", folder).err()).contains("dot, json or svg");
    assertThat(scenelink("check", "--tiled-link", "to:", folder).err()).contains("as in map:x:y");
  }

  @Test
  void warpsInScriptsAreCheckedInTilesOrPixels(@TempDir Path maps) throws IOException {
    Files.writeString(
        maps.resolve("yard.tmx"),
        """
        <map width="4" height="4" tilewidth="16" tileheight="16">
        <properties><property name="onRest" value="warp yard,40,8"/></properties></map>
        """);
    String pattern = "warp {map},{x},{y}";

    assertThat(scenelink("check", "--tiled-pattern", pattern, maps).out())
        .contains("The cell 40, 8 is outside");
    assertThat(scenelink("check", "--tiled-pattern", pattern, "--tiled-pixels", maps).out())
        .contains("1 scene: 0 problems");
  }
}
