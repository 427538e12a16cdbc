package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What engines that pool their objects ask of the runtime. */
final class RecyclingTest extends LeverAndDoor {
  @Test
  void aValueInTheHoldersOwnSceneCanBeALink() {
    toy.linksWithinScenes = true;
    Thing porch = hub.add("porch");
    lever.link = porch;
    toy.save(hub);

    assertThat(toy.savedLinks("hub", "lever"))
        .containsExactly(new SavedLink("link", "hub", scenes.idOf(porch)));
    assertThat(scenes.scenesNeededBy(hub)).isEmpty();
    hub.remove(porch);
    scenes.destroyed(hub, List.of(porch));
    assertThat(lever.link).isNull();
  }

  @Test
  void linkMakesALinkWithinOneSceneForSuchAnEngine() {
    toy.linksWithinScenes = true;

    manager.link(lever, "link", hub.add("porch"));

    assertThat(manager.stateOf(lever, "link")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void suchAnEngineCannotSaveAValueThatIsInNoScene() {
    toy.linksWithinScenes = true;
    lever.link = new Thing();

    assertThat(refusal(() -> toy.save(hub))).containsMatch("link of .*lever.* in no loaded scene");
  }

  @Test
  void aReleasedHolderLosesItsLinksAndKeepsItsFields() {
    linkAndSave();

    scenes.released(hub, List.of(lever));
    scenes.unload(dungeon);

    assertThat(lever.link).isSameInstanceAs(door);
    assertThat(manager.missingScenes()).isEmpty();
  }

  @Test
  void anEngineCatchesUpBeforeALinkIsMade() {
    linkAndSave();
    LinkId former = scenes.idOf(door);
    Thing other = hub.add("other");
    toy.catchUp = object -> scenes.released(dungeon, object == door ? List.of(door) : List.of());

    manager.link(other, "link", door);

    assertThat(lever.link).isNull();
    assertThat(other.link).isSameInstanceAs(door);
    assertThat(scenes.idOf(door)).isNotEqualTo(former);
  }
}
