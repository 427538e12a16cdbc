package dev.scenelink.check.internal.rename;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.internal.rename.Studio.SETTINGS;
import static dev.scenelink.check.internal.rename.Studio.object;
import static dev.scenelink.check.internal.rename.Studio.tmx;

import dev.scenelink.check.Check;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Renames by hand and on branches, in a game that has both links and warps. */
final class DesignersMonthTest {
  private static final String WARPS = "version=2\ntiled-link=to\n";
  private static final String TILESET = "<tileset firstgid=\"1\" source=\"t.tsx\"/>";

  private Studio studio;

  @BeforeEach
  void drawATownAndACave(@TempDir Path folder) throws IOException {
    studio =
        new Studio(folder)
            .put(SETTINGS, WARPS)
            .put("t.tsx", "<tileset name=\"t\" tilewidth=\"16\" tileheight=\"16\"/>")
            .put("town.tmx", tmx(TILESET, object(1, "Well", "door", "cave.tmx#Gate", "to", "cave")))
            .put(
                "cave.tmx", tmx(TILESET, object(7, "Gate", "door", "town.tmx#Well", "to", "town")));
  }

  private String findings() throws IOException {
    String text = String.join("\n", studio.problems().stream().map(it -> it.message()).toList());
    return text.replace(Wording.slashed(studio.folder) + "/", "").replace("\"", "");
  }

  @Test
  void aMapThatWasMovedByHandIsSuggestedThoughWarpsStillReachIt() throws IOException {
    studio.moveByHand("cave.tmx", "deep/cave.tmx");

    assertThat(findings()).contains("run: scenelink rename cave.tmx deep/cave.tmx");
    assertThat(findings()).doesNotContain("rename deep/town.tmx");
  }

  @Test
  void noPathIsGuessedIfEitherOfTwoMapsMayHaveMoved() throws IOException {
    studio
        .map("town.tmx", object(1, "Well", "door", "deep/cave.tmx#Gate"))
        .map("cave.tmx", object(7, "Gate", "door", "../town.tmx#Well"));

    assertThat(findings()).contains("If either level was moved, run scenelink rename");
    assertThat(findings()).doesNotContain("run:");
  }

  @Test
  void aSecondRenameByHandStartsFromTheMapsLastName() throws IOException {
    studio.rename("cave.tmx", "crypt.tmx");
    studio.moveByHand("crypt.tmx", "tomb.tmx");

    assertThat(findings()).contains("run: scenelink rename crypt.tmx tomb.tmx");
  }

  @Test
  void aRenameBackByHandCastsNoSuspicionOnAnotherMap() throws IOException {
    studio.map("inn.tmx", object(1, "Bed")).rename("cave.tmx", "crypt.tmx");
    studio.moveByHand("crypt.tmx", "cave.tmx");

    assertThat(findings()).contains("scenelink rename crypt.tmx cave.tmx");
    assertThat(findings()).doesNotContain("inn.tmx");
  }

  @Test
  void aChangeOfCaseByHandIsReportedUntilItIsNoted() throws IOException {
    List<String> links = studio.links();
    studio.moveByHand("cave.tmx", "aside");
    studio.moveByHand("aside", "Cave.tmx");
    assertThat(findings()).endsWith("until you run: scenelink rename cave.tmx Cave.tmx");

    studio.rename("cave.tmx", "Cave.tmx");

    assertThat(studio.problems()).isEmpty();
    assertThat(studio.links()).isEqualTo(links);
  }

  @Test
  void oneBranchMayRenameAnObjectAndAnotherItsMap() throws IOException {
    List<String> links = studio.links();
    studio.rename("cave.tmx", "crypt.tmx");
    studio
        .put("crypt.tmx", studio.text("crypt.tmx").replace("Gate", "Port"))
        .put(SETTINGS, studio.text(SETTINGS) + "formerly.cave.tmx#Port=Gate\n");
    assertThat(studio.problems()).isEmpty();
    assertThat(studio.links()).isEqualTo(links);

    studio.rename("crypt.tmx#Gate", "Port");

    assertThat(studio.text("town.tmx")).contains("crypt.tmx#Port");
    assertThat(studio.links()).isEqualTo(links);
  }

  @Test
  void aConflictInTheSettingsIsCalledOne() throws IOException {
    studio.put(
        SETTINGS,
        WARPS
            + "<<<<<<< HEAD\r\nformerly.a.tmx=b.tmx\r\n=======\r\nformerly.c.tmx=d.tmx\r\n>>>>>>> b\r\n");

    assertThat(studio.refusal("cave.tmx", "crypt.tmx"))
        .contains("It has a merge conflict. Keep the lines of both sides");
  }

  @Test
  void aSlashMakesANewFolder() throws IOException {
    List<String> links = studio.links();
    assertThat(studio.refusal("cave.tmx", "deep")).endsWith("or in / for a new folder.");

    studio.rename("cave.tmx", "deep/");

    assertThat(studio.files()).containsKey("deep/cave.tmx");
    assertThat(studio.links()).isEqualTo(links);
    assertThat(studio.refusal("deep", "down")).contains("This is a folder.");
  }

  @Test
  void aWarpMayNameAMapThatHasANumberSign() throws IOException {
    List<String> links = studio.links();

    studio.rename("cave.tmx", "cave #2.tmx");

    assertThat(studio.text("town.tmx")).contains("value=\"cave #2\"");
    assertThat(studio.links()).isEqualTo(links);
  }

  @Test
  void anExportToTheOldNameIsToldWhereToGo() throws IOException {
    String export = "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{}]}";
    studio.put("crypt.gltf", export).rename("crypt.gltf", "tomb.gltf");

    studio.put("crypt.gltf", export);

    assertThat(findings()).contains("a newer export of that level, export to tomb.gltf instead");
  }

  @Test
  void theSummarySaysWhenNoLinkWasSeen() throws IOException {
    studio.map("town.tmx", object(1, "Well", "to", "cave")).map("cave.tmx", object(7, "Gate"));
    assertThat(Check.of(List.of(studio.folder)).summary()).isEqualTo("2 scenes: 0 problems");

    studio.put(SETTINGS, "version=2\n");

    assertThat(Check.of(List.of(studio.folder)).summary())
        .matches("2 scenes: 0 problems. No link between the maps was seen.*--tiled-link.*");
  }
}
