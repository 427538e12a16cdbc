package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Addresses, listing, parts, named instances and plain scenes. */
abstract class AddressRules<S> extends TwoScenes<S, PlayGame<S>> {
  @Test
  void aWaitingLinkSaysWhereItLeads() throws IOException {
    Lever lever = leverOf(load("hub"));
    LinkAddress address = addressOf(lever);
    assertThat(manager.find(address)).isNull();

    Object gate = gateOf(load(address.scene()));

    assertThat(manager.find(LinkAddress.parse(address.toString()))).isSameInstanceAs(gate);
    assertThat(manager.addressOf(gate)).isEqualTo(address);
    assertThat(addressOf(lever)).isEqualTo(address);
  }

  @Test
  void aLinkToAnAddressWaitsAndIsSaved() throws IOException {
    S hub = load("hub");
    Lever second = game.addLever(hub, "Second");

    manager.link(second.holder(), "door", addressOf(leverOf(hub)));

    assertWaiting(second);
    game.save(List.of(hub));
    restart();
    assertLinked(game.lever(load("hub"), "Second"), gateOf(load("dungeon")));
  }

  @Test
  void linksAreListedByHolderAndByTarget() throws IOException {
    Lever lever = leverOf(load("hub"));
    assertThat(manager.links().stream().map(LinkInfo::state)).containsExactly(LinkState.PENDING);
    S dungeon = load("dungeon");

    for (List<LinkInfo> list :
        List.of(
            manager.links(), manager.linksOf(lever.holder()), manager.linksTo(gateOf(dungeon)))) {
      assertThat(list).hasSize(1);
      assertThat(list.get(0).holder()).isSameInstanceAs(lever.holder());
      assertThat(list.get(0).field()).isEqualTo("door");
      assertThat(list.get(0).state()).isEqualTo(LinkState.LINKED);
      assertThat(list.get(0).address()).isEqualTo(addressOf(lever));
    }
    assertThat(manager.linksTo(game.door(dungeon, "Hatch"))).isEmpty();
  }

  @Test
  void aProblemCarriesItsAddress() throws IOException {
    LinkAddress address = addressOf(leverOf(load("hub")));

    game.remove(load("dungeon"), "Gate");

    assertThat(takeProblem(Cause.TARGET_MISSING).address()).isEqualTo(address);
  }

  @Test
  void anIdMayComeFromANameThatBothSidesKnow() throws IOException {
    S dungeon = load("dungeon");
    game.setId(game.door(dungeon, "Hatch"), LinkId.derive("dungeon", "Hatch"));
    game.save(List.of(dungeon));
    restart();

    Lever lever = leverOf(load("hub"));
    manager.link(
        lever.holder(), "door", LinkAddress.of("dungeon", LinkId.derive("dungeon", "Hatch")));

    assertLinked(lever, game.door(load("dungeon"), "Hatch"));
  }

  @Test
  void aFieldGetsTheOnePartOfItsTargetThatFits() throws IOException {
    S hub = load("hub");
    S dungeon = dungeonWhoseDoorsAreParts();

    manager.link(leverOf(hub).holder(), "door", game.whole(dungeon, "Hatch"));

    assertLinked(leverOf(hub), game.door(dungeon, "Hatch"));
    game.save(List.of(hub, dungeon));
    restart();
    assertLinked(leverOf(load("hub")), game.door(load("dungeon"), "Hatch"));
  }

  @Test
  void aTargetWithNoPartThatFitsIsOfTheWrongType() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = dungeonWhoseDoorsAreParts();
    game.addLever(dungeon, "Crank");

    manager.link(lever.holder(), "door", manager.addressOf(game.whole(dungeon, "Crank")));

    assertThat(lever.door()).isNull();
    takeProblem(Cause.WRONG_TYPE);
  }

  @Test
  void severalPartsThatFitAreReportedByName() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = dungeonWhoseDoorsAreParts();
    String first = game.door(dungeon, "Hatch").getClass().getSimpleName();
    game.addSecondDoor(dungeon, "Hatch");

    manager.link(lever.holder(), "door", manager.addressOf(game.whole(dungeon, "Hatch")));

    assertThat(lever.door()).isNull();
    assertThat(takeProblem(Cause.WRONG_TYPE).toString()).contains(first);
  }

  @Test
  void aLinkToAWholeIsClearedWhenThatDies() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = dungeonWhoseDoorsAreParts();
    manager.link(lever.holder(), "door", game.whole(dungeon, "Hatch"));

    game.destroy(dungeon, game.door(dungeon, "Hatch"));

    assertThat(lever.door()).isNull();
    assertThat(problems).hasSize(1);
  }

  @Test
  void aLinkIntoANamedInstanceIsSaved() throws IOException {
    S hub = load("hub");
    leverOf(hub).setDoor(gateOf(game.load("dungeon", named("red"))));
    game.save(List.of(hub));
    restart();

    Lever lever = leverOf(load("hub"));
    load("dungeon");
    game.load("dungeon", named("blue"));
    assertWaiting(lever);
    assertLinked(lever, gateOf(game.load("dungeon", named("red"))));
  }

  @Test
  void aLinkIntoAnInstanceWithNoNameRefusesTheSave() throws IOException {
    S hub = load("hub");
    String before = bytesOf("hub");
    leverOf(hub).setDoor(gateOf(game.load("dungeon", instanceOf("dungeon"))));

    assertThrows(LinkException.class, () -> game.save(List.of(hub)));

    assertThat(bytesOf("hub")).isEqualTo(before);
  }

  @Test
  void anObjectOfAPlainSceneHoldsLinksIntoTheEngine() throws IOException {
    S dungeon = load("dungeon");
    QuestLog log = manager.plainScene("player").add(new QuestLog());
    manager.link(log, "goal", gateOf(dungeon));

    game.unload(dungeon);
    assertThat(log.goal).isNull();

    Object gate = gateOf(load("dungeon"));
    assertThat(log.goal).isSameInstanceAs(gate);
    assertThat(problems).isEmpty();
  }

  private S dungeonWhoseDoorsAreParts() throws IOException {
    S dungeon = load("dungeon");
    assumeTrue(game.whole(dungeon, "Gate") != gateOf(dungeon), "This game links to whole objects.");
    return dungeon;
  }

  private static SceneInstance named(String name) {
    return new SceneInstance(name, List.of("dungeon"));
  }
}
