package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A large scene comes and goes in slices, and the rest of the game sees it do so in one frame. */
class BudgetTest {
  private static final int MANY = 1_000;

  private final Toy toy = new Toy();
  private final CrossSceneReferenceManager manager = toy.manager;
  private final Room hub = toy.create("hub");
  private final Thing lever = hub.add("lever");
  private final List<String> heard = new ArrayList<>();
  private final LinkListener listener =
      new LinkListener() {
        @Override
        public void linked(LinkEvent event) {
          heard.add("linked");
        }

        @Override
        public void unlinked(LinkEvent event) {
          heard.add("unlinked");
        }
      };

  /**
   * Every thing of the vault links to the lever and to the vault's first, and the lever to that.
   */
  @BeforeEach
  void saveAVault() {
    toy.linksWithinScenes = true;
    Room vault = toy.create("vault");
    for (int i = 0; i < MANY; i++) {
      Thing thing = vault.add("t" + i);
      thing.link = lever;
      thing.list.add(vault.things.get(0));
    }
    lever.link = vault.things.get(0);
    toy.save(hub, vault);
    toy.scenes.unload(vault);
  }

  @Test
  void aScenesOwnLinksAreMadeInSlicesAndShowAtOnce() {
    manager.addListener(listener);
    Room vault = toy.read("vault");
    PreparedScene<Room> prepared = toy.scenes.prepare(vault, vault.records, null);

    for (long before = 0; !toy.scenes.load(prepared, oneSlice()); before = filled(vault)) {
      assertThat(filled(vault) - before).isAtMost(128);
      assertThat(lever.link).isNull();
      assertThat(manager.links()).hasSize(1);
      assertThat(manager.linksTo(lever)).isEmpty();
      assertThat(heard).isEmpty();
    }

    assertThat(filled(vault)).isEqualTo(2 * MANY);
    assertThat(heard).hasSize(2 * MANY + 1);
    manager.assertAllResolved();
  }

  @Test
  void aTargetThatDiesMeanwhileIsClearedAndReportedOnceTheSceneIsLoaded() {
    Room vault = toy.read("vault");
    PreparedScene<Room> prepared = halfLoaded(vault);

    hub.remove(lever);
    toy.scenes.destroyed(hub, List.of(lever));

    assertThat(vault.things.stream().filter(it -> it.link != null).count()).isEqualTo(0);
    assertThat(toy.problems).isEmpty();
    toy.scenes.load(prepared, FrameBudget.UNLIMITED);
    assertThat(toy.problems).hasSize(MANY);
  }

  @Test
  void aSceneThatIsHalfLoadedAsksForNoOtherAndLinksToOneThatComes() {
    toy.scenes.unload(hub);
    Room vault = toy.read("vault");
    PreparedScene<Room> prepared = halfLoaded(vault);
    assertThat(manager.missingScenes()).isEmpty();

    toy.load("hub");
    toy.scenes.load(prepared, FrameBudget.UNLIMITED);

    assertThat(filled(vault)).isEqualTo(2 * MANY);
  }

  @Test
  void anAbandonedLoadLeavesNoLink() {
    Room vault = toy.read("vault");

    toy.scenes.abandon(halfLoaded(vault));

    assertThat(filled(vault)).isEqualTo(0);
    assertThat(filled(toy.load("vault"))).isEqualTo(2 * MANY);
    assertThat(toy.problems).isEmpty();
  }

  @Test
  void aCopyThatIsLoadedAtOnceOvertakesOneThatIsHalfLoaded() {
    Room slow = toy.read("vault");
    PreparedScene<Room> prepared = halfLoaded(slow);

    Room quick = toy.load("vault");

    assertThrows(LinkException.class, () -> toy.scenes.load(prepared, oneSlice()));
    assertThat(filled(slow)).isEqualTo(0);
    assertThat(lever.link).isSameInstanceAs(quick.things.get(0));
    assertThat(manager.links()).hasSize(2 * MANY + 1);
  }

  @Test
  void theLinksIntoASceneAreClearedFirstAndItsOwnInSlices() {
    Room vault = toy.load("vault");
    Thing watched = vault.things.get(MANY - 1);
    manager.addListener(watched, listener);

    assertThat(toy.scenes.unload(vault, oneSlice())).isFalse();
    assertThat(watched.link).isNull();
    assertThat(heard).containsExactly("unlinked", "unlinked");
    for (long before = filled(vault);
        !toy.scenes.unload(vault, oneSlice());
        before = filled(vault)) {
      assertThat(before - filled(vault)).isAtMost(128);
      assertThat(lever.link).isNull();
      assertThat(manager.links()).hasSize(1);
    }

    assertThat(filled(vault)).isEqualTo(0);
    assertThat(manager.missingScenes()).containsExactly("vault");
  }

  @Test
  void aSaveInTheMiddleOfUnloadingKeepsEveryLink() {
    Room vault = toy.load("vault");
    toy.scenes.unload(vault, oneSlice());
    toy.scenes.unload(vault, oneSlice());

    toy.save(hub, vault);
    toy.scenes.unload(vault);

    assertThat(filled(toy.load("vault"))).isEqualTo(2 * MANY);
    assertThat(lever.link).isNotNull();
  }

  @Test
  void aTargetThatMovesIntoALeavingSceneLeavesWithIt() {
    Room vault = toy.load("vault");
    Thing cat = hub.add("cat");
    manager.link(lever, "link", cat);
    toy.scenes.unload(vault, oneSlice());

    hub.remove(cat);
    toy.scenes.moved(hub, vault, List.of(vault.add("cat", cat)));
    toy.scenes.unload(vault);

    assertThat(lever.link).isNull();
  }

  private PreparedScene<Room> halfLoaded(Room vault) {
    PreparedScene<Room> prepared = toy.scenes.prepare(vault, vault.records, null);
    for (int frame = 0; frame < 12; frame++) {
      assertThat(toy.scenes.load(prepared, oneSlice())).isFalse();
    }
    assertThat(filled(vault)).isGreaterThan(0);
    return prepared;
  }

  private static FrameBudget oneSlice() {
    int[] questions = {0};
    return nanos -> questions[0]++ == 0;
  }

  private static long filled(Room room) {
    return room.things.stream()
        .mapToLong(
            it -> (it.link != null ? 1 : 0) + it.list.stream().filter(each -> each != null).count())
        .sum();
  }
}
