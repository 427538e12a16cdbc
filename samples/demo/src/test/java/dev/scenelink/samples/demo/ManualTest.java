package dev.scenelink.samples.demo;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.PlainScene;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's pages on linking and troubleshooting. */
class ManualTest {
  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private final Scenes scenes = new Scenes(links);

  @TempDir Path folder;

  @SceneComponent("plate")
  static class Plate implements LinkListener {
    @CrossSceneReference(formerly = "gate")
    Door door;

    boolean pressed;

    @Override
    public void linked(LinkEvent event) {
      door.open = pressed;
    }
  }

  @AfterEach
  void close() {
    scenes.close();
  }

  @Test
  void assignSaveAndLoadInAnyOrder() throws IOException {
    Scenes scenes = new Scenes();
    Scene hub = scenes.create("hub", folder.resolve("hub.scene"));
    Scene dungeon = scenes.create("dungeon", folder.resolve("dungeon.scene"));

    Lever lever = hub.spawn("Lever").add(new Lever());
    lever.door = dungeon.spawn("Door").add(new Door());
    scenes.save(hub, dungeon); // records the link

    scenes.unload(dungeon); // lever.door is null
    assertThat(lever.door).isNull();
    dungeon = scenes.load(folder.resolve("dungeon.scene")); // lever.door is the new door
    assertThat(lever.door).isSameInstanceAs(dungeon.get("Door").get(Door.class));
    scenes.close();
  }

  @Test
  void linkAndUnlinkAtOnce() {
    Scene hub = scenes.create("hub");
    Lever lever = hub.spawn("Lever").add(new Lever());
    Bell bell = hub.spawn("Bell").add(new Bell());
    Door door = scenes.create("dungeon").spawn("Door").add(new Door());

    links.link(lever, "door", door);
    links.link(bell, "doors[0]", door);
    links.unlink(lever, "door");

    assertThat(lever.door).isNull();
    assertThat(bell.doors).containsExactly(door);
  }

  @Test
  void aHolderHearsOfItsOwnLinks() {
    Plate plate = scenes.create("hub").spawn("Plate").add(new Plate());
    plate.pressed = true;
    Door door = scenes.create("dungeon").spawn("Door").add(new Door());

    links.link(plate, "door", door);

    assertThat(door.open).isTrue();
  }

  @Test
  void streamWhatIsMissing() throws IOException {
    Path folder = DemoTest.SCENES;
    Executor executor = Runnable::run;
    Map<String, Future<Scene>> loading = new HashMap<>();
    Scene hub = scenes.load(folder.resolve("hub.scene"));

    for (String id : links.missingScenes()) {
      if (!loading.containsKey(id)) {
        loading.put(id, scenes.loadInBackground(folder.resolve(id + ".scene"), executor));
      }
    }
    assertThat(links.stateOf(hub.get("Lever").get(Lever.class), "door"))
        .isEqualTo(LinkState.PENDING);
    links.drain(); // once a frame, on the game's thread

    links.assertAllResolved();
  }

  @Test
  void instancesKeepTheirLinksApart() throws IOException {
    Path hub = DemoTest.SCENES.resolve("hub.scene");
    Path dungeon = DemoTest.SCENES.resolve("dungeon.scene");

    List<Scene> redTeam = scenes.loadInstance(hub, dungeon);
    List<Scene> blueTeam = scenes.loadInstance(hub, dungeon);

    for (List<Scene> team : List.of(redTeam, blueTeam)) {
      assertThat(team.get(0).get("Lever").get(Lever.class).door)
          .isSameInstanceAs(team.get(1).components(Door.class).get(0));
    }
  }

  @Test
  void aNamedInstanceHasLastingAddresses() throws IOException {
    Path dungeon = DemoTest.SCENES.resolve("dungeon.scene");

    SceneInstance red = new SceneInstance("red", List.of("dungeon"));
    scenes.load(List.of(scenes.format().read(dungeon)), red); // addresses call it dungeon@red

    LinkAddress door = links.addressOf(scenes.loaded().get(0).components(Door.class).get(0));
    assertThat(door.scene()).isEqualTo("dungeon@red");
    assertThat(door.canBeSaved()).isTrue();
  }

  @Test
  void followAndCopyALinkThatWaits() throws IOException {
    Scene hub = scenes.load(DemoTest.SCENES.resolve("hub.scene"));
    Lever lever = hub.get("Lever").get(Lever.class);
    Bell bell = hub.spawn("Second bell").add(new Bell());

    LinkAddress exit = links.addressOf(lever, "door"); // exit.scene() is "dungeon", loaded or not
    Door found = links.find(exit, Door.class); // null until that scene is loaded
    links.link(bell, "doors[0]", LinkAddress.parse(exit.toString())); // a second link that waits

    assertThat(found).isNull();
    scenes.load(DemoTest.SCENES.resolve(exit.scene() + ".scene"));
    assertThat(bell.doors).containsExactly(links.find(exit, Door.class));
  }

  @Test
  void anObjectInNoSceneHoldsALink() {
    Scene dungeon = scenes.create("dungeon");
    Door door = dungeon.spawn("Door").add(new Door());

    PlainScene player = links.plainScene("player");
    Lever remote = player.add(new Lever(), "remote"); // named, it has one address in every run
    links.link(remote, "door", door);

    scenes.unload(dungeon);
    assertThat(links.stateOf(remote, "door")).isEqualTo(LinkState.PENDING);
  }

  @Test
  void loadWithinABudget() {
    links.setFrameBudget(2, TimeUnit.MILLISECONDS);
    Future<Scene> hub =
        scenes.loadInBackground(DemoTest.SCENES.resolve("hub.scene"), Runnable::run);

    while (!links.isDrained()) {
      links.drain();
    }

    assertThat(hub.isDone()).isTrue();
    assertThat(links.missingScenes()).contains("dungeon");
  }

  @Test
  void withoutAnEngine() {
    Lever lever = new Lever();
    Door door = new Door();

    LinkId id = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");
    CrossSceneReferenceResolver resolver = new CrossSceneReferenceResolver("hub");
    resolver.add(lever, "door", "dungeon", id);
    CrossSceneReferenceLocator locator = new CrossSceneReferenceLocator("dungeon");
    locator.add(id, door);

    links.register(resolver); // lever.door is null, and pending
    links.register(locator); // lever.door == door

    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void askWhyAFieldIsEmpty() throws IOException {
    Lever lever = scenes.load(DemoTest.SCENES.resolve("hub.scene")).get("Lever").get(Lever.class);

    LinkState state = links.stateOf(lever, "door"); // NONE, PENDING, LINKED or BROKEN
    List<LinkProblem> problems = links.unresolved(); // each with holder, field and cause
    links.setTrace(System.err); // a line for each link and unlink

    assertThat(state).isEqualTo(LinkState.PENDING);
    assertThat(problems).hasSize(7);
  }
}
