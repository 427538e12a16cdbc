package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What engines that pool their objects ask of the runtime. */
final class RecyclingTest extends LeverAndDoor {
  @Test
  void aValueInTheHoldersOwnSceneCanBeALink() {
    toy.storesReferences = false;
    Thing porch = hub.add("porch");
    lever.link = porch;
    toy.save(hub);

    assertThat(toy.savedLinks("hub", "lever"))
        .containsExactly(new SavedLink("link", "hub", scenes.links.idOf(porch)));
    assertThat(manager.scenesNeededBy("hub")).isEmpty();
    hub.remove(porch);
    scenes.destroyed(List.of(porch));
    assertThat(lever.link).isNull();
  }

  @Test
  void linkMakesALinkWithinOneSceneForSuchAnEngine() {
    toy.storesReferences = false;

    manager.link(lever, "link", hub.add("porch"));

    assertThat(manager.stateOf(lever, "link")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void suchAnEngineCannotSaveAValueThatIsInNoScene() {
    toy.storesReferences = false;
    lever.link = new Thing();

    assertThat(refusal(() -> toy.save(hub))).containsMatch("link of .*lever.* in no loaded scene");
  }

  @Test
  void aReleasedHolderLosesItsLinksAndKeepsItsFields() {
    linkAndSave();

    hub.remove(lever);
    scenes.released(List.of(lever));
    scenes.unload(dungeon);

    assertThat(lever.link).isSameInstanceAs(door);
    assertThat(manager.missingScenes()).isEmpty();
  }

  @Test
  void anEngineCatchesUpBeforeALinkIsMade() {
    linkAndSave();
    LinkId former = scenes.links.idOf(door);
    Thing other = hub.add("other");
    toy.catchUp = object -> scenes.released(object == door ? List.of(door) : List.of());

    manager.link(other, "link", door);

    assertThat(lever.link).isNull();
    assertThat(other.link).isSameInstanceAs(door);
    assertThat(scenes.links.idOf(door)).isNotEqualTo(former);
  }
}
