package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Kotlin game with some Java in it, built by Gradle. */
@Tag("slow")
class KotlinIT {
  private static final String KSP = "id\\(\"com.google.devtools.ksp\"\\).*";

  @TempDir Path game;

  @AfterAll
  static void stopTheDaemon() throws Exception {
    Gradle.NINE.stopDaemon();
  }

  @Test
  void aGameMovesFromNoProcessorToKaptToKsp() throws Exception {
    Game.copyOf("games/kotlin", game);
    Path script = game.resolve("build.gradle.kts");
    String withKsp = Files.readString(script);

    Folders.edit(script, KSP, "");
    assertThat(Gradle.NINE.in(game).with("play").fails())
        .containsMatch("uses SceneLink's annotations.*com.google.devtools.ksp.*kapt");

    Files.writeString(script, withKsp.replaceFirst(KSP, "kotlin(\"kapt\") version \"2.3.21\""));
    assertThat(play()).contains(":kaptKotlin");
    Map<Path, String> savedUnderKapt = Folders.digests(game.resolve("saved"), ".scene");
    assertThat(savedUnderKapt).hasSize(2);

    Files.writeString(script, withKsp);
    assertThat(play()).contains(":kspKotlin");
    assertThat(Folders.digests(game.resolve("saved"), ".scene")).isEqualTo(savedUnderKapt);
    assertThat(Gradle.NINE.in(game).with("checkScenes").succeeds())
        .contains("2 scenes: 0 problems");

    kspFollowsEveryEdit();
  }

  private void kspFollowsEveryEdit() throws Exception {
    // The default name of the entry comes from the first class, which this one now is.
    Files.writeString(
        source("Alarm"),
        "package game\nclass Alarm { @dev.scenelink.annotations.CrossSceneReference var watched: Door? = null }");
    assertThat(playAfterAnEdit()).contains("Link Alarm.watched");

    // A value class has no annotation, and its codec is generated with the component's.
    Folders.edit(source("Hinge"), "var angle", "var rust = 7\nvar angle");
    playAfterAnEdit();
    assertThat(Files.readString(game.resolve("saved/dungeon.scene"))).contains("rust: 7");

    Files.delete(source("Alarm"));
    assertThat(playAfterAnEdit()).doesNotContain("Link Alarm");
  }

  private String playAfterAnEdit() throws Exception {
    String printed = play();
    String reread = Files.readString(game.resolve("build/kspCaches/main/logs/kspDirtySet.log"));
    assertThat(reread.substring(reread.lastIndexOf("\nDirty:"))).doesNotContain("Weather.kt");
    return printed;
  }

  private String play() throws Exception {
    String printed = Gradle.NINE.in(game).with("play").succeeds();
    assertThat(printed.lines())
        .containsAtLeast(
            "9 links", "North: 3 AJAR true Spot(x=4, y=5) 6 30.0 [brass]", "Link TestLever.door");
    return printed;
  }

  private Path source(String name) {
    return game.resolve("src/main/kotlin/game/" + name + ".kt");
  }
}
