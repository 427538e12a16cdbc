package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefactoringIT {
  @Test
  void savedLinksOutliveRenamesAndMovesUnlessTheirClassIsWeak(@TempDir Path folder)
      throws Exception {
    Path scenes = folder.resolve("scenes");
    Game.copyOf("games/before", folder.resolve("before")).compile().play(scenes).succeeds();

    String printed =
        Game.copyOf("games/after", folder.resolve("after")).compile().play(scenes).succeeds();

    assertThat(printed.lines().filter(line -> line.startsWith("> ")))
        .containsExactly(
            "> The moved class holds the front door",
            "> The renamed field holds the back door",
            "> The renamed target holds the lever: true",
            "> The renamed constant and value are OPEN and 3",
            "> The weak class holds null",
            "> WEAK_CLASS_RENAMED game.Plate#trap")
        .inOrder();
  }
}
