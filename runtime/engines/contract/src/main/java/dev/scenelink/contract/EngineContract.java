package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * What every adapter must do to load, save and unload scenes. {@link PlayContract} adds the rest.
 *
 * @param <S> the engine's scene
 */
public abstract class EngineContract<S> extends TwoScenes<S, Game<S>> {
  /** For an engine's test class. */
  protected EngineContract() {}

  @Test
  void linksWhenTheHolderLoadsFirst() throws IOException {
    Lever lever = leverOf(load("hub"));
    assertWaiting(lever);
    assertThat(manager.missingScenes()).containsExactly("dungeon");

    assertLinked(lever, gateOf(load("dungeon")));
  }

  @Test
  void linksWhenTheTargetLoadsFirst() throws IOException {
    Object gate = gateOf(load("dungeon"));

    assertLinked(leverOf(load("hub")), gate);
  }

  @Test
  void theHoldersFileHasNoCopyOfTheTarget() throws IOException {
    assertThat(bytesOf("dungeon")).contains("Gate");
    assertThat(bytesOf("hub")).doesNotContain("Gate");

    load("hub");
    load("dungeon");
    assertThat(game.countDoors()).isEqualTo(2);
  }

  @Test
  void unloadingTheTargetClearsTheFieldAndReloadingSetsIt() throws IOException {
    Lever lever = leverOf(load("hub"));
    game.unload(load("dungeon"));
    game.addDoor(game.create("cellar"), "Stranger");
    assertWaiting(lever);
    assertThat(game.countDoors()).isEqualTo(1);

    assertLinked(lever, gateOf(load("dungeon")));
  }

  @Test
  void anUnloadedHolderWaitsForNothingAndLinksAgainWhenReloaded() throws IOException {
    game.unload(load("hub"));
    assertThat(manager.missingScenes()).isEmpty();

    Object gate = gateOf(load("dungeon"));
    assertLinked(leverOf(load("hub")), gate);
  }

  @Test
  void aSaveWhileTheTargetIsClosedKeepsTheLink() throws IOException {
    S hub = load("hub");
    game.addDoor(hub, "Porch");
    game.save(List.of(hub));
    restart();

    assertLinked(leverOf(load("hub")), gateOf(load("dungeon")));
    assertThat(game.countDoors()).isEqualTo(3);
  }

  @Test
  void aSaveWhileTheHolderIsClosedKeepsTheTargetsId() throws IOException {
    game.save(List.of(load("dungeon")));
    restart();

    assertLinked(leverOf(load("hub")), gateOf(load("dungeon")));
  }

  @Test
  void aSaveLeavesTheLiveFieldsAsTheyWere() throws IOException {
    S hub = load("hub");
    Object gate = gateOf(load("dungeon"));
    Lever lever = leverOf(hub);
    lever.addDoor(gate);
    List<?> list = lever.doors();

    game.save(List.of(hub));

    assertLinked(lever, gate);
    assertThat(lever.doors()).isSameInstanceAs(list);
    assertThat(list).containsExactly(gate);
  }

  @Test
  void anAssignmentBecomesTheLinkAndItsNewTargetNeedsASave() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    leverOf(hub).setDoor(game.door(dungeon, "Hatch"));

    assertThat(game.save(List.of(hub))).containsExactly(dungeon);
    assertThat(game.save(List.of(dungeon))).isEmpty();
    restart();

    assertLinked(leverOf(load("hub")), game.door(load("dungeon"), "Hatch"));
  }

  @Test
  void emptyingAResolvedFieldEndsTheLink() throws IOException {
    S hub = load("hub");
    load("dungeon");
    leverOf(hub).setDoor(null);
    game.save(List.of(hub));
    restart();

    load("dungeon");
    assertThat(leverOf(load("hub")).door()).isNull();
  }

  @Test
  void aLinkFieldMayPointIntoItsOwnScene() throws IOException {
    S hub = load("hub");
    leverOf(hub).setDoor(game.addDoor(hub, "Porch"));
    game.save(List.of(hub));
    restart();

    load("dungeon");
    hub = load("hub");
    assertThat(leverOf(hub).door()).isSameInstanceAs(game.door(hub, "Porch"));
  }

  @Test
  void newLinksBothWaysAreSavedInOneCall() throws IOException {
    S east = game.create("east");
    S west = game.create("west");
    game.addLever(east, "Lever").setDoor(game.addDoor(west, "Gate"));
    game.addLever(west, "Lever").setDoor(game.addDoor(east, "Gate"));
    assertThat(game.save(List.of(east, west))).isEmpty();
    restart();

    east = load("east");
    west = load("west");
    assertLinked(leverOf(east), gateOf(west));
    assertLinked(leverOf(west), gateOf(east));
  }

  @Test
  void eachElementOfAListKeepsItsSlotWhileItsSceneIsAway() throws IOException {
    S hub = load("hub");
    S cellar = game.create("cellar");
    leverOf(hub).addDoor(gateOf(load("dungeon")));
    leverOf(hub).addDoor(game.addDoor(hub, "Porch"));
    leverOf(hub).addDoor(game.addDoor(cellar, "Gate"));
    game.save(List.of(hub, cellar));
    restart();

    Object cellarGate = gateOf(load("cellar"));
    hub = load("hub");
    Object porch = game.door(hub, "Porch");
    assertThat(leverOf(hub).doors()).containsExactly(null, porch, cellarGate).inOrder();

    Object gate = gateOf(load("dungeon"));
    assertThat(leverOf(hub).doors()).containsExactly(gate, porch, cellarGate).inOrder();
  }

  @Test
  void instancesOfOneSceneShareATargetOutsideIt() throws IOException {
    Lever first = leverOf(game.load("hub", instanceOf("hub")));
    Lever second = leverOf(game.load("hub", instanceOf("hub")));
    game.load("dungeon", instanceOf("dungeon"));
    assertThat(first.holder()).isNotSameInstanceAs(second.holder());
    assertWaiting(first);

    Object gate = gateOf(load("dungeon"));
    assertLinked(first, gate);
    assertLinked(second, gate);
  }

  @Test
  void linksWithinAGroupStayWithinItsInstance() throws IOException {
    SceneInstance red = instanceOf("hub", "dungeon");
    SceneInstance blue = instanceOf("hub", "dungeon");
    Lever redLever = leverOf(game.load("hub", red));
    S blueDungeon = game.load("dungeon", blue);
    assertWaiting(redLever);

    Lever blueLever = leverOf(game.load("hub", blue));
    Object redGate = gateOf(game.load("dungeon", red));
    assertThat(redGate).isNotSameInstanceAs(gateOf(blueDungeon));
    assertLinked(blueLever, gateOf(blueDungeon));

    game.unload(blueDungeon);
    assertWaiting(blueLever);
    assertLinked(redLever, redGate);
  }

  @Test
  void savingAnInstanceWritesTheIdsOfItsSource() throws IOException {
    game.save(List.of(game.load("dungeon", instanceOf("dungeon"))));
    restart();

    assertLinked(leverOf(load("hub")), gateOf(load("dungeon")));
  }

  @Test
  void aSceneThatIsLoadedAlreadyIsRefused() throws IOException {
    Lever lever = leverOf(load("hub"));
    Object gate = gateOf(load("dungeon"));

    LinkException refusal = assertThrows(LinkException.class, () -> load("dungeon"));

    assertThat(refusal).hasMessageThat().contains("\"dungeon\" is loaded already");
    assertThat(game.countDoors()).isEqualTo(2);
    assertLinked(lever, gate);
  }

  @Test
  void aDuplicateIdIsRefusedNamingBothScenesAndChangesNothing() throws IOException {
    for (String id : List.of("east", "west")) {
      S scene = game.create(id);
      game.setId(game.addDoor(scene, "Gate"), LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f"));
      game.save(List.of(scene));
      game.unload(scene);
    }
    S east = load("east");

    LinkException refusal = assertThrows(LinkException.class, () -> load("west"));

    assertThat(refusal).hasMessageThat().containsMatch("\"east\".*\"west\"");
    assertThat(game.countDoors()).isEqualTo(1);
    game.unload(east);
    load("west");
    assertThat(game.countDoors()).isEqualTo(1);
  }

  @Test
  void anUnannotatedReferenceIntoAnotherSceneFailsTheSaveAndLosesNothing() throws IOException {
    S hub = load("hub");
    Object gate = gateOf(load("dungeon"));
    String before = bytesOf("hub");
    leverOf(hub).setPlain(gate);

    LinkException refusal = assertThrows(LinkException.class, () -> game.save(List.of(hub)));

    assertThat(refusal).hasMessageThat().containsMatch("plain of .*Lever.*\"hub\".*\"dungeon\"");
    assertThat(bytesOf("hub")).isEqualTo(before);
    assertLinked(leverOf(hub), gate);
  }

  @Test
  void aDestroyedTargetIsClearedReportedAndNeverReplacedByAStranger() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");

    game.destroy(dungeon, gateOf(dungeon));
    game.addDoor(dungeon, "Stranger");

    assertThat(lever.door()).isNull();
    assertThat(manager.stateOf(lever.holder(), "door")).isEqualTo(LinkState.BROKEN);
    assertThat(problems).hasSize(1);

    game.unload(dungeon);
    assertThat(gateOf(load("dungeon"))).isSameInstanceAs(lever.door());
  }
}
