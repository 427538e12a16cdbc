package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest extends LeverAndDoor {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anAssignmentBecomesALinkAtTheNextSave(boolean engineAnnounces) {
    toy.announces = engineAnnounces;
    Thing lever = hub.add("handle");
    Thing door = dungeon.add("gate");
    lever.link = door;
    assertThat(manager.stateOf(lever, "link")).isEqualTo(LinkState.NONE);

    toy.save(hub, dungeon);

    assertThat(lever.link).isSameInstanceAs(door);
    assertThat(manager.stateOf(lever, "link")).isEqualTo(LinkState.LINKED);
    Toy next = toy.restart();
    Thing loaded = next.load("hub").get("handle");
    Thing loadedDoor = next.load("dungeon").get("gate");
    assertThat(loaded.link).isSameInstanceAs(loadedDoor);
  }

  @Test
  void aSameSceneValueStaysAnOrdinaryReference() {
    lever.link = hub.add("chest");
    toy.save(hub);

    assertThat(hub.records).isEmpty();
    assertThat(toy.restart().load("hub").get("lever").link.name).isEqualTo("chest");
  }

  @Test
  void aLinkSurvivesASaveWhileItsTargetIsClosed() {
    linkAndSave();
    scenes.unload(dungeon);
    toy.save(hub);

    assertThat(toy.savedLinks("hub", "lever")).hasSize(1);
  }

  @Test
  void nullInAResolvedFieldDropsTheLinkAndTheTargetKeepsItsId() {
    linkAndSave();
    lever.link = null;
    toy.save(hub, dungeon);

    assertThat(hub.records).isEmpty();
    assertThat(dungeon.records.get(0).id()).isNotNull();
  }

  @Test
  void anotherValueInAPendingFieldDropsTheLink() {
    linkAndSave();
    scenes.unload(dungeon);
    lever.link = hub.add("chest");
    toy.save(hub);

    assertThat(hub.records).isEmpty();
  }

  @Test
  void unlinkDropsAPendingLink() {
    linkAndSave();
    scenes.unload(dungeon);
    manager.unlink(lever, "link");
    toy.save(hub);

    assertThat(hub.records).isEmpty();
    assertThat(manager.missingScenes()).isEmpty();
  }

  @Test
  void aTargetsFirstIdIsReportedUntilItsSceneIsSaved() {
    lever.link = door;

    assertThat(toy.save(hub)).containsExactly(dungeon);
    assertThat(toy.save(hub)).containsExactly(dungeon);
    assertThat(scenes.modelOf(dungeon).needsSave()).isTrue();
    toy.save(dungeon);
    assertThat(toy.save(hub)).isEmpty();
    assertThat(scenes.modelOf(dungeon).needsSave()).isFalse();
  }

  @Test
  void newIdsAreWrittenBeforeTheLinksToThem() {
    linkAndSave();

    assertThat(toy.writes).containsExactly("dungeon", "hub").inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aCrashBetweenWritesLeavesEveryFieldItsOldLinkOrItsNewOne(int writes) {
    Room cellar = toy.create("cellar");
    toy.save(cellar);
    linkAndSave();
    lever.link = dungeon.add("gate");
    door.link = cellar.add("barrel");
    cellar.get("barrel").link = lever;
    toy.writesBeforeCrash = writes;

    if (writes < 4) {
      assertThrows(UncheckedIOException.class, () -> toy.save(hub, dungeon, cellar));
    } else {
      toy.save(hub, dungeon, cellar);
    }

    Toy next = toy.restart();
    Thing loaded = next.load("hub").get("lever");
    next.load("dungeon");
    next.load("cellar");
    next.manager.assertAllResolved();
    assertThat(loaded.link.name).isEqualTo(writes < 4 ? "door" : "gate");
    assertThat(lever.link.name).isEqualTo("gate");
  }

  @Test
  void anUnannotatedForeignReferenceFailsTheSaveAndLeavesTheFields() {
    lever.link = door;
    lever.unannotated = door;

    assertThat(refusal(() -> toy.save(hub)))
        .containsMatch("unannotated of lever .*\"hub\" points at door .*\"dungeon\"");
    assertThat(toy.disk).isEmpty();
    assertThat(lever.link).isSameInstanceAs(door);
  }

  @Test
  void aPlainAssignmentIntoASceneThatHasUnloadedFailsTheSave() {
    scenes.unload(dungeon);
    lever.link = door;

    assertThat(refusal(() -> toy.save(hub)))
        .containsMatch("link of lever.*\"dungeon\", which is not");
  }

  @Test
  void onlyALoadedSceneCanBeSaved() {
    scenes.unload(hub);

    assertThat(refusal(() -> toy.save(hub))).contains("\"hub\" is not loaded");
  }

  @Test
  void idsAreRandomAndSurviveRenaming() {
    LinkId id = scenes.links.idOf(door);
    door.name = "portal";
    linkAndSave();

    assertThat(toy.savedLinks("hub", "lever"))
        .containsExactly(new SavedLink("link", "dungeon", id));
    Toy other = new Toy();
    assertThat(other.scenes.links.idOf(other.create("dungeon").add("door"))).isNotEqualTo(id);
  }

  @Test
  void derivedIdsAreFixedAndSaltedWhenTaken() {
    scenes.links.useDerivedIds();

    assertThat(scenes.links.idOf(door).toString()).isEqualTo("79dc1b8804bb28e9be0823588e694f8c");
    assertThat(scenes.links.idOf(dungeon.add("door")).toString())
        .isEqualTo("31061d990a260163d313c15f0bcd4881");
  }

  @Test
  void aCallerMaySupplyAnIdOnce() {
    LinkId id = LinkId.of(1, 2);
    scenes.links.setId(door, id);
    scenes.links.setId(door, id);

    assertThat(scenes.links.idOf(door)).isEqualTo(id);
    assertThat(refusal(() -> scenes.links.setId(lever, id))).containsMatch("door.*lever");
    assertThat(refusal(() -> scenes.links.setId(door, LinkId.of(3, 4)))).contains(id.toString());
  }

  @Test
  void aSceneThatIsUnloadedAndLoadedFromMemoryKeepsItsUnsavedLinks() {
    manager.link(lever, "link", door);
    scenes.unload(hub);
    scenes.unload(dungeon);
    assertThat(lever.link).isNull();

    scenes.load(dungeon);
    scenes.load(hub);

    assertThat(lever.link).isSameInstanceAs(door);
    assertThat(toy.save(hub)).containsExactly(dungeon);
  }

  @Test
  void anIntFieldFollowsItsTargetsHandleEvenIfThatIsZero() {
    lever.handle = scenes.handleOf(door);
    toy.save(hub, dungeon);
    assertThat(lever.handle).isEqualTo(0);

    scenes.unload(dungeon);
    assertThat(lever.handle).isEqualTo(-1);
    Thing reloaded = toy.load("dungeon").get("door");
    assertThat(scenes.objectOf(lever.handle)).isSameInstanceAs(reloaded);
  }

  @Test
  void twoEnginesOnOneManagerLinkToEachOther() {
    Shelves<Room> others =
        new Shelves<>(
            manager,
            it -> it instanceof Thing thing && thing.room.id.equals("sky") ? thing.room : null);
    Room sky = new Room("sky");
    others.load(sky);
    manager.link(lever, "link", sky.add("sun"));

    others.unload(sky);

    assertThat(lever.link).isNull();
    assertThat(manager.missingScenes()).containsExactly("sky");
  }

  @Test
  void aWriterCanAskWhichValuesOfLinkFieldsAreItsToSave() throws IOException {
    Thing chest = hub.add("chest");
    lever.link = door;
    lever.list.addAll(List.of(door, chest));
    List<Object> seen = new ArrayList<>();

    scenes.save(List.of(hub), true, (room, guard) -> seen.add(scenes.links.valuesOf(lever)));

    assertThat(seen).containsExactly(Map.of("list[1]", chest));
  }

  @Test
  void aLinkToAnIdThatWasUnloadedUnsavedIsKeptAndReported() {
    manager.link(lever, "link", door);
    scenes.unload(dungeon);

    toy.save(hub);

    assertThat(toy.savedLinks("hub", "lever")).hasSize(1);
    assertThat(toy.causes()).containsExactly(LinkProblem.Cause.TARGET_MISSING);
    assertThat(toy.problems.get(0).toString()).contains("unloaded before its file got");
  }
}
