package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InstancesTest extends LeverAndDoor {
  private final Room sky = toy.create("sky");
  private final Thing sun = sky.add("sun");

  @BeforeEach
  void saveAndUnloadTheGroup() {
    lever.link = door;
    door.link = sun;
    toy.save(hub, dungeon, sky);
    scenes.unload(hub);
    scenes.unload(dungeon);
  }

  private List<Room> loadGroup() {
    List<Room> group = List.of(toy.read("hub"), toy.read("dungeon"));
    scenes.load(group, new SceneInstance(List.of("hub", "dungeon")));
    return group;
  }

  @Test
  void linksWithinAGroupStayInTheirInstanceAndLinksOutOfItAreShared() {
    toy.load("dungeon");
    for (List<Room> group : List.of(loadGroup(), loadGroup())) {
      assertThat(group.get(0).get("lever").link).isSameInstanceAs(group.get(1).get("door"));
      assertThat(group.get(1).get("door").link).isSameInstanceAs(sun);
    }
    assertThat(toy.problems).isEmpty();
  }

  @Test
  void anInstancesScenesStreamOneAtATime() {
    SceneInstance instance = new SceneInstance(List.of("hub", "dungeon"));
    Room first = toy.read("hub");
    scenes.load(List.of(first), instance);
    assertThat(manager.missingScenes(instance)).containsExactly("dungeon");
    assertThat(manager.missingScenes()).isEmpty();

    Room second = toy.read("dungeon");
    scenes.load(List.of(second), instance);
    assertThat(first.get("lever").link).isSameInstanceAs(second.get("door"));
  }

  @Test
  void savingAnInstanceWritesTheIdsOfItsSource() {
    List<String> before = records();
    toy.save(loadGroup().toArray(Room[]::new));

    assertThat(records()).isEqualTo(before);
  }

  private List<String> records() {
    return Stream.of("hub", "dungeon").map(id -> toy.disk.get(id).get(0).record()).toList();
  }

  @Test
  void aLinkMadeInAnInstanceHoldsInTheSource() {
    List<Room> group = loadGroup();
    group.get(0).get("lever").link = group.get(1).add("gate");
    toy.save(group.toArray(Room[]::new));

    toy.load("dungeon");
    assertThat(toy.load("hub").get("lever").link.name).isEqualTo("gate");
  }

  @Test
  void aLinkIntoAnInstanceWorksAndCannotBeSaved() {
    Room copy = loadGroup().get(1);
    manager.link(sun, "link", copy.get("door"));
    assertThat(refusal(() -> toy.save(sky))).containsMatch("link of sun.*\"dungeon\" \\(instance");

    scenes.unload(copy);
    assertThat(sun.link).isNull();
  }

  @Test
  void aSecondSharedCopyIsRefusedAndNoSceneOfItsBatchLoads() {
    toy.load("dungeon");
    Room other = toy.read("hub");

    assertThat(refusal(() -> scenes.load(List.of(other, toy.read("dungeon")), null)))
        .contains("as an instance");
    assertThat(scenes.isLoaded(other)).isFalse();
    assertThat(toy.load("hub").get("lever").link).isNotNull();
  }

  @Test
  void aSceneOutsideTheGroupIsRefused() {
    SceneInstance instance = new SceneInstance(List.of("dungeon"));

    assertThat(refusal(() -> scenes.load(List.of(toy.read("hub")), instance)))
        .contains("no part of");
  }

  @Test
  void aSceneSaysWhatItNeedsBeforeAndAfterItIsLoaded() {
    Room room = toy.read("hub");
    assertThat(scenes.open(room, null).scenesNeeded()).containsExactly("dungeon");

    scenes.load(room);
    assertThat(manager.scenesNeededBy("hub")).containsExactly("dungeon");
    assertThat(manager.missingScenes()).containsExactly("dungeon");
    toy.load("dungeon");
    assertThat(manager.missingScenes()).isEmpty();
  }
}
