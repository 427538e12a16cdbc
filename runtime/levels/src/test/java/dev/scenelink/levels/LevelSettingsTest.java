package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.model.LevelException;
import org.junit.jupiter.api.Test;

final class LevelSettingsTest {
  /** Files like this one are in users' projects, and must always be read. */
  private static final String VERSION_1 =
      """
      # Shared by the game and the build.
      version=1
      tiled-link=TargetMap:TargetId, @name:portal
      tiled-project=tiled/château.tiled-project
      check.unity=true
      """;

  private static final String VERSION_2 =
      """
      version=2
      tiled-link=TargetMap:TargetId, exit, to:toX:toY
      tiled-pattern=warp {map},{x},{y}
      tiled-pattern=goto("{map}", "{object}")
      tiled-pixels=true
      """;

  private static LevelSettings find(String text) {
    return LevelSettings.find(
        new Assets().put("game/scenelink.properties", text), "game/assets/maps/land.world");
  }

  private static String refusal(String text) {
    return assertThrows(LevelException.class, () -> find(text)).getMessage();
  }

  @Test
  void version1IsFoundAboveTheLevels() {
    LevelSettings settings = find(VERSION_1);

    assertThat(settings.file()).isEqualTo("game/scenelink.properties");
    assertThat(settings.pairs.toString()).isEqualTo("[TargetMap:TargetId, @name:portal]");
    assertThat(settings.tiledProject).isEqualTo("game/tiled/château.tiled-project");
    assertThat(settings.checkOptions()).containsExactly("unity", "true");
  }

  @Test
  void version2HasWarps() {
    LevelSettings settings = find(VERSION_2);

    assertThat(settings.pairs.toString()).isEqualTo("[TargetMap:TargetId]");
    assertThat(settings.warps.toString())
        .isEqualTo(
            "[[to, toX, toY], [exit]] [warp {map},{x},{y}, goto(\"{map}\", \"{object}\")] in pixels");
  }

  @Test
  void aPairThatIsNamedTwiceCountsOnce() {
    assertThat(find(VERSION_1).withTiledLink("targetmap:targetid").pairs).hasSize(2);
  }

  @Test
  void mistakesAreRefusedWithTheFix() {
    assertThat(refusal("version=\"1\"")).endsWith("Write version=2.");
    assertThat(refusal("tiled-link=a:b")).endsWith("Add the line version=2.");
    assertThat(refusal("version=3\nnew=1")).endsWith("Use a newer SceneLink.");
    assertThat(refusal("version=1\ntiledlink=a:b")).contains("The nearest is \"tiled-link\".");
    assertThat(refusal("version=1\ntiled-link=a:b:c:d")).contains("as in TargetMap:TargetId");
    assertThat(refusal("version=2\ntiled-link=@name")).contains("as in map:x:y");
    assertThat(refusal("version=2\ntiled-pattern=warp {mpa}")).contains("none of {map}, {object}");
    assertThat(refusal("version=2\ntiled-pixels=yes")).endsWith("Write true or false.");
    assertThat(refusal("version=1\ntiled-link=a:b\ntiled-link=c:d")).contains("given twice");
  }
}
