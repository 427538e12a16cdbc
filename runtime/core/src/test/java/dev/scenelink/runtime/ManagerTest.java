package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManagerTest {
  static class Door {}

  static class Lever {
    @CrossSceneReference Door door;
  }

  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private final LinkId id = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");
  private final Lever lever = new Lever();
  private final Door door = new Door();

  private CrossSceneReferenceResolver hub() {
    CrossSceneReferenceResolver resolver = new CrossSceneReferenceResolver("hub");
    resolver.add(lever, "door", "dungeon", id);
    return resolver;
  }

  private CrossSceneReferenceLocator locator(String scene, Door target) {
    CrossSceneReferenceLocator locator = new CrossSceneReferenceLocator(scene);
    locator.add(id, target);
    return locator;
  }

  @Test
  void theSharedManagerSetsAndClearsAField() {
    CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
    LinkId id = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");

    CrossSceneReferenceResolver resolver = new CrossSceneReferenceResolver("hub");
    resolver.add(lever, "door", "dungeon", id);
    CrossSceneReferenceLocator locator = new CrossSceneReferenceLocator("dungeon");
    locator.add(id, door);

    links.register(resolver);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);
    links.register(locator);
    assertThat(lever.door).isSameInstanceAs(door);
    links.unregister(locator);
    assertThat(lever.door).isNull();
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);
    links.unregister(resolver);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.NONE);

    links.close();
    CrossSceneReferenceManager.getInstance().unregister(locator);
    assertThat(CrossSceneReferenceManager.getInstance()).isSameInstanceAs(links);
  }

  @Test
  void theTargetMayComeFirst() {
    links.register(locator("dungeon", door));
    links.register(hub());

    assertThat(lever.door).isSameInstanceAs(door);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void aReloadedTargetIsTheNewObject() {
    var first = locator("dungeon", new Door());
    links.register(hub());
    links.register(first);
    links.unregister(first);
    links.register(locator("dungeon", door));

    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void registeringEmptiesAFieldThatStartsWithAValue() {
    lever.door = new Door();
    links.register(hub());

    assertThat(lever.door).isNull();
  }

  @Test
  void aValueFromGameCodeOutlivesTheTargetLeavingAndReturning() {
    var dungeon = locator("dungeon", door);
    links.register(hub());
    links.register(dungeon);
    Door own = new Door();
    lever.door = own;

    links.unregister(dungeon);
    links.register(dungeon);

    assertThat(lever.door).isSameInstanceAs(own);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.NONE);
  }

  @Test
  void anUnloadedHolderIsEmptiedAndLeftAlone() {
    var hub = hub();
    var dungeon = locator("dungeon", door);
    links.register(hub);
    links.register(dungeon);
    links.unregister(hub);
    links.unregister(dungeon);
    links.register(dungeon);

    assertThat(lever.door).isNull();
  }

  @Test
  void aDuplicateIdNamesBothScenesAndRegistersNothing() {
    Lever other = new Lever();
    LinkId otherId = LinkId.of(1, 2);
    var hub = hub();
    hub.add(other, "door", "copy", otherId);
    var copy = new CrossSceneReferenceLocator("copy");
    copy.add(otherId, new Door());
    copy.add(id, new Door());
    links.register(hub);
    links.register(locator("dungeon", door));

    var error = assertThrows(LinkException.class, () -> links.register(copy));

    assertThat(error).hasMessageThat().containsMatch(id + ".*\"dungeon\".*\"copy\"");
    assertThat(lever.door).isSameInstanceAs(door);
    assertThat(other.door).isNull();
    assertThat(links.missingScenes()).containsExactly("copy");
  }

  @Test
  void aTargetIsFoundByIdEvenInAnotherScene() {
    List<LinkProblem> problems = new ArrayList<>();
    links.setProblemHandler(problems::add);
    links.register(hub());
    var cellar = locator("cellar", door);
    links.register(cellar);
    assertThat(lever.door).isSameInstanceAs(door);

    assertThat(problems.toString()).contains("not known to have come from there");

    links.unregister(cellar);
    assertThat(links.missingScenes()).containsExactly("cellar");
  }

  @Test
  void linkAndUnlinkWorkWithoutAnEngine() {
    links.register(hub());
    links.register(locator("dungeon", door));

    links.unlink(lever, "door");
    assertThat(lever.door).isNull();
    links.link(lever, "door", door);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void registeredRecordsCannotBeChangedOrRegisteredTwice() {
    var hub = hub();
    links.register(hub);

    assertThrows(LinkException.class, () -> hub.add(new Lever(), "door", "dungeon", id));
    assertThrows(LinkException.class, () -> new CrossSceneReferenceManager().register(hub));
  }

  @Test
  void aClosedManagerIgnoresUnregisteringAndRefusesRegistering() {
    var hub = hub();
    var dungeon = locator("dungeon", door);
    links.register(hub);
    links.register(dungeon);

    links.close();
    links.unregister(hub);
    links.unregister(dungeon);

    assertThat(lever.door).isNull();
    assertThat(assertThrows(LinkException.class, () -> links.register(hub)))
        .hasMessageThat()
        .contains("closed");
  }

  @Test
  void manyCountedIdsComeAndGoInAnyOrder() {
    Random random = new Random(7);
    List<Lever> levers = new ArrayList<>();
    List<CrossSceneReferenceLocator> locators = new ArrayList<>();
    Door[] doors = new Door[5000];
    var resolver = new CrossSceneReferenceResolver("hub");
    IntStream.range(0, 10).forEach(i -> locators.add(new CrossSceneReferenceLocator("s" + i)));
    for (int i = 0; i < 2 * doors.length; i++) {
      int target = i % doors.length;
      if (i == target) {
        doors[i] = new Door();
        locators.get(i % 10).add(LinkId.of(0, i), doors[i]);
      }
      levers.add(new Lever());
      resolver.add(levers.get(i), "door", "s" + target % 10, LinkId.of(0, target));
    }
    boolean[] loaded = new boolean[11];
    for (int step = 0; step < 100; step++) {
      int scene = random.nextInt(11);
      loaded[scene] = !loaded[scene];
      if (scene == 10 && loaded[scene]) {
        links.register(resolver);
      } else if (scene == 10) {
        links.unregister(resolver);
      } else if (loaded[scene]) {
        links.register(locators.get(scene));
      } else {
        links.unregister(locators.get(scene));
      }
      long wrong =
          IntStream.range(0, levers.size())
              .filter(
                  i ->
                      levers.get(i).door
                          != (loaded[10] && loaded[i % 10] ? doors[i % doors.length] : null))
              .count();
      assertWithMessage("step %s", step).that(wrong).isEqualTo(0);
    }
  }

  @Test
  void anotherThreadIsRefusedAndMayPost() {
    links.register(hub());
    var dungeon = locator("dungeon", door);

    LinkException refused =
        CompletableFuture.supplyAsync(
                () -> {
                  links.post(() -> links.register(dungeon));
                  return assertThrows(LinkException.class, () -> links.register(dungeon));
                },
                work -> new Thread(work, "parser").start())
            .join();

    assertThat(refused).hasMessageThat().containsMatch("\"parser\".*post");
    assertThat(lever.door).isNull();
    links.drain();
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void postedWorkThatThrowsDoesNotLoseTheRest() {
    links.post(() -> links.link(lever, "door", door));
    links.post(() -> links.register(hub()));

    assertThrows(LinkException.class, links::drain);
    links.drain();

    assertThat(links.missingScenes()).containsExactly("dungeon");
  }

  @Test
  void theRoomThatIsAskedForIsOnlyAHint() {
    CrossSceneReferenceManager links = new CrossSceneReferenceManager();
    CrossSceneReferenceResolver levers = new CrossSceneReferenceResolver("levers", 2);
    CrossSceneReferenceLocator doors = new CrossSceneReferenceLocator("doors", 1000);
    List<Thing> holders = Stream.generate(Thing::new).limit(9).toList();
    List<Thing> targets = Stream.generate(Thing::new).limit(9).toList();
    for (int i = 0; i < holders.size(); i++) {
      levers.add(holders.get(i), "link", "doors", LinkId.of(1, i));
      doors.add(LinkId.of(1, i), targets.get(i));
    }

    links.register(levers);
    links.register(doors);

    assertThat(holders.stream().map(holder -> holder.link).toList()).isEqualTo(targets);
    assertThrows(IllegalArgumentException.class, () -> new CrossSceneReferenceLocator("x", -1));
  }
}
