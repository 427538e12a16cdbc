package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest extends LeverAndDoor {
  static class Picky extends Thing {
    static final Thing NOTHING = new Thing();

    @CrossSceneReference Picky peer;
    @CrossSceneReference List<Picky> peers;
    @CrossSceneReference private Thing guarded;
    boolean refuses;
    boolean substitutes;

    Thing getGuarded() {
      return guarded;
    }

    void setGuarded(Thing value) {
      if (refuses) {
        throw new IllegalArgumentException("no");
      }
      guarded = value == null && substitutes ? NOTHING : value;
    }
  }

  static class Weak extends Thing {
    @WeakClassReference Thing named;
  }

  /** Loads a scene whose one object was saved with these fields linked to the door. */
  private Room loadWith(Object holder, String... fields) {
    Room room = new Room("attic");
    if (holder instanceof Thing thing) {
      room.add("holder", thing);
    }
    LinkId id = scenes.links.idOf(door);
    var links = Stream.of(fields).map(field -> new SavedLink(field, "dungeon", id)).toList();
    room.records = List.of(new LinkRecord(holder, null, links));
    if (!(holder instanceof Thing)) {
      room.others.add(holder);
    }
    scenes.load(room);
    return room;
  }

  @Test
  void anAbsentSceneIsInTheReportAndIsNoAlarm() {
    linkAndSave();
    manager.assertAllResolved();
    scenes.unload(dungeon);

    LinkProblem problem = manager.unresolved().get(0);
    assertThat(List.of(problem.cause(), problem.scene(), problem.holder(), problem.field()))
        .isEqualTo(List.of(Cause.SCENE_NOT_LOADED, "hub", lever, "link"));
    assertThat(assertThrows(AssertionError.class, manager::assertAllResolved))
        .hasMessageThat()
        .contains(problem.toString());
    assertThat(toy.problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"hub, dungeon", "dungeon, hub"})
  void aTargetMissingFromALoadedSceneIsReportedOnce(String first, String second) {
    linkAndSave();
    toy.disk.put("dungeon", List.of());
    Toy next = toy.restart();
    next.load(first);
    next.load(second);

    assertThat(next.causes()).containsExactly(Cause.TARGET_MISSING);
    assertThat(next.unresolvedCauses()).containsExactly(Cause.TARGET_MISSING);
  }

  @Test
  void aFieldThatHasGoneIsReportedWithTheNearestNameAndSurvivesASave() {
    Thing holder = new Thing();
    toy.save(loadWith(holder, "lnik"));

    assertThat(toy.causes()).containsExactly(Cause.FIELD_MISSING);
    assertThat(toy.problems.get(0).toString()).containsMatch("\"link\".*formerly = \"lnik\"");
    assertThat(manager.stateOf(holder, "lnik")).isEqualTo(LinkState.BROKEN);
    assertThat(toy.savedLinks("attic", "holder").get(0).field()).isEqualTo("lnik");
    manager.unlink(holder, "lnik");
    manager.assertAllResolved();
  }

  @Test
  void aFormerNameLoadsAndIsSavedUnderTheNewOne() {
    Thing holder = new Thing();
    toy.save(loadWith(holder, "oldLink"));

    assertThat(holder.link).isSameInstanceAs(door);
    assertThat(toy.savedLinks("attic", "holder").get(0).field()).isEqualTo("link");
  }

  @Test
  void aWeakLinkIsSavedUnderItsClassName() {
    toy.save(loadWith(new Weak(), "named"));

    assertThat(toy.savedLinks("attic", "holder").get(0).field())
        .isEqualTo("dev.scenelink.runtime.DiagnosticsTest$Weak#named");
  }

  @Test
  void aRenamedWeakClassIsReported() {
    Weak holder = new Weak();
    loadWith(holder, "com.game.Old#named");

    assertThat(holder.named).isNull();
    assertThat(toy.unresolvedCauses()).containsExactly(Cause.WEAK_CLASS_RENAMED);
  }

  @Test
  void twoLinksForOneFieldRefuseTheLoad() {
    Room room = new Room("attic");
    var links =
        List.of(
            new SavedLink("link", "a", LinkId.of(0, 1)),
            new SavedLink("link", "b", LinkId.of(0, 2)));
    room.records = List.of(new LinkRecord(room.add("holder"), null, links));

    assertThat(refusal(() -> scenes.load(room))).containsMatch("holder.*two links for one field");
  }

  @Test
  void aTargetOfTheWrongTypeIsReportedAndTheOtherLinksResolve() {
    Picky holder = new Picky();
    toy.save(loadWith(holder, "peer", "peers[0]", "link"));

    assertThat(holder.link).isSameInstanceAs(door);
    assertThat(toy.unresolvedCauses()).containsExactly(Cause.WRONG_TYPE, Cause.WRONG_TYPE);
    assertThat(toy.problems.get(0).toString()).containsMatch("peer of holder.*Picky.*Thing");
    assertThat(toy.savedLinks("attic", "holder")).hasSize(3);
  }

  @Test
  void aRefusedLinkCallChangesNothing() {
    Picky holder = hub.add("holder", new Picky());
    Picky peer = dungeon.add("peer", new Picky());
    manager.link(holder, "peer", peer);

    assertThat(refusal(() -> manager.link(holder, "peer", door))).contains("WRONG_TYPE");
    assertThat(refusal(() -> manager.stateOf(holder, "pear"))).contains("nearest is \"peer\"");
    assertThat(refusal(() -> manager.unlink(holder, "pear"))).contains("nearest is \"peer\"");
    assertThat(manager.stateOf(holder, "peer")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void aClassWithNoAccessorNamesTheLikelyBuildMistakes() {
    loadWith(new Object(), "door");

    assertThat(toy.causes()).containsExactly(Cause.NO_ACCESSOR);
    assertThat(toy.problems.get(0).toString()).containsMatch("JDK 23.*provides.*shading");
  }

  @Test
  void aSetterThatThrowsIsReportedAndTriedAgainAtTheNextSave() {
    Picky holder = new Picky();
    holder.refuses = true;
    Room room = loadWith(holder, "guarded", "link");
    assertThat(holder.link).isSameInstanceAs(door);
    assertThat(toy.problems.get(0).exception()).hasMessageThat().isEqualTo("no");
    assertThat(toy.unresolvedCauses()).containsExactly(Cause.ACCESSOR_FAILED);

    holder.refuses = false;
    toy.save(room);
    assertThat(holder.getGuarded()).isSameInstanceAs(door);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSetterThatWillNotStoreNullDoesNotLoseTheLink(boolean throwing) {
    Picky holder = new Picky();
    loadWith(holder, "guarded");
    toy.save(dungeon);
    holder.refuses = throwing;
    holder.substitutes = !throwing;
    scenes.unload(dungeon);
    assertThat(holder.getGuarded()).isNotNull();

    holder.refuses = false;
    Thing reloaded = toy.load("dungeon").get("door");
    assertThat(holder.getGuarded()).isSameInstanceAs(reloaded);
  }

  @Test
  void aHandlerThatThrowsReachesTheCallerAfterEverythingIsLinked() {
    manager.setProblemHandler(
        problem -> {
          throw new IllegalStateException(problem.field());
        });
    Thing holder = new Thing();

    var thrown =
        assertThrows(IllegalStateException.class, () -> loadWith(holder, "a", "b", "link"));

    assertThat(thrown.getSuppressed()).hasLength(1);
    assertThat(holder.link).isSameInstanceAs(door);
  }
}
