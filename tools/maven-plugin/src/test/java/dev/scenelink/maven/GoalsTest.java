package dev.scenelink.maven;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals on their own. The profile {@code slow} also runs them in a real build. */
final class GoalsTest {
  private static final String EMPTY_SCENE =
      """
      %YAML 1.1
      %TAG !u! tag:unity3d.com,2011:
      --- !u!1660057539 &9223372036854775807
      SceneRoots:
        m_Format: 1
        m_SceneId: hub
      """;

  @TempDir Path module;

  private void execute(SceneMojo goal) throws MojoFailureException {
    goal.module = module.toFile();
    goal.paths = List.of(".");
    goal.execute();
  }

  private String failureOf(SceneMojo goal) {
    return assertThrows(MojoFailureException.class, () -> execute(goal)).getMessage();
  }

  @Test
  void checkFailsUntilCanonicalizeHasRun() throws Exception {
    Files.writeString(module.resolve("a.unity"), "--- !u!104 &2\nRenderSettings:\n");

    assertThat(failureOf(new CheckMojo())).contains("a.unity: would rewrite");
    execute(new CanonicalizeMojo());
    execute(new CheckMojo());
  }

  @Test
  void checkAndSyncTakeTheModulesClasses(@TempDir Path classes) throws Exception {
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services"))
            .resolve("dev.scenelink.runtime.generated.LinkEntry"),
        "game.Links");
    Files.copy(
        Path.of("../../processor/javac/src/test/resources/frozen/classes-1.json"),
        Files.createDirectories(classes.resolve("META-INF/scenelink")).resolve("game.Links.json"));
    Files.writeString(
        module.resolve("hall.tmx"),
        """
        <map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
        <object id="1" type="Door"><properties><property name="locked" value="yes"/></properties>
        </object></objectgroup></map>
        """);
    CheckMojo check = new CheckMojo();
    SyncMojo sync = new SyncMojo();
    check.classPathElements = List.of(classes.toString(), "not-built-yet");
    sync.classPathElements = check.classPathElements;

    assertThat(failureOf(check)).containsMatch("hall.tmx:2: .*true or false");
    sync.check = true;
    assertThat(failureOf(sync)).contains("1 behind");
    sync.check = false;
    execute(sync);
    assertThat(Files.readString(module.resolve("game.tiled-project"))).contains("\"locked\"");
  }

  @Test
  void checkFailsOnACopiedScene() throws IOException {
    Files.writeString(module.resolve("a.scene"), EMPTY_SCENE);
    Files.writeString(module.resolve("b.scene"), EMPTY_SCENE);

    assertThat(failureOf(new CheckMojo())).containsMatch("b.scene:\\d+: .*a.scene");
  }

  @Test
  void aBadFileFailsTheBuildWithItsLine() throws IOException {
    Files.writeString(module.resolve("a.unity"), "<<<<<<< HEAD\n");

    assertThat(failureOf(new CanonicalizeMojo())).contains("a.unity:1: failed: merge conflict");
  }

  @Test
  void havingNothingToCheckFailsUnlessSkipped() throws MojoFailureException {
    SceneMojo check = new CheckMojo();
    assertThat(failureOf(check)).contains("no scene or prefab");

    check.skip = true;
    execute(check);
  }

  @Test
  void checkReadsAnEditorsLevelsWithTheirPairs() throws Exception {
    Files.writeString(
        module.resolve("yard.tmx"),
        """
      <map><objectgroup><object id="1" name="cave"><properties>
      <property name="to" value="2"/></properties></object></objectgroup></map>
      """);
    CheckMojo check = new CheckMojo();
    execute(check);

    check.tiledLinks = List.of("@name:to");
    assertThat(failureOf(check)).contains("yard.tmx:1: The field \"to\" of \"cave\"");
  }

  @Test
  void checkReadsWarpsInScripts() throws Exception {
    Files.writeString(
        module.resolve("yard.tmx"),
        """
        <map width="4" height="4" tilewidth="16" tileheight="16">
        <properties><property name="onRest" value="warp yard,40,8"/></properties></map>
        """);
    CheckMojo check = new CheckMojo();
    check.tiledPatterns = List.of("warp {map},{x},{y}");
    assertThat(failureOf(check)).contains("The cell 40, 8 is outside");

    check.tiledPixels = true;
    execute(check);
  }
}
