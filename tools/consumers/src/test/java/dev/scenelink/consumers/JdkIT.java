package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's Maven game on other JDKs and for other releases. */
@Tag("slow")
class JdkIT {
  private Game game;

  @BeforeEach
  void copyTheGame(@TempDir Path folder) throws Exception {
    game = Game.copyOf("it/maven", folder);
  }

  @ParameterizedTest
  @CsvSource({"false, 8", "true, 8", "true, 25"})
  void theSnippetIsAllThatMavenNeeds(boolean onJdk25, int release) throws Exception {
    String printed =
        Maven.play(Maven.in(game.folder()))
            .env("JAVA_HOME", onJdk25 ? Command.jdk25() : Command.THIS_JDK)
            .with("-Dmaven.compiler.release=" + release)
            .succeeds();

    assertThat(printed).contains("Linked on Java " + (onJdk25 ? 25 : Runtime.version().feature()));
    byte[] accessor = Files.readAllBytes(game.classes().resolve("game/Lever_SceneLinks.class"));
    assertThat(ByteBuffer.wrap(accessor).getShort(6) - 44).isEqualTo(release);
  }

  @Test
  void aProcessorThatJavacSkipsIsNamedAtRunTimeWithTheOptionThatMendsIt() throws Exception {
    Path jdk = Command.jdk25();
    Command javac =
        game.javac(jdk, Jars.LIBRARIES + File.pathSeparator + Jars.PROCESSOR)
            .with(game.source("Door"), game.source("Lever"), game.source("Main"));

    javac.succeeds();
    assertThat(game.play(jdk, game.classes()).fails()).containsMatch("NO_ACCESSOR.*-proc:full");

    javac.with("-proc:full", "--release", "8", "-Xlint:all,-options", "-Werror").succeeds();
    assertThat(game.play(jdk, game.classes()).succeeds()).contains("Linked on Java 25");
  }
}
