package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A game laid out as gdx-liftoff does it, with the configuration cache and the build cache. */
@Tag("slow")
class GradlePluginIT {
  private static final String UNITY_SCENE =
      "../maven-plugin/src/it/game/src/main/resources/hub.unity";

  @TempDir Path folder;

  private Gradle gradle;
  private Path game;

  @AfterAll
  static void stopTheDaemons() throws Exception {
    for (Gradle version : Gradle.values()) {
      version.stopDaemon();
    }
  }

  /** One story, since a new project costs more than all of these steps. */
  @ParameterizedTest
  @EnumSource
  void servesAGameFromItsFirstBuildOn(Gradle version) throws Exception {
    gradle = version;
    game = Game.copyOf("games/liftoff", folder.resolve("game")).folder();

    aGameWithNoScenesPasses();
    theOneJarHasTheLinksOfBothProjects();
    aCheckRunsAgainOnlyAfterAChange();
    anotherCheckoutTakesTheResultFromTheCache();
    theLinksAreDrawn();
    canonicalizingIsNeverSkippedForAFileThatNeedsIt();
    aTemplateOutsideTheFoldersIsAnInputToo();
    aTiledWorldIsChecked();
    levelsAreHeldToTheClasses();
    everyLibraryTakesThePluginsVersion();
    aFolderThatIsNamedMustExist();
  }

  private void aGameWithNoScenesPasses() throws Exception {
    assertThat(run("build").succeeds()).contains("0 scenes: 0 problems");
    assertThat(Links.resolvedIn(game.resolve("core/build/classes/java/test")))
        .containsExactly("TestLever.door");
  }

  private void theOneJarHasTheLinksOfBothProjects() throws Exception {
    play("save");

    assertThat(play("load").lines()).containsExactly("Core: true", "Launcher: true");
  }

  private void aCheckRunsAgainOnlyAfterAChange() throws Exception {
    assertThat(run("build").succeeds())
        .containsMatch("(?s)Reusing configuration cache.*2 scenes: 0 problems");
    assertThat(play("load").lines()).containsExactly("Core: true", "Launcher: true");
    assertThat(run("build").succeeds()).containsMatch("(\\d+) actionable tasks: \\1 up-to-date");

    Path away = Files.move(game.resolve("assets/dungeon.scene"), folder.resolve("dungeon.scene"));
    assertThat(run("build").fails()).containsMatch("hub\\.scene:\\d+.*dungeon");

    // Settings count even where they lie above the scenes' folders.
    Path settings =
        Files.writeString(
            game.resolve("scenelink.properties"), "version=1\ncheck.made-scenes=dungeon\n");
    run("build").succeeds();
    Files.delete(settings);
    run("build").fails();

    // So does a folder that did not exist when the configuration was cached.
    Files.move(
        away,
        Files.createDirectories(game.resolve("core/src/main/resources")).resolve("dungeon.scene"));
    assertThat(run("build", "--continue").fails()).doesNotContain(":core:checkScenes FAILED");
    Files.move(
        game.resolve("core/src/main/resources/dungeon.scene"),
        game.resolve("assets/dungeon.scene"));
    Files.delete(game.resolve("core/src/main/resources"));
  }

  private void anotherCheckoutTakesTheResultFromTheCache() throws Exception {
    Path other = Game.copyOf("games/liftoff", folder.resolve("other")).folder();
    for (Path scene : Folders.files(game.resolve("assets"), ".scene")) {
      Files.copy(scene, other.resolve(game.relativize(scene)));
    }

    assertThat(gradle.in(other).with("--build-cache", ":core:checkScenes").succeeds())
        .contains(":core:checkScenes FROM-CACHE");
  }

  private void theLinksAreDrawn() throws Exception {
    run(":core:graphScenes", ":lwjgl3:graphScenes", "--format=svg").succeeds();

    assertThat(Files.readString(game.resolve("core/build/reports/scenelink/graph.mmd")))
        .containsMatch("(?s)dungeon.*-->");
    assertThat(Files.readString(game.resolve("lwjgl3/build/reports/scenelink/graph.svg")))
        .contains("<svg");
    assertThat(run(":core:graphScenes", "--format=png").fails())
        .contains("There is no format 'png'");
  }

  private void canonicalizingIsNeverSkippedForAFileThatNeedsIt() throws Exception {
    Path scene = game.resolve("assets/hub.unity");
    String untidy = Files.readString(Path.of(UNITY_SCENE));
    for (int i = 0; i < 2; i++) {
      Files.writeString(scene, untidy);
      run("build", "canonicalizeScenes").succeeds();
      assertThat(Files.readString(scene)).isNotEqualTo(untidy);
      assertThat(Files.mismatch(scene, game.resolve("lwjgl3/build/resources/main/hub.unity")))
          .isEqualTo(-1);
    }

    run("build", "canonicalizeScenes").succeeds();
    assertThat(run("build", "canonicalizeScenes").succeeds())
        .contains(":core:canonicalizeScenes UP-TO-DATE");
  }

  private void aTemplateOutsideTheFoldersIsAnInputToo() throws Exception {
    Path template =
        Files.writeString(game.resolve("lamp.tx"), "<template><object name=\"Lamp\"/></template>");
    Path map =
        Files.writeString(
            game.resolve("assets/lit.tmx"),
            """
            <map width="1" height="1" tilewidth="8" tileheight="8">
            <objectgroup><object id="1" template="../lamp.tx"/></objectgroup></map>
            """);
    run(":core:checkScenes").succeeds();

    Files.writeString(template, "<template>");
    assertThat(run(":core:checkScenes").fails()).contains("lamp.tx");
    Files.delete(map);
  }

  private void aTiledWorldIsChecked() throws Exception {
    Path maps = Game.copyOf("games/tiled/assets", game.resolve("assets/keep")).folder();
    assertThat(run(":core:checkScenes").succeeds()).contains("4 scenes: 0 problems");

    Folders.edit(maps.resolve("hall.tmx"), "Gate", "Gates");
    assertThat(run(":core:checkScenes").fails()).containsMatch("yard\\.tmx:\\d+.*Gates");
  }

  private void levelsAreHeldToTheClasses() throws Exception {
    Folders.edit(game.resolve("assets/keep/hall.tmx"), "Gates", "Gate");
    Path trap =
        Files.writeString(
            game.resolve("core/src/main/java/game/Trap.java"),
            """
            package game;
            import dev.scenelink.annotations.*;
            @LevelType class Trap { @LevelProperty float damage = 3; }
            """);
    Files.writeString(
        game.resolve("assets/pit.tmx"),
        """
        <map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
        <object id="1" type="Trap"><properties><property name="damage" value="2.5"/></properties>
        </object></objectgroup></map>
        """);
    assertThat(run("syncScenes", "--check").fails()).contains("behind: Trap");
    assertThat(run("syncScenes", "checkScenes").succeeds()).contains("updated: Trap");

    Folders.edit(trap, "= 3", "= 4");
    assertThat(run(":core:checkScenes").succeeds()).contains("fallen behind");
    assertThat(run(":core:checkScenes", ":core:syncScenes").succeeds())
        .containsMatch("(?s)updated: Trap.damage.*: 0 problems");

    Folders.edit(trap, "float", "int");
    assertThat(run(":lwjgl3:checkScenes").fails()).containsMatch("pit\\.tmx:2.*whole number");
  }

  private void everyLibraryTakesThePluginsVersion() throws Exception {
    List<String> names = Release.libraries().stream().map("dev.scenelink:"::concat).toList();
    Folders.edit(
        game.resolve("core/build.gradle"),
        "\\z",
        "dependencies { implementation '%s', 'dev.scenelink:scenelink-io:1.0.0' }\n"
            .formatted(String.join("', '", names)));

    String tree = run(":lwjgl3:dependencies", "--configuration=runtimeClasspath").succeeds();

    assertThat(tree).doesNotContain("FAILED");
    assertThat(tree).contains("scenelink-io:1.0.0 -> " + Release.VERSION);
    names.forEach(name -> assertThat(tree).contains(name + " -> " + Release.VERSION));
  }

  private void aFolderThatIsNamedMustExist() throws Exception {
    Folders.edit(
        game.resolve("core/build.gradle"),
        "\\z",
        Manual.snippet("docs/builds.md", "scenes-snippet"));

    assertThat(run(":core:checkScenes").fails()).contains("maps: no such file or folder");
  }

  private Command run(Object... tasks) throws Exception {
    return gradle.in(game).with("--build-cache", "--warning-mode=fail").with(tasks);
  }

  private String play(String step) throws Exception {
    return new Command(game.resolve("assets"), Command.THIS_JDK.resolve("bin/java"))
        .with("-jar", game.resolve("lwjgl3/build/libs/lwjgl3.jar"), step)
        .succeeds();
  }
}
