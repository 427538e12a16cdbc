package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The module descriptors, which are added to the jars and which no compiler checks. */
class ModulesIT {
  @ParameterizedTest
  @ValueSource(strings = {"annotations", "runtime", "io", "levels", "canonicalizer", "scenes"})
  void aLibraryExportsAllButItsInternalPackagesToGames(String library) {
    ModuleDescriptor module =
        ModuleFinder.of(Jars.of("scenelink-" + library))
            .find("dev.scenelink." + library)
            .orElseThrow()
            .descriptor();

    assertThat(
            module.exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source))
        .containsExactlyElementsIn(
            module.packages().stream().filter(name -> !name.contains(".internal")).toList());
  }

  @Test
  @Tag("slow")
  void aGameLinkedIntoARuntimeImageSavesAndLoads(@TempDir Path folder) throws Exception {
    Game game = Game.copyOf("games/whole", folder);
    game.javac(Command.THIS_JDK, "")
        .with("--module-path", Jars.LIBRARIES, "-processorpath", Jars.PROCESSOR)
        .with("-Ascenelink.entry=game.Links", "-Xlint:all,-processing", "-Werror")
        .with(Folders.files(folder, ".java").toArray())
        .succeeds();

    new Command(folder, Command.THIS_JDK.resolve("bin/jlink"))
        .with("--module-path", Jars.LIBRARIES + File.pathSeparator + game.classes())
        .with("--add-modules", "game", "--output", "image")
        .succeeds();

    play(folder, "save");
    assertThat(play(folder, "load")).contains("6 links to a door AJAR at 30.0");
  }

  private static String play(Path folder, String step) throws Exception {
    return new Command(folder, folder.resolve("image/bin/java"))
        .with("--module", "game/game.Main", step)
        .succeeds();
  }
}
