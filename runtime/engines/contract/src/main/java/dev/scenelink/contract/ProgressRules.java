package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What play changes outlives unloading and the run, and no scene's file is written for it. */
abstract class ProgressRules<S> extends TwoScenes<S, PlayGame<S>> {
  @BeforeEach
  void keepProgress() throws IOException {
    game.save(List.of(game.create("cellar")));
    restart();
    game.keepProgress();
  }

  @Test
  void aLinkMadeInPlayOutlivesUnloadingAndTheRun() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    manager.link(leverOf(hub).holder(), "door", game.door(dungeon, "Hatch"));

    game.unload(hub);
    game.unload(dungeon);

    assertLinked(leverOf(load("hub")), game.door(load("dungeon"), "Hatch"));
    continueInANewRun();
    dungeon = load("dungeon");
    assertLinked(leverOf(load("hub")), game.door(dungeon, "Hatch"));
  }

  @Test
  void anAssignmentCountsToo() throws IOException {
    leverOf(load("hub")).setDoor(game.door(load("dungeon"), "Hatch"));

    continueInANewRun();

    assertLinked(leverOf(load("hub")), game.door(load("dungeon"), "Hatch"));
  }

  @Test
  void aLinkThatWasEndedStaysEnded() throws IOException {
    manager.unlink(leverOf(load("hub")).holder(), "door");

    continueInANewRun();

    load("dungeon");
    assertThat(leverOf(load("hub")).door()).isNull();
    assertThat(manager.links()).isEmpty();
  }

  @Test
  void theDeadStayDead() throws IOException {
    S dungeon = load("dungeon");
    game.remove(dungeon, "Hatch");
    game.remove(load("hub"), "Lever");
    game.unload(dungeon);
    assertThat(game.has(load("dungeon"), "Hatch")).isFalse();

    continueInANewRun();

    assertThat(game.has(load("hub"), "Lever")).isFalse();
    assertThat(game.has(load("dungeon"), "Hatch")).isFalse();
    assertThat(game.countDoors()).isEqualTo(1);
  }

  @Test
  void aTargetThatMovedIsInItsNewSceneAlone() throws IOException {
    game.move(load("dungeon"), "Gate", load("cellar"));

    continueInANewRun();

    Lever lever = leverOf(load("hub"));
    assertThat(game.has(load("dungeon"), "Gate")).isFalse();
    assertWaiting(lever);
    assertThat(manager.missingScenes()).containsExactly("cellar");
    assertLinked(lever, gateOf(load("cellar")));
    assertThat(game.countDoors()).isEqualTo(2);
  }

  @Test
  void aHolderThatMovedBringsItsLinksThoughItsOldSceneIsAway() throws IOException {
    game.move(load("hub"), "Lever", load("cellar"));

    continueInANewRun();

    assertLinked(leverOf(load("cellar")), gateOf(load("dungeon")));
    assertThat(game.has(load("hub"), "Lever")).isFalse();
  }

  @Test
  void anObjectMayMoveOnAndDieInLaterRuns() throws IOException {
    game.move(load("dungeon"), "Hatch", load("cellar"));
    continueInANewRun();
    game.move(load("cellar"), "Hatch", load("hub"));
    continueInANewRun();
    assertThat(game.has(load("cellar"), "Hatch")).isFalse();

    game.remove(load("hub"), "Hatch");

    continueInANewRun();
    load("hub");
    load("cellar");
    load("dungeon");
    assertThat(game.countDoors()).isEqualTo(1);
  }

  @Test
  void theProgressAppliesInTheBackgroundAndAfterAReload() throws IOException {
    game.remove(load("dungeon"), "Hatch");
    continueInANewRun();

    CompletableFuture<S> loading = game.loadInBackground("dungeon", Runnable::run);
    while (!loading.isDone()) {
      game.frame();
    }

    assertThat(game.countDoors()).isEqualTo(1);
    assertThat(game.has(game.reload(loading.join()), "Hatch")).isFalse();
    assertThat(game.countDoors()).isEqualTo(1);
  }

  @Test
  void theProgressOutlivesADesignersEdit() throws IOException {
    manager.link(leverOf(load("hub")).holder(), "door", game.door(load("dungeon"), "Hatch"));
    continueInANewRun();

    editElsewhere(
        "dungeon",
        (editor, scene) -> {
          editor.remove(scene, "Gate");
          editor.addDoor(scene, "Trapdoor");
        });

    assertLinked(leverOf(load("hub")), game.door(load("dungeon"), "Hatch"));
  }

  @Test
  void whatNoLongerAppliesIsReported() throws IOException {
    game.move(load("dungeon"), "Hatch", load("cellar"));
    continueInANewRun();
    editElsewhere("dungeon", (editor, scene) -> editor.remove(scene, "Hatch"));

    load("cellar");

    assertThat(game.countDoors()).isEqualTo(0);
    assertThat(warnings.toString()).contains("dungeon");
  }

  @Test
  void aNewGameStartsFromTheFiles() throws IOException {
    S dungeon = load("dungeon");
    game.remove(dungeon, "Hatch");
    game.unload(dungeon);

    manager.clearProgress();

    assertThat(game.has(load("dungeon"), "Hatch")).isTrue();
  }

  private void continueInANewRun() throws IOException {
    List<String> files = List.of(bytesOf("hub"), bytesOf("dungeon"), bytesOf("cellar"));
    String progress = manager.saveProgress();
    assertThat(warnings).isEmpty();
    restart();
    game.keepProgress();
    manager.loadProgress(progress);
    assertThat(List.of(bytesOf("hub"), bytesOf("dungeon"), bytesOf("cellar"))).isEqualTo(files);
  }
}
