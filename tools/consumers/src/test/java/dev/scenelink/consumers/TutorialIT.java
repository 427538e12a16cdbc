package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md as a reader would: writes each file, and compares each run's output. */
class TutorialIT {
  /** A fenced block. If it is a file, the sentence before it ends with the file's path. */
  private static final Pattern BLOCK =
      Pattern.compile("(?s)(?:`([^`\\s]+)`:\\s+)?```(\\w+)\\R(.*?)```");

  private static final String RUN = "$ gradle -q run\n";

  @TempDir Path folder;
  private boolean edited;

  @Test
  void everyRunPrintsWhatThePageShows() throws Exception {
    Game game = new Game(folder);

    follow(() -> (edited ? game.compile() : game).play().succeeds());
  }

  @Test
  @Tag("slow")
  void gradleBuildsItAndCatchesTheBrokenLink() throws Exception {
    try {
      follow(() -> gradle("run").succeeds());
      gradle("check").succeeds();

      Folders.edit(folder.resolve("assets/hub.tmx"), "#Gate", "#Gaet");

      assertThat(gradle("check").fails()).containsMatch("hub\\.tmx:3: .*\"Gate\"");
    } finally {
      Gradle.NINE.stopDaemon();
    }
  }

  private Command gradle(String task) throws Exception {
    return Gradle.NINE
        .in(folder)
        .with("-q", task, "--offline", "-Dmaven.repo.local=" + Release.get().installed());
  }

  private void follow(Callable<String> run) throws Exception {
    String page = Files.readString(Path.of("../../docs/tutorial.md")).replace("\r", "");
    String printed = "";
    for (Matcher block = BLOCK.matcher(page); block.find(); ) {
      if (block.group(2).equals("console")) {
        StringBuilder session = new StringBuilder();
        for (int at = 0; (at = block.group(3).indexOf(RUN, at)) >= 0; at++) {
          printed = run.call().replace("\r", "");
          edited = false;
          session.append(RUN).append(printed);
        }
        assertThat(session.toString()).isEqualTo(block.group(3));
      } else {
        Path file = folder.resolve(block.group(1));
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.group(3));
        edited = true;
      }
    }
    assertThat(printed).contains("open");
  }
}
