package dev.scenelink.runtime.play;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The progress as users have stored it. The sample is frozen: every later version must read it. */
class ProgressTextTest {
  private static final String VERSION_1 =
      """
      scenelink-progress1
      scene "cave"
      came 7d3600b1de6d8e0ba91f7caf8f6e4e3a "ranger" dungeon,7d3600b1de6d8e0ba91f7caf8f6e4e3a
      moved dungeon,7d3600b1de6d8e0ba91f7caf8f6e4e3a cave,7d3600b1de6d8e0ba91f7caf8f6e4e3a
      scene "dungeon"
      gone 13280441b4429e13b0e224837025e0bd "ogre"
      gone 7d3600b1de6d8e0ba91f7caf8f6e4e3a "ranger"
      moved dungeon,7d3600b1de6d8e0ba91f7caf8f6e4e3a cave,7d3600b1de6d8e0ba91f7caf8f6e4e3a
      scene "town"
      given c839ed022390f6cb6595850b4c655b62
      given e6808f67fc1300f5fc3d80fece5306d3
      holder e6808f67fc1300f5fc3d80fece5306d3 "guard"
      field "friend"
      field "party" party[1],town,c839ed022390f6cb6595850b4c655b62
      end 713871da
      """;

  private static final String VERSION_2 =
      """
      scenelink-progress2
      scene 'dungeon 0
      #BMoBEG0Qp4TLDiJINwJeC9 !
      #H02ALHebY4LKkffK-Pbk46 @cave
      scene 'town 0
      #OaAj2f8EwD1Pw9gP7OUwbT >$Actor.friend >$Actor.party,1,$town,Mg57QIjkPbLGWVhQtMZVti
      end 5c67df5e
      """;

  private static final Game.Kind LEVELS = new Game.Kind(true, true, false, true, true);

  private final Game game = new Game(LEVELS, drawn());

  /** The guard and the dog are friends of the ogre and the ranger, who are in the dungeon. */
  private static Map<String, Game.File> drawn() {
    Game editor = new Game(new Game.Kind(true, false, false, true, false), new HashMap<>());
    List<Stage> stages = List.of(new Stage("town"), new Stage("dungeon"), new Stage("cave"));

    Actor guard = stages.get(0).add(new Actor("guard", editor.wire));
    Actor dog = stages.get(0).add(new Actor("dog", editor.wire));
    guard.friend = stages.get(1).add(new Actor("ogre", editor.wire));
    dog.friend = stages.get(1).add(new Actor("ranger", editor.wire));
    stages.forEach(Stage::markRead);
    editor.links.load(stages, null);
    editor.save(stages);
    return editor.disk;
  }

  @Test
  void playWritesVersion2() {
    Stage town = game.load("town");
    Stage dungeon = game.load("dungeon");

    game.manager.unlink(town.get("guard"), "friend");
    game.manager.link(town.get("guard"), "party[1]", town.get("dog"));
    game.destroy(dungeon.get("ogre"));
    game.move(dungeon.get("ranger"), game.load("cave"));

    assertThat(game.manager.saveProgress()).isEqualTo(VERSION_2);
  }

  @Test
  void version1AppliesWholeEvenAsAWindowsEditorSavesIt() {
    game.manager.loadProgress("\uFEFF" + VERSION_1.replace("\n", " \r\n") + "\r\n");

    Stage town = game.load("town");
    assertThat(game.manager.missingScenes()).containsExactly("cave");
    assertThat(game.manager.addressOf(town.get("dog"), "friend").scene()).isEqualTo("cave");
    assertThat(game.load("cave").actors).containsExactly(town.get("dog").friend);
    assertThat(game.load("dungeon").actors).isEmpty();
    assertThat(game.manager.stateOf(town.get("guard"), "friend")).isEqualTo(LinkState.NONE);
    assertThat(town.get("guard").party).containsExactly(null, town.get("dog")).inOrder();
    assertThat(game.problems).isEmpty();
    assertThat(game.warnings).isEmpty();
    assertThat(game.manager.saveProgress()).isEqualTo(VERSION_2);
  }

  @Test
  void aLinkThatIsWaitingAlreadyFollowsTheProgressAtOnceAndBackInANewGame() {
    Actor player = game.manager.plainScene("player").add(new Actor("player", game.wire));
    game.manager.link(player, "friend", LinkAddress.of("dungeon", Game.lastingId("ranger")));

    game.manager.loadProgress(VERSION_1);
    assertThat(game.manager.missingScenes()).containsExactly("cave");

    game.manager.clearProgress();
    assertThat(game.manager.missingScenes()).containsExactly("dungeon");
  }

  @Test
  void textThatIsCutOrChangedAnywhereIsRefusedAndNothingOfItApplies() {
    String empty = game.manager.saveProgress();
    for (int i = 0; i < VERSION_1.length() - 1; i++) {
      String cut = VERSION_1.substring(0, i);
      assertThrows(LinkException.class, () -> game.manager.loadProgress(cut));
      String changed = cut + '#' + VERSION_1.substring(i + 1);
      assertThrows(LinkException.class, () -> game.manager.loadProgress(changed));
    }
    assertThat(game.manager.saveProgress()).isEqualTo(empty);
  }

  @Test
  void aNewerVersionIsRefusedByNumber() {
    String newer = VERSION_1.replace("progress1", "progress3");

    assertThat(assertThrows(LinkException.class, () -> game.manager.loadProgress(newer)))
        .hasMessageThat()
        .contains("version 3");
  }

  @Test
  void theProgressCannotChangeUnderALoadedLevel() {
    game.load("town");

    assertThat(assertThrows(LinkException.class, () -> game.manager.loadProgress(VERSION_1)))
        .hasMessageThat()
        .contains("Unload the levels");
  }
}
