package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds that follow an edit, with no clean between them. */
class RebuildIT {
  private static final String TRAP = "@CrossSceneReference Door trap;";
  private static final String TRAP_AND_HATCH = "@CrossSceneReference Door trap, hatch;";

  private Game game;

  private interface Build {
    /** Builds, and returns the links that then resolve. */
    List<String> run() throws Exception;
  }

  @BeforeEach
  void startWithThreeHolders(@TempDir Path folder) throws Exception {
    game = Game.copyOf("it/maven", folder);
    game.write("Alarm", "@CrossSceneReference Door watched;");
    game.write("Plate", TRAP);
  }

  @Test
  void javacOnOneFileKeepsTheOtherClassesLinks() throws Exception {
    game.compile();

    game.compile(List.of(game.write("Plate", TRAP_AND_HATCH)));

    assertThat(Links.resolvedIn(game.classes()))
        .containsExactly("Alarm.watched", "Lever.door", "Plate.trap", "Plate.hatch");
  }

  @Test
  @Tag("slow")
  void mavenOnOnlyTheStaleFileKeepsTheOtherClassesLinks() throws Exception {
    Command maven =
        Maven.in(game.folder()).with("compile", "-Dmaven.compiler.useIncrementalCompilation=false");
    maven.succeeds();

    game.write("Plate", TRAP_AND_HATCH);

    assertThat(maven.succeeds()).contains("Compiling 1 source file");
    assertThat(Links.resolvedIn(game.classes()))
        .containsExactly("Alarm.watched", "Lever.door", "Plate.trap", "Plate.hatch");
  }

  @Test
  @Tag("slow")
  void mavenFollowsEveryEdit() throws Exception {
    Command maven = Maven.in(game.folder()).with("compile");
    maven.succeeds();

    assertFollowsEveryEdit(
        () -> {
          maven.succeeds();
          return Links.resolvedIn(game.classes());
        });
  }

  @Test
  @Tag("slow")
  void gradleFollowsEveryEditIncrementally() throws Exception {
    try {
      assertIncremental(gradle());
    } finally {
      Gradle.NINE.stopDaemon();
    }
  }

  /** Gradle hides javac's trees, and then shows a class that has not changed as a class file. */
  @Test
  @Tag("slow")
  void gradleKeepsTheDefaultsOfALevelTypeThatItDoesNotCompileAgain() throws Exception {
    Files.writeString(
        game.source("Chest"),
        """
        package game;
        import dev.scenelink.annotations.*;
        @LevelType class Chest { @LevelProperty int coins = 25; }
        """);
    Path descriptions = game.folder().resolve("build/classes/java/main/META-INF/scenelink");
    Command gradle = gradle();
    try {
      gradle.succeeds();
      game.write("Plate", TRAP_AND_HATCH);

      assertThat(gradle.succeeds()).contains("Incremental compilation of");
    } finally {
      Gradle.NINE.stopDaemon();
    }
    try (Stream<Path> files = Files.list(descriptions)) {
      assertThat(Files.readString(files.findFirst().orElseThrow())).contains("\"default\": 25");
    }
  }

  private Command gradle() throws Exception {
    Files.writeString(
        game.folder().resolve("settings.gradle"),
        Manual.snippet("docs/builds.md", "gradle-settings-snippet"));
    Files.writeString(
        game.folder().resolve("build.gradle"), Manual.snippet("docs/builds.md", "gradle-snippet"));
    return Gradle.NINE
        .in(game.folder())
        .with("check", "--info", "--offline", "-Dmaven.repo.local=" + Release.get().installed());
  }

  private void assertIncremental(Command gradle) throws Exception {
    Path classes = game.folder().resolve("build/classes/java/main");
    Path untouched = classes.resolve("game/Door.class");
    gradle.succeeds();
    assertThat(game.play(Command.THIS_JDK, classes).succeeds()).contains("Linked");
    FileTime compiled = Files.getLastModifiedTime(untouched);

    assertFollowsEveryEdit(
        () -> {
          assertThat(gradle.succeeds()).contains("Incremental compilation of");
          assertThat(Files.getLastModifiedTime(untouched)).isEqualTo(compiled);
          return Links.resolvedIn(classes);
        });
  }

  private void assertFollowsEveryEdit(Build build) throws Exception {
    game.write("Plate", TRAP_AND_HATCH);
    assertThat(build.run())
        .containsExactly("Alarm.watched", "Lever.door", "Plate.trap", "Plate.hatch");

    // The entry's default name came from this class.
    Files.delete(game.source("Alarm"));
    assertThat(build.run()).containsExactly("Lever.door", "Plate.trap", "Plate.hatch");

    game.write("Plate", "Door trap;");
    assertThat(build.run()).containsExactly("Lever.door");

    game.write("Lever", "Door door;");
    assertThat(build.run()).isEmpty();
  }
}
