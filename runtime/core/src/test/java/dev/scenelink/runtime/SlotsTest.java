package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlotsTest extends LeverAndDoor {
  static class Guarded extends Thing {
    @CrossSceneReference private List<Thing> copied = new ArrayList<>();

    List<Thing> getCopied() {
      return new ArrayList<>(copied);
    }

    void setCopied(List<Thing> copied) {
      this.copied = new ArrayList<>(copied);
    }

    @Override
    Thing blank() {
      return new Guarded();
    }
  }

  private final Room cellar = toy.create("cellar");

  /** Letters name things: p and q are in the dungeon, l is in the cellar, others are in the hub. */
  private List<Thing> things(String letters) {
    List<Thing> things = new ArrayList<>();
    for (String name : letters.split("", -1)) {
      Room room = "pq".contains(name) ? dungeon : name.equals("l") ? cellar : hub;
      if (name.equals("_")) {
        things.add(null);
      } else if (!name.isEmpty()) {
        boolean exists = room.things.stream().anyMatch(thing -> thing.name.equals(name));
        things.add(exists ? room.get(name) : room.add(name));
      }
    }
    return things;
  }

  private static String letters(List<Thing> things) {
    return String.join("", things.stream().map(t -> t == null ? "_" : t.name).toList());
  }

  private void saveThenEditWhileDungeonIsAway(String saved, String edited) {
    lever.list = things(saved);
    toy.save(hub, dungeon, cellar);
    scenes.unload(dungeon);
    lever.list.clear();
    lever.list.addAll(things(edited));
  }

  @Test
  void eachElementKeepsItsSlotWhileItsSceneIsAway() {
    lever.list = things("pal_q");
    toy.save(hub, dungeon, cellar);
    assertThat(letters(lever.list)).isEqualTo("pal_q");

    Toy next = toy.restart();
    Thing loaded = next.load("hub").get("lever");
    assertThat(letters(loaded.list)).isEqualTo("_a___");
    next.load("cellar");
    assertThat(letters(loaded.list)).isEqualTo("_al__");
    assertThat(next.manager.stateOf(loaded, "list[2]")).isEqualTo(LinkState.LINKED);
    assertThat(next.manager.stateOf(loaded, "list")).isEqualTo(LinkState.PENDING);
    next.load("dungeon");
    assertThat(letters(loaded.list)).isEqualTo("pal_q");
  }

  @Test
  void anArrayThatTheEngineDoesNotSaveIsMadeAgain() {
    lever.array = things("p_l").toArray(Thing[]::new);
    toy.save(hub, dungeon, cellar);

    Toy next = toy.restart();
    Thing loaded = next.load("hub").get("lever");
    assertThat(loaded.array).hasLength(3);
    next.load("cellar");
    assertThat(letters(Arrays.asList(loaded.array))).isEqualTo("__l");
  }

  @ParameterizedTest
  @CsvSource({
    "pq, __a, pqa",
    "pq, a__, apq",
    "pq, _a_, paq",
    "apq, __, pq",
    "pal, la_, lap",
    "pa, a_, ap",
    "pq, a_, aq",
    "_p, a__, a_p",
    "pl, __, p_",
    "pq, ___, pq_",
    "plq, _a_, paq",
    "_ap, b__, b_p"
  })
  void anEditWithOnePlainReadingIsFollowed(String saved, String edited, String expected) {
    saveThenEditWhileDungeonIsAway(saved, edited);
    toy.save(hub);
    toy.load("dungeon");

    assertThat(letters(lever.list)).isEqualTo(expected);
    Toy next = toy.restart();
    next.load("dungeon");
    next.load("cellar");
    assertThat(letters(next.load("hub").get("lever").list)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"pq, _", "apb, ab", "paq, a__", "pabq, _ba_", "pa, b_", "p_, _", "pq, ''"})
  void anEditWithNoPlainReadingIsNeitherSavedNorFilled(String saved, String edited) {
    saveThenEditWhileDungeonIsAway(saved, edited);

    assertThat(refusal(() -> toy.save(hub))).containsMatch("LIST_CHANGED.*lever.*list\\[\\d\\]");
    toy.load("dungeon");
    assertThat(letters(lever.list)).isEqualTo(edited);
    assertThat(toy.unresolvedCauses()).contains(Cause.LIST_CHANGED);
  }

  @Test
  void undoingTheEditLetsTheSaveAndTheLinksThrough() {
    saveThenEditWhileDungeonIsAway("apb", "ab");
    toy.load("dungeon");

    lever.list.add(1, null);
    toy.save(hub);

    assertThat(letters(lever.list)).isEqualTo("apb");
  }

  @Test
  void unlinkingTheWaitingSlotsLetsTheSaveThroughAndTouchesNoOtherElement() {
    saveThenEditWhileDungeonIsAway("pal", "la");

    manager.unlink(lever, "list[0]");
    toy.save(hub);

    assertThat(letters(lever.list)).isEqualTo("la");
    assertThat(toy.savedLinks("hub", "lever").stream().map(SavedLink::field).toList())
        .containsExactly("list[0]");
  }

  @Test
  void aTargetThatLeavesAnUndecidedListIsStillCleared() {
    saveThenEditWhileDungeonIsAway("plq", "l__");

    scenes.unload(cellar);

    assertThat(letters(lever.list)).isEqualTo("___");
    assertThat(refusal(() -> toy.save(hub))).contains("LIST_CHANGED");
    manager.unlink(lever, "list");
    toy.save(hub);
    assertThat(hub.records).isEmpty();
  }

  @Test
  void resolvedSlotsFollowTheirTargetsThroughAnyReordering() {
    lever.list = things("pqla");
    toy.save(hub, dungeon, cellar);
    Collections.reverse(lever.list);

    scenes.unload(dungeon);
    assertThat(letters(lever.list)).isEqualTo("al__");
    toy.load("dungeon");
    assertThat(letters(lever.list)).isEqualTo("alqp");
  }

  @Test
  void linkAndUnlinkWorkOnSlots() {
    manager.link(lever, "list[2]", things("p").get(0));
    manager.link(lever, "list[0]", things("l").get(0));
    manager.link(lever, "list[1]", things("a").get(0));
    assertThat(letters(lever.list)).isEqualTo("lap");

    manager.unlink(lever, "list[0]");
    scenes.unload(dungeon);
    assertThat(letters(lever.list)).isEqualTo("_a_");
    assertThat(manager.stateOf(lever, "list[0]")).isEqualTo(LinkState.NONE);
    assertThat(manager.stateOf(lever, "list[2]")).isEqualTo(LinkState.PENDING);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"list", "list[]", "list[-1]", "list[1048576]", "list[99999999999]", "link[0]"})
  void aKeyThatNamesNoSlotIsRefused(String key) {
    assertThat(refusal(() -> manager.link(lever, key, door))).contains(key + " of lever");
    assertThat(lever.list).isEmpty();
  }

  @Test
  void anUnmodifiableListIsTheSameListAfterASaveAndIsReplacedToBeCleared() {
    List<Thing> fixed = List.copyOf(things("pa"));
    lever.list = fixed;
    toy.save(hub, dungeon);
    assertThat(lever.list).isSameInstanceAs(fixed);

    scenes.unload(dungeon);
    assertThat(letters(lever.list)).isEqualTo("_a");
  }

  @Test
  void aListBehindCopyingAccessorsIsWrittenBack() {
    Guarded guarded = hub.add("guarded", new Guarded());
    guarded.setCopied(things("pl"));
    toy.save(hub, dungeon, cellar);

    scenes.unload(dungeon);
    assertThat(letters(guarded.getCopied())).isEqualTo("_l");
    toy.load("dungeon");
    assertThat(letters(guarded.getCopied())).isEqualTo("pl");
  }

  @Test
  void slotsAreSavedInNumericOrder() {
    lever.list = things("ppppppppppp");
    toy.save(hub, dungeon);

    assertThat(toy.savedLinks("hub", "lever").stream().map(SavedLink::field).toList())
        .isEqualTo(IntStream.range(0, 11).mapToObj(i -> "list[" + i + "]").toList());
  }

  @Test
  void oneListInTwoFieldsIsRefusedUntilEachHasItsOwn() {
    Room tower = toy.create("tower");
    Thing bell = tower.add("bell");
    lever.list = new ArrayList<>(List.of(door));
    toy.save(hub, dungeon);
    bell.list = lever.list;

    assertThat(refusal(() -> toy.save(tower))).contains("is the same array or list as list of");

    bell.list = new ArrayList<>(lever.list);
    toy.save(tower);
    scenes.unload(dungeon);
    toy.save(hub, tower);
    assertThat(toy.savedLinks("tower", "bell")).isEqualTo(toy.savedLinks("hub", "lever"));
    assertThat(toy.savedLinks("tower", "bell")).hasSize(1);
  }

  @Test
  void listsThatHadLinksOfTheirOwnCannotBeMergedEither() {
    Thing bell = hub.add("bell");
    lever.list = new ArrayList<>(List.of(door));
    bell.list = new ArrayList<>(List.of(door));
    toy.save(hub, dungeon);
    bell.list = lever.list;

    assertThat(refusal(() -> toy.save(hub))).contains("Give each field its own copy");
  }
}
