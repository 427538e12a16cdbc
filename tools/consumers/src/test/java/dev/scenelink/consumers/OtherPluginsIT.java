package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Gradle plugin beside Shadow, Kotlin Multiplatform and Android's plugin. */
@Tag("slow")
class OtherPluginsIT {
  private static final String OURS = "    id 'dev.scenelink' version '2.0.0'\n";

  @TempDir Path folder;

  @AfterAll
  static void stopTheDaemons() throws Exception {
    for (Gradle version : Gradle.values()) {
      version.stopDaemon();
    }
  }

  @ParameterizedTest
  @CsvSource({"EIGHT, 8.3.9", "NINE, 9.2.2"})
  void aShadowJarHasTheLinksOfBothProjects(Gradle gradle, String shadow) throws Exception {
    Path game = Game.copyOf("games/liftoff", folder.resolve("game")).folder();
    Path script = game.resolve("lwjgl3/build.gradle");
    Folders.edit(script, OURS, OURS + "id 'com.gradleup.shadow' version '" + shadow + "'\n");
    Folders.edit(script, "(?s)// The game ships.*", "");

    gradle.in(game).with("shadowJar").succeeds();
    play(game, "save");
    assertThat(play(game, "load").lines()).containsExactly("Core: true", "Launcher: true");

    // The scenes are new resources, so the jar is made again.
    assertThat(gradle.in(game).with("shadowJar").succeeds()).contains("Reusing configuration");
    assertThat(play(game, "load").lines()).containsExactly("Core: true", "Launcher: true");
  }

  private static String play(Path game, String step) throws Exception {
    return new Command(game.resolve("assets"), Command.THIS_JDK.resolve("bin/java"))
        .with("-jar", game.resolve("lwjgl3/build/libs/lwjgl3-all.jar"), step)
        .succeeds();
  }

  @Test
  void aMultiplatformGameHasLinksInItsJvmTargetAlone() throws Exception {
    Path game = Game.copyOf("games/multiplatform", folder.resolve("game")).folder();

    Gradle.NINE.in(game).with("play").succeeds();
    assertThat(Gradle.NINE.in(game).with("play").succeeds()).contains("The lever opens the door");
    assertThat(Gradle.NINE.in(game).with("checkScenes").succeeds())
        .contains("2 scenes: 0 problems");
    assertThat(dependencies(Gradle.NINE, game, "jsCompileClasspath")).doesNotContain("scenelink-");

    Folders.edit(game.resolve("build.gradle.kts"), "id\\(\"com.google.devtools.ksp\"\\).*", "");
    assertThat(Gradle.NINE.in(game).with("play").fails()).contains("uses SceneLink's annotations");
  }

  /** Compiling would take Android's SDK, so this looks at what the compiler would be given. */
  @Test
  void anAndroidModuleGetsTheLibrariesAndTheCheckButNoJavaPlugin() throws Exception {
    Path game = Game.copyOf("games/android", folder.resolve("game")).folder();
    Game.copyOf(
        "games/tiled/assets", Files.createDirectories(game.resolve("src/main")).resolve("assets"));

    assertThat(dependencies(Gradle.EIGHT, game, "debugAnnotationProcessorClasspath"))
        .contains("scenelink-processor:" + Release.VERSION);
    assertThat(dependencies(Gradle.EIGHT, game, "debugCompileClasspath"))
        .contains("scenelink-levels -> " + Release.VERSION);

    // The order of the plugins does not matter.
    Folders.edit(game.resolve("build.gradle"), OURS, "");
    Folders.edit(game.resolve("build.gradle"), "(?m)^}", OURS + "}");
    assertThat(Gradle.EIGHT.in(game).with("checkScenes").succeeds().lines())
        .containsAtLeast("Has java: false", "check runs checkScenes: true", "2 scenes: 0 problems");
  }

  private static String dependencies(Gradle gradle, Path game, String configuration)
      throws Exception {
    String tree =
        gradle.in(game).with("dependencies", "--configuration=" + configuration).succeeds();
    assertThat(tree).doesNotContain("FAILED");
    return tree;
  }
}
