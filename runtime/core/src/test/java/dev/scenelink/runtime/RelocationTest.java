package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelocationTest extends LeverAndDoor {
  private final Room cellar = toy.create("cellar");

  private void move(Thing thing, Room to, boolean announced) {
    Room from = thing.room;
    from.remove(thing);
    to.add(thing.name, thing);
    if (announced) {
      scenes.moved(to, List.of(thing));
    } else {
      scenes.links.catchUp(scenes.modelOf(from));
    }
  }

  @Test
  void aDestroyedTargetIsClearedAndReportedAndItsLinkWaits() {
    linkAndSave();
    dungeon.remove(door);
    scenes.destroyed(List.of(door));

    assertThat(lever.link).isNull();
    assertThat(toy.causes()).containsExactly(Cause.TARGET_MISSING);
    scenes.unload(dungeon);
    toy.load("dungeon");
    assertThat(lever.link.name).isEqualTo("door");
  }

  @Test
  void aSaveNoticesATargetThatWasDestroyedUnannounced() {
    linkAndSave();
    dungeon.remove(door);
    toy.save(hub);

    assertThat(lever.link).isNull();
    assertThat(toy.savedLinks("hub", "lever")).hasSize(1);
  }

  @Test
  void aDestroyedHoldersLinksEnd() {
    linkAndSave();
    hub.remove(lever);
    scenes.destroyed(List.of(lever));
    scenes.unload(dungeon);

    assertThat(manager.unresolved()).isEmpty();
    assertThat(manager.missingScenes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMovedTargetKeepsItsIdAndLeavesWithItsNewScene(boolean announced) {
    linkAndSave();
    LinkId id = scenes.links.idOf(door);
    move(door, cellar, announced);
    assertThat(scenes.modelOf(dungeon).needsSave()).isTrue();
    toy.save(hub, dungeon, cellar);

    scenes.unload(dungeon);
    assertThat(lever.link).isSameInstanceAs(door);
    scenes.unload(cellar);
    assertThat(lever.link).isNull();
    assertThat(toy.savedLinks("hub", "lever")).containsExactly(new SavedLink("link", "cellar", id));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMovedHolderTakesItsWaitingLinksAlong(boolean announced) {
    lever.list.add(door);
    linkAndSave();
    scenes.unload(dungeon);
    move(lever, cellar, announced);
    scenes.unload(hub);

    Thing reloaded = toy.load("dungeon").get("door");
    assertThat(lever.link).isSameInstanceAs(reloaded);
    assertThat(lever.list).containsExactly(reloaded);
  }

  @Test
  void aMovedTargetIsWrittenIntoItsNewSceneBeforeItLeavesTheOld() {
    linkAndSave();
    door.link = dungeon.add("frame");
    move(door, cellar, true);
    toy.writes.clear();

    toy.save(dungeon, cellar, hub);

    assertThat(toy.writes).containsExactly("cellar", "dungeon", "cellar", "hub").inOrder();
    assertThat(toy.savedLinks("cellar", "door")).hasSize(1);
  }

  @Test
  void referencesBetweenPartedObjectsBecomeLinks() {
    Thing chest = hub.add("chest");
    lever.link = chest;
    chest.link = lever;
    move(chest, cellar, true);

    assertThat(manager.stateOf(chest, "link")).isEqualTo(LinkState.LINKED);
    scenes.unload(cellar);
    assertThat(lever.link).isNull();
  }

  @Test
  void aLinkBetweenUnitedObjectsIsSavedAsAnOrdinaryReference() {
    linkAndSave();
    move(door, hub, true);
    toy.save(hub, dungeon);

    assertThat(toy.savedLinks("hub", "lever")).isEmpty();
    assertThat(toy.restart().load("hub").get("lever").link.name).isEqualTo("door");
  }

  @Test
  void aCopyGetsTheWaitingLinksOfItsOriginalAndANewId() {
    lever.list.add(door);
    linkAndSave();
    LinkId id = scenes.links.idOf(lever);
    scenes.unload(dungeon);
    Thing copy = hub.add("copy");
    scenes.links.copied(Map.of(lever, copy));

    Thing reloaded = toy.load("dungeon").get("door");
    assertThat(copy.link).isSameInstanceAs(reloaded);
    assertThat(copy.list).containsExactly(reloaded);
    assertThat(scenes.links.idOf(copy)).isNotEqualTo(id);
  }

  @Test
  void aShallowCopyGetsItsOwnContainersAndTheCopiesOfWhatWasCopiedAlong() {
    Thing handle = hub.add("handle");
    lever.link = handle;
    lever.list.addAll(List.of(door, handle));
    lever.array = new Thing[] {handle, door};
    toy.save(hub, dungeon);
    Thing handleCopy = hub.add("handle copy");
    Thing copy = hub.add("copy");
    copy.link = lever.link;
    copy.list = lever.list;
    copy.array = lever.array;
    scenes.links.copied(Map.of(lever, copy, handle, handleCopy));

    assertThat(copy.link).isSameInstanceAs(handleCopy);
    assertThat(copy.list).containsExactly(door, handleCopy).inOrder();
    assertThat(copy.array).asList().containsExactly(handleCopy, door).inOrder();
    assertThat(lever.list).containsExactly(door, handle).inOrder();
    assertThat(lever.array).asList().containsExactly(handle, door).inOrder();
    scenes.unload(dungeon);
    assertThat(copy.list).containsExactly(null, handleCopy).inOrder();
  }

  @Test
  void aCopyInAnotherSceneIsLinkedToWhatItsOriginalReferredTo() {
    lever.link = hub.add("chest");
    Thing copy = cellar.add("copy");
    copy.link = lever.link;
    scenes.links.copied(Map.of(lever, copy));

    scenes.unload(hub);
    assertThat(copy.link).isNull();
  }

  @Test
  void linkingAnObjectThatIsInNoSceneIsRefused() {
    assertThat(refusal(() -> manager.link(lever, "link", new Thing()))).contains("no loaded scene");
    assertThat(lever.link).isNull();
  }
}
