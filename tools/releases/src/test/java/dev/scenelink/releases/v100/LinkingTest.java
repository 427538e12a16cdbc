package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.releases.Links;
import dev.scenelink.releases.v100.BuiltInGame.Door;
import dev.scenelink.releases.v100.BuiltInGame.Lever;
import dev.scenelink.runtime.CrossSceneReferenceLocator;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.CrossSceneReferenceResolver;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages on linking and troubleshooting. A lever in the hub opens a door in the dungeon. */
final class LinkingTest {
  @SceneComponent("plate")
  static final class Plate implements LinkListener {
    @CrossSceneReference(formerly = "gate")
    private Door door;

    boolean pressed;

    Door getDoor() {
      return door;
    }

    void setDoor(Door door) {
      this.door = door;
    }

    @Override
    public void linked(LinkEvent event) {
      door.open = pressed;
    }
  }

  @SceneComponent("alarm")
  static final class Alarm {
    @CrossSceneReference Door[] doors = new Door[2];
    Door unannotated;
  }

  @TempDir Path folder;
  private BuiltInGame game;
  private CrossSceneReferenceManager links;
  private Scenes scenes;
  private Scene hub;
  private Scene dungeon;
  private Lever lever;
  private Door door;

  @BeforeEach
  void save() throws IOException {
    game = new BuiltInGame(folder);
    links = game.links;
    scenes = game.scenes;
    hub = game.create("hub");
    dungeon = game.create("dungeon");
    lever = hub.spawn("Lever").add(new Lever());
    lever.door = dungeon.spawn("Door").add(new Door());
    scenes.save(hub, dungeon);
    door = lever.door;
  }

  private Door reloadDoor() throws IOException {
    dungeon = game.load("dungeon");
    return dungeon.get("Door").get(Door.class);
  }

  @Test
  void aLinkWaitsWhileItsTargetIsAwayAndOutlivesASaveMeanwhile() throws IOException {
    scenes.unload(dungeon);
    assertThat(lever.door).isNull();
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);
    assertThat(links.scenesNeededBy("hub")).containsExactly("dungeon");
    scenes.save(hub);
    scenes.unload(hub);

    Door again = reloadDoor();

    assertThat(game.load("hub").get("Lever").get(Lever.class).door).isSameInstanceAs(again);
  }

  @Test
  void linkAndUnlinkTakeEffectAtOnce() throws IOException {
    Alarm alarm = hub.spawn("Alarm").add(new Alarm());
    links.link(alarm, "doors[1]", door);
    links.link(lever, "doors[0]", door);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
    links.unlink(lever, "door");
    scenes.unload(dungeon);

    Door again = reloadDoor();

    assertThat(alarm.doors).asList().containsExactly(null, again).inOrder();
    assertThat(lever.doors).containsExactly(again);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.NONE);
  }

  @Test
  void aValueOfTheGamesOwnIsNeverOverwritten() throws IOException {
    scenes.unload(dungeon);
    Door own = hub.spawn("Own").add(new Door());
    lever.door = own;

    reloadDoor();

    assertThat(lever.door).isSameInstanceAs(own);
  }

  @Test
  void aRenamedPrivateFieldLinksAndItsHolderHears() throws IOException {
    Plate plate = hub.spawn("Plate").add(new Plate());
    plate.setDoor(door);
    plate.pressed = true;
    hub.get("Lever").destroy();
    scenes.save(hub);
    scenes.unload(hub);
    String text = Files.readString(game.file("hub"));
    assertThat(text).contains("field: door");
    Files.writeString(game.file("hub"), text.replace("field: door", "field: gate"));
    door.open = false;

    game.load("hub");

    assertThat(door.open).isTrue();
  }

  @Test
  void listenersFireAfterTheBatch() throws IOException {
    List<LinkEvent> heard = new ArrayList<>();
    LinkListener listener =
        new LinkListener() {
          @Override
          public void linked(LinkEvent event) {
            heard.add(event);
          }
        };
    Lever other = hub.spawn("Other").add(new Lever());
    links.addListener(listener);
    links.batch(
        () -> {
          links.link(other, "door", door);
          assertThat(heard).isEmpty();
        });
    assertThat(heard).hasSize(1);

    links.addListener(
        lever,
        new LinkListener() {
          @Override
          public void linked(LinkEvent event) {
            heard.add(event);
          }
        });
    scenes.unload(dungeon);
    reloadDoor();
    assertThat(heard).hasSize(4);
  }

  @Test
  void missingScenesStreamIn() {
    scenes.unload(dungeon);
    List<CompletableFuture<Scene>> loading = new ArrayList<>();
    for (String id : links.missingScenes()) {
      loading.add(scenes.loadInBackground(folder.resolve(id + ".scene"), Runnable::run));
    }
    assertThat(lever.door).isNull();

    links.drain();

    assertThat(lever.door)
        .isSameInstanceAs(loading.get(0).getNow(null).get("Door").get(Door.class));
  }

  @Test
  void anotherThreadHandsASceneOver() throws IOException {
    scenes.unload(dungeon);
    Scene read = scenes.format().read(game.file("dungeon"));
    CompletableFuture.runAsync(() -> links.post(() -> scenes.load(read))).join();

    links.drain();

    assertThat(lever.door).isSameInstanceAs(read.get("Door").get(Door.class));
  }

  @Test
  void linksStayInTheirInstance() throws IOException {
    List<Scene> redTeam = scenes.loadInstance(game.file("hub"), game.file("dungeon"));

    assertThat(redTeam.get(0).get("Lever").get(Lever.class).door)
        .isSameInstanceAs(redTeam.get(1).get("Door").get(Door.class));
    redTeam.forEach(scenes::unload);
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void aBrokenLinkIsReportedAndTraced() {
    ByteArrayOutputStream trace = new ByteArrayOutputStream();
    links.setTrace(new PrintStream(trace, true, UTF_8));

    dungeon.get("Door").destroy();

    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.BROKEN);
    LinkProblem problem = links.unresolved().get(0);
    assertThat(problem.holder()).isSameInstanceAs(lever);
    assertThat(problem.field()).isEqualTo("door");
    assertThat(problem.cause().toString()).isEqualTo("TARGET_MISSING");
    assertThat(problem.exception()).isNull();
    assertThat(game.problems).hasSize(1);
    assertThat(trace.toString(UTF_8)).contains("door");
    assertThat(assertThrows(Throwable.class, links::assertAllResolved))
        .hasMessageThat()
        .contains("[TARGET_MISSING]");
  }

  @Test
  void aSaveThatWouldCopyAnotherScenesObjectIsRefused() {
    hub.spawn("Alarm").add(new Alarm()).unannotated = door;

    assertThat(assertThrows(LinkException.class, () -> scenes.save(hub)))
        .hasMessageThat()
        .contains("which would be copied into the file");
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void closingTheManagerUnloadsEverything() {
    links.close();

    assertThat(lever.door).isNull();
  }

  @Test
  void aLocatorAndAResolverLinkWithNoEngine() {
    links = new CrossSceneReferenceManager(new Links());
    lever = new Lever();
    door = new Door();

    LinkId id = LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");
    CrossSceneReferenceResolver resolver = new CrossSceneReferenceResolver("hub");
    resolver.add(lever, "door", "dungeon", id);
    CrossSceneReferenceLocator locator = new CrossSceneReferenceLocator("dungeon");
    locator.add(id, door);

    links.register(resolver);
    assertThat(lever.door).isNull();
    links.register(locator);
    assertThat(lever.door).isSameInstanceAs(door);
  }
}
