package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.LinkProblem.Cause;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ListenersTest extends LeverAndDoor {
  static class Attentive extends Thing implements LinkListener {
    final List<String> heard = new ArrayList<>();

    @Override
    public void linked(LinkEvent event) {
      heard.add("+" + event.field());
    }

    @Override
    public void unlinked(LinkEvent event) {
      heard.add("-" + event.field());
    }
  }

  static class Hooked extends Thing {
    @CrossSceneReference private Thing hook;
    Runnable onSet = () -> {};

    Thing getHook() {
      return hook;
    }

    void setHook(Thing hook) {
      this.hook = hook;
      onSet.run();
    }
  }

  private final List<String> log = new ArrayList<>();

  private static LinkListener onLinked(Consumer<LinkEvent> action) {
    return new LinkListener() {
      @Override
      public void linked(LinkEvent event) {
        action.accept(event);
      }
    };
  }

  @Test
  void listenersFireAfterTheWholeBatchIsLinked() {
    Thing second = hub.add("second");
    second.link = door;
    linkAndSave();
    scenes.unload(dungeon);
    manager.addListener(onLinked(event -> log.add(lever.link + " " + second.link)));

    toy.load("dungeon");

    assertThat(log).containsExactly("door door", "door door");
  }

  @Test
  void severalChangesCanBeOneBatch() {
    manager.addListener(onLinked(event -> log.add(lever.link + " " + door.link)));

    manager.batch(
        () -> {
          manager.link(lever, "link", door);
          manager.link(door, "link", lever);
        });

    assertThat(log).containsExactly("door lever", "door lever");
  }

  @Test
  void aHoldersListenerHearsOnlyThatHolderAndEndsWithItsScene() {
    Attentive listener = new Attentive();
    manager.addListener(lever, listener);
    manager.link(lever, "link", door);
    manager.link(door, "list[0]", lever);

    scenes.unload(hub);
    scenes.load(hub);

    assertThat(listener.heard).containsExactly("+link", "-link").inOrder();
  }

  @Test
  void aHolderThatIsAListenerHearsItsOwnLinks() {
    Attentive holder = hub.add("holder", new Attentive());
    manager.link(holder, "list[1]", door);
    manager.link(lever, "link", door);
    toy.save(hub);
    scenes.unload(dungeon);

    assertThat(holder.heard).containsExactly("+list[1]", "-list[1]").inOrder();
  }

  @Test
  void aRemovedListenerHearsNothing() {
    Attentive listener = new Attentive();
    manager.addListener(listener);
    manager.addListener(lever, listener);
    manager.removeListener(listener);
    manager.removeListener(lever, listener);

    manager.link(lever, "link", door);

    assertThat(listener.heard).isEmpty();
  }

  @Test
  void aListenersUnloadWaitsUntilEveryListenerHasHeard() {
    manager.addListener(onLinked(event -> scenes.unload(dungeon)));
    manager.addListener(onLinked(event -> log.add(lever.link + " " + scenes.isLoaded(dungeon))));

    manager.link(lever, "link", door);

    assertThat(log).containsExactly("door true");
    assertThat(lever.link).isNull();
  }

  @Test
  void aSettersUnloadWaitsUntilTheBatchIsLinked() {
    Hooked hooked = hub.add("hooked", new Hooked());
    hooked.onSet = () -> scenes.unload(dungeon);
    manager.addListener(onLinked(event -> log.add("" + hooked.getHook())));

    manager.link(hooked, "hook", door);

    assertThat(log).containsExactly("door");
    assertThat(hooked.getHook()).isNull();
  }

  @Test
  void aListenerMaySave() {
    manager.addListener(onLinked(event -> toy.save(hub, dungeon)));
    manager.link(lever, "link", door);

    assertThat(toy.savedLinks("hub", "lever")).hasSize(1);
    assertThat(toy.problems).isEmpty();
  }

  @Test
  void aListenerThatThrowsIsReportedAndTheOthersStillHear() {
    manager.addListener(
        onLinked(
            event -> {
              throw new IllegalStateException("oops");
            }));
    manager.addListener(onLinked(event -> log.add(event.scene() + " " + event.target())));

    manager.link(lever, "link", door);

    assertThat(log).containsExactly("hub door");
    assertThat(toy.causes()).containsExactly(Cause.LISTENER_FAILED);
    assertThat(toy.problems.get(0).toString()).containsMatch("link of lever.*\"hub\".*oops");
  }

  @Test
  void aQueuedLoadThatFailsIsBlamedOnItsListener() {
    manager.addListener(onLinked(event -> scenes.load(new Room("hub"))));
    manager.link(lever, "link", door);

    assertThat(toy.causes()).containsExactly(Cause.LISTENER_FAILED);
    assertThat(toy.problems.get(0).exception()).hasMessageThat().contains("loaded already");
  }

  @Test
  void closingTellsListenersOfEachClearedLink() {
    Attentive listener = new Attentive();
    manager.addListener(listener);
    manager.link(lever, "link", door);

    manager.close();
    scenes.unload(hub);
    scenes.destroyed(List.of(door));

    assertThat(listener.heard).containsExactly("+link", "-link").inOrder();
  }

  @Test
  void theTracePrintsEachLinkAndUnlinkWhileItIsOn() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    manager.setTrace(new PrintStream(out, true, UTF_8));
    manager.link(lever, "link", door);
    scenes.unload(dungeon);
    manager.setTrace(null);
    scenes.load(dungeon);

    String holder = "link of lever (dev.scenelink.runtime.Thing) in scene \"hub\"";
    String target = "dev.scenelink.runtime.Thing in scene \"dungeon\"";
    assertThat(out.toString(UTF_8).lines().toList())
        .containsExactly(
            "SceneLink: linked " + holder + " to " + target,
            "SceneLink: unlinked " + holder + " from " + target)
        .inOrder();
  }
}
