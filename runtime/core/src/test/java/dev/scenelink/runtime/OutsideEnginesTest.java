package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holders and targets in plain scenes, and in locators and resolvers that were made by hand. */
class OutsideEnginesTest extends LeverAndDoor {
  private final Thing player = new Thing();

  @BeforeEach
  void giveTheDoorALastingId() {
    linkAndSave();
  }

  @Test
  void whatWasAssignedInAPlainSceneIsClearedWhenItsSceneUnloadsAndThenWaits() {
    manager.plainScene("player").add(player);
    player.link = door;
    player.list.addAll(List.of(lever, door));

    scenes.unload(dungeon);

    assertThat(player.link).isNull();
    assertThat(player.list).containsExactly(lever, null).inOrder();
    Thing again = toy.load("dungeon").get("door");
    assertThat(player.link).isSameInstanceAs(again);
    assertThat(player.list).containsExactly(lever, again).inOrder();
  }

  @Test
  void itFollowsAReloadToo() {
    manager.plainScene("player").add(player).link = door;
    Room fresh = toy.read("dungeon");

    scenes.reload(dungeon, fresh);

    assertThat(player.link).isSameInstanceAs(fresh.get("door"));
  }

  @Test
  void aTargetWhoseIdIsInNoFileIsReportedAsItUnloads() {
    manager.plainScene("player").add(player).link = dungeon.add("rat");

    scenes.unload(dungeon);

    assertThat(player.link).isNull();
    assertThat(toy.causes()).containsExactly(Cause.TARGET_MISSING);
  }

  @Test
  void whatWasAssignedToTheHolderOfAHandMadeResolverIsClearedAndWaits() {
    manager.register(resolverFor("link"));
    Thing ownChoice = new Thing();
    player.link = ownChoice;
    player.list.add(door);

    scenes.unload(dungeon);

    assertThat(player.link).isSameInstanceAs(ownChoice);
    assertThat(player.list).containsExactly((Object) null);
    Thing again = toy.load("dungeon").get("door");
    assertThat(player.list).containsExactly(again);
  }

  @Test
  void aHandMadeLinkHasTheStatesAndAddressOfAnyOther() {
    LinkAddress address = manager.addressOf(door);
    manager.register(resolverFor("link"));
    assertThat(manager.stateOf(player, "link")).isEqualTo(LinkState.LINKED);

    scenes.setEnabled(door, false);
    assertThat(manager.stateOf(player, "link")).isEqualTo(LinkState.PENDING);
    assertThat(manager.addressOf(player, "link")).isEqualTo(address);

    scenes.setEnabled(door, true);
    assertThat(manager.linksTo(door)).hasSize(2);

    dungeon.remove(door);
    scenes.destroyed(List.of(door));
    assertThat(manager.stateOf(player, "link")).isEqualTo(LinkState.BROKEN);
  }

  @Test
  void aNamedPlainObjectIsFoundByALinkThatWasWaitingForIt() {
    PlainScene party = manager.plainScene("party");
    manager.link(lever, "link", LinkAddress.of("party", LinkId.derive("party", "hero")));
    assertThat(manager.stateOf(lever, "link")).isEqualTo(LinkState.PENDING);

    party.add(player, "hero");
    assertThat(lever.link).isSameInstanceAs(player);
    party.setEnabled(player, false);
    assertThat(lever.link).isNull();
    party.setEnabled(player, true);
    assertThat(lever.link).isSameInstanceAs(player);
    assertThat(refusal(() -> party.add(new Thing(), "hero"))).contains("is taken");

    party.close();
    assertThat(lever.link).isNull();
    assertThat(toy.problems).isEmpty();
  }

  @Test
  void anEnginesObjectCannotJoinAPlainScene() {
    assertThat(refusal(() -> manager.plainScene("party").add(door)))
        .contains("is in scene \"dungeon\"");
  }

  private CrossSceneReferenceResolver resolverFor(String field) {
    CrossSceneReferenceResolver resolver = new CrossSceneReferenceResolver("interface");
    resolver.add(player, field, "dungeon", scenes.links.idOf(door));
    return resolver;
  }
}
