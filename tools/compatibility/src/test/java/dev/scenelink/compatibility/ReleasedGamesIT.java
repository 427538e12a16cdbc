package dev.scenelink.compatibility;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Games that the release compiled, generated code included, run on today's jars. They are its
 * samples and its engine contract, each with the assertions that it had then.
 */
@Tag("slow")
class ReleasedGamesIT {
  @ParameterizedTest
  @CsvSource({
    "samples/demo, dev.scenelink.samples.demo.DemoTest",
    "samples/jme3, dev.scenelink.samples.jme3.TourTest",
    "samples/ashley, dev.scenelink.samples.ashley.CastleTest",
    "samples/artemis, dev.scenelink.samples.artemis.SiegeTest",
    "engines/contract, dev.scenelink.contract.BuiltInScenesTest",
    "engines/contract, dev.scenelink.contract.example.LevelLinksTest",
    "engines/jme3, dev.scenelink.jme3.Jme3ContractTest",
    "engines/ashley, dev.scenelink.ashley.ContractTest",
    "engines/artemis, dev.scenelink.artemis.ContractTest",
    "canonicalizer, dev.scenelink.canonicalizer.JournalTest"
  })
  void aReleasedGamePassesItsOwnTests(String module, String test) throws IOException {
    play(ClassPaths.today(), module, test).succeeds();
  }

  @Test
  void aGameFailsOnAJarThatLacksWhatItCalls(@TempDir Path folder) throws IOException {
    List<Path> jars = new ArrayList<>(ClassPaths.today());
    jars.set(
        jars.indexOf(ClassPaths.todaysJar("engines/ashley")),
        ClassPaths.todaysJarWithout("engines/ashley", "dev.scenelink.ashley.SceneFiles", folder));

    assertThat(play(jars, "samples/ashley", "dev.scenelink.samples.ashley.CastleTest").fails())
        .contains("NoClassDefFoundError");
  }

  private static Program play(List<Path> jars, String module, String test) throws IOException {
    String game = module.startsWith("samples/") ? module : "engines/contract";
    return Program.java(
        Release.file(module),
        ClassPaths.with(jars, module + "/target/test-classes", game + "/target/classes"),
        "org.junit.platform.console.ConsoleLauncher",
        "execute",
        "--fail-if-no-tests",
        "--details=summary",
        "--select-class=" + test);
  }
}
