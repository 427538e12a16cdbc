package dev.scenelink.platforms;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.files.FileHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Node runs what TeaVM has made of {@link Main}, and must print what a JVM prints. */
final class WebIT {
  private static final Path SAMPLE = Path.of("../../samples/gdx/assets");
  private static final Path LEVELS = Path.of("src/test/resources/levels");

  @TempDir Path folder;

  @Test
  void theSampleIsPlayedToItsEndThroughSavesAndRestarts() throws Exception {
    String printed = onBoth("keep", SAMPLE, List.of());

    assertThat(printed).contains("The tour passed.");
    assertThat(printed).containsMatch("[1-9] gems, at \\S+#\\p{XDigit}{32}");
  }

  @Test
  void entitiesLoadOverFramesAndAreRemembered() throws Exception {
    String printed = onBoth("ashley", LEVELS, List.of());

    assertThat(printed).contains("[12 160/64 GOLD ff400080 [sword épée]]");
    assertThat(printed).contains("[é \"😀\"\n 6/64 -192/64 [GOLD IRON]]");
    assertThat(printed).contains("[19 1]");
    assertThat(printed).containsMatch("problem .*line 4 .*shaft.tmx.*Cave.*Café");
    assertThat(printed).containsMatch("warning .*rubble.tmx:\\d+: .*plenty");
    assertThat(printed).endsWith("[all is gone]\n");
  }

  @Test
  void everyFormatIsReadOrRefused() throws Exception {
    String printed =
        onBoth(
            "listing",
            LEVELS,
            List.of(
                "mine",
                "grid/land.world",
                "hall.gltf",
                "broken/merged.tmj",
                "broken/cut.tmx",
                "broken/endless.tmx"));

    assertThat(printed).contains("plot_-1_2 -8192/64 16384/64");
    assertThat(printed).contains("[object Door Door.001");
    assertThat(printed).contains("merged.tmj:2: The JSON is damaged");
    assertThat(printed).containsMatch("cut.tmx:\\d: The XML is damaged");
  }

  /** {@code -Dlevels=FOLDER} names other people's projects, as for {@code RealLevelsTest}. */
  @Test
  @EnabledIfSystemProperty(named = "levels", matches = ".+")
  void realProjectsAreReadAlike() throws Exception {
    Path real = Path.of(System.getProperty("levels"));
    List<String> projects =
        Files.readAllLines(real.resolve("expected.tsv")).stream()
            .skip(1)
            .map(row -> row.substring(0, row.indexOf('\t')))
            .distinct()
            .toList();

    String printed = onBoth("listing", real, projects);

    assertThat(printed).doesNotContain("[refused");
    assertThat(printed.lines().count()).isGreaterThan(1000);
  }

  /** TeaVM takes the JDK's own class where it has none, and that may fail only once it runs. */
  @Test
  void theScriptHasNoThreadAndNothingOfTheJdksInsides() throws Exception {
    String script = Files.readString(Path.of("target/javascript/classes.js"));
    Pattern foreign =
        Pattern.compile(
            "\\b(jl_Thread_start|juc_\\w*(Future|Pool)|jucl_|ju_UUID|st_|sun?_|jim_)\\w*");

    assertThat(script).contains("jl_Thread_currentThread");
    assertThat(foreign.matcher(script).results().map(MatchResult::group).distinct()).isEmpty();
  }

  private String onBoth(String game, Path files, List<String> arguments) throws Exception {
    FileHandle copy = new FileHandle(folder.toFile());
    for (FileHandle file : new FileHandle(files.toFile()).list()) {
      file.copyTo(copy);
    }
    String onJvm =
        Programs.java(Programs.CLASS_PATH, Main.class.getName(), game, folder, arguments, "--")
            .succeeds();
    String onNode = Programs.run("node", "play.js", game, files, arguments).succeeds();

    assertThat(onNode).isEqualTo(onJvm);
    return onNode;
  }
}
