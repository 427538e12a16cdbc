package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;

import dev.scenelink.levels.Game.Door;
import dev.scenelink.levels.Game.Lever;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What play changes outlives a level's unloading, the game's run, and a designer's edit. */
final class ProgressTest {
  private final Game game = new Game();

  @Test
  void linksMadeAndEndedStaySo() {
    game.links.link(game.lever(), "prey", game.door("Hatch"));
    game.links.unlink(game.lever(), "door");
    game.levels().close();

    for (Game run : List.of(game, game.restarted())) {
      assertThat(run.door("Hatch")).isSameInstanceAs(run.lever().prey);
      assertThat(run.links.stateOf(run.lever(), "door")).isEqualTo(LinkState.NONE);
      assertThat(run.problems).isEmpty();
    }
  }

  @Test
  void theDeadStayDeadThroughAReloadAndARestart() {
    game.links.link(game.lever(), "prey", game.door("Hatch"));
    game.levels().destroy(game.door("Hatch"));
    game.levels().reload(game.levels().get("dungeon"));

    for (Game run : List.of(game, game.restarted())) {
      assertThat(run.door("Hatch")).isNull();
      assertThat(run.levels().get("dungeon").all(Door.class)).containsExactly(run.lever().door);
      assertThat(run.lever().prey).isNull();
      assertThat(run.problems).isEmpty();
    }
  }

  @Test
  void aMovedDoorIsFoundInItsNewLevelWithItsParts() {
    game.assets.map("tower.tmx", "");
    game.levels().spawn("Door", object -> List.of(new Object(), new Door(object.name())));
    game.levels().move(game.door("Gate"), game.levels().load("tower"));

    Game next = game.restarted();
    next.levels().spawn("Door", object -> List.of(new Object(), new Door(object.name())));
    Lever lever = next.lever();
    assertThat(next.links.missingScenes()).containsExactly("tower.tmx");
    assertThat(next.links.addressOf(lever, "door").scene()).isEqualTo("tower.tmx");

    assertThat(next.levels().load("tower").all(Door.class)).containsExactly(lever.door);
    assertThat(lever.door.name).isEqualTo("Gate");
    assertThat(next.levels().load("dungeon").all(Door.class)).hasSize(1);
    assertThat(next.problems).isEmpty();
  }

  @Test
  void aMovedLeverKeepsTheLinkThatWasDrawn() {
    game.levels().move(game.lever(), game.levels().load("dungeon"));

    Game next = game.restarted();

    assertThat(next.levels().load("dungeon").all(Lever.class).get(0).door.name).isEqualTo("Gate");
    assertThat(next.levels().load("hub").all(Lever.class)).isEmpty();
    assertThat(next.problems).isEmpty();
  }

  @Test
  void whatAnEditHasRemovedIsReportedAndTheRestApplies() {
    game.links.unlink(game.lever(), "door");
    game.levels().destroy(game.door("Hatch"));
    game.assets.map("hub.tmx", object(2, "Lever", "New lever", "door", "dungeon.tmx#27"));

    Game next = game.restarted();

    assertThat(next.door("Hatch")).isNull();
    assertThat(next.lever().door.name).isEqualTo("Gate");
    assertThat(next.problems).hasSize(1);
    assertThat(next.problems.get(0)).contains("hub.tmx");
  }

  @Test
  void aNamedInstanceHasItsOwnProgress() {
    SceneInstance red = game.levels().instance("red", "dungeon");
    game.levels().destroy(game.levels().load("dungeon", red).get("Hatch", Door.class));

    Game next = game.restarted();
    next.levels().instance("red", "dungeon");

    assertThat(next.levels().load("dungeon@red").all(Door.class)).hasSize(1);
    assertThat(next.levels().load("dungeon").all(Door.class)).hasSize(2);
  }

  @Test
  void levelsThatPlayLeftAloneAddNothing() {
    String before = game.links.saveProgress();

    game.lever();
    game.door("Gate");
    assertThat(game.links.saveProgress()).isEqualTo(before);
    game.levels().close();

    assertThat(game.links.saveProgress()).isEqualTo(before);
  }
}
