package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game that the libGDX page quotes, with the real Box2D, KTX and Fleks. */
@Tag("slow")
class LibGdxIT {
  @TempDir Path game;

  @AfterAll
  static void stopTheDaemon() throws Exception {
    Gradle.NINE.stopDaemon();
  }

  /** The game's stories check their own steps, and the first that fails ends it. */
  @Test
  void bodiesAndEntitiesFollowTheLevels() throws Exception {
    Game.copyOf("games/libgdx", game);

    String printed = Gradle.NINE.in(game).with("play").succeeds();

    assertThat(printed).containsMatch("(?s)Passed: Box2D.*Passed: KTX.*Passed: Fleks");
  }
}
