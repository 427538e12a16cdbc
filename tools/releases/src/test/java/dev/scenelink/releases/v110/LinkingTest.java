package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.releases.v100.BuiltInGame;
import dev.scenelink.releases.v100.BuiltInGame.Door;
import dev.scenelink.releases.v100.BuiltInGame.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.PlainScene;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages on linking and on built-in scenes. A lever in the hub opens a door in the dungeon. */
final class LinkingTest {
  enum State {
    SHUT,
    @Formerly("AJAR")
    OPEN
  }

  @SceneComponent("hatch")
  static final class Hatch {
    @Formerly("position")
    State state = State.SHUT;
  }

  static final class Missile {
    @CrossSceneReference(optional = true)
    Door prey;
  }

  @TempDir Path folder;
  private BuiltInGame game;
  private CrossSceneReferenceManager links;
  private Scenes scenes;
  private Scene hub;
  private Scene dungeon;
  private Lever lever;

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
  }

  private Door door() {
    return dungeon.get("Door").get(Door.class);
  }

  /** Runs frames until a load or unload is done. */
  static void await(Future<?> work, Runnable frame) {
    for (int i = 0; i < 10_000 && !work.isDone(); i++) {
      frame.run();
    }
    assertThat(work.isDone()).isTrue();
  }

  @Test
  void anAddressIsKnownWhileItsLinkWaits() throws IOException {
    scenes.unload(dungeon);
    LinkAddress exit = links.addressOf(lever, "door");
    assertThat(exit.scene()).isEqualTo("dungeon");
    assertThat(links.find(exit, Door.class)).isNull();
    links.link(lever, "doors[0]", LinkAddress.parse(exit.toString()));

    dungeon = game.load("dungeon");

    assertThat(links.addressOf(door())).isEqualTo(exit);
    assertThat(lever.doors).containsExactly(door());
    assertThat(links.links()).hasSize(2);
    assertThat(links.linksOf(lever).get(0).state()).isEqualTo(LinkState.LINKED);
    assertThat(links.linksTo(door()).get(0).address()).isEqualTo(exit);
    assertThat(links.linksTo(exit)).hasSize(2);
  }

  @Test
  void anOptionalLinkOfAPlainSceneEndsWithItsTarget() {
    links.unlink(lever, "door");
    PlainScene player = links.plainScene("player");
    Missile missile = player.add(new Missile(), "missile");
    links.link(missile, "prey", dungeon.get("Door"));
    assertThat(missile.prey).isSameInstanceAs(door());

    dungeon.get("Door").destroy();

    assertThat(links.stateOf(missile, "prey")).isEqualTo(LinkState.NONE);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void linksWaitWhileTheirTargetIsDisabled() {
    scenes.setEnabled(dungeon.get("Door"), false);
    assertThat(links.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);

    scenes.setEnabled(dungeon.get("Door"), true);
    assertThat(lever.door).isSameInstanceAs(door());
  }

  @Test
  void suppliedIdsAreThoseOfTheRelease() {
    Door first = dungeon.spawn("First").add(new Door());
    Door second = dungeon.spawn("Second").add(new Door());

    scenes.setId(first, LinkId.fromUuid("5f0c1d7e-9a3b-4c2d-8e6f-0a1b2c3d4e5f"));
    scenes.setId(second, LinkId.derive("dungeon", "Café"));

    assertThat(links.addressOf(first).toString())
        .isEqualTo("dungeon#5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f");
    assertThat(links.addressOf(second).toString())
        .isEqualTo("dungeon#85bac1a3713e3e3af280b9c19db37ebd");
  }

  @Test
  void aReloadFollowsRenamedFieldsAndConstants() throws IOException {
    dungeon.get("Door").add(new Hatch());
    scenes.save(dungeon);
    Path file = game.file("dungeon");
    Files.writeString(file, Files.readString(file).replace("state: SHUT", "position: AJAR"));

    dungeon = scenes.reload(dungeon);

    assertThat(dungeon.get("Door").get(Hatch.class).state).isEqualTo(State.OPEN);
    assertThat(lever.door).isSameInstanceAs(door());
  }

  @Test
  void aNamedInstanceLoadsAndUnloadsWithinABudget() {
    links.setFrameBudget(2, TimeUnit.MILLISECONDS);
    SceneInstance red = new SceneInstance("red", List.of("dungeon"));
    CompletableFuture<Scene> loading =
        scenes.loadInBackground(
            () -> scenes.format().read(game.file("dungeon")), red, Runnable::run);
    await(loading, links::drain);
    dungeon = loading.join();
    links.link(lever, "door", door());
    assertThat(links.addressOf(lever, "door").scene()).isEqualTo("dungeon@red");

    await(scenes.unloadInBackground(dungeon), links::drain);

    assertThat(lever.door).isNull();
  }

  @Test
  void resettingTheSharedManagerForgetsItsScenes() {
    CrossSceneReferenceManager shared = CrossSceneReferenceManager.getInstance();
    Lever remote = shared.plainScene("player").add(new Lever());
    shared.link(remote, "door", links.addressOf(door()));
    assertThat(shared.missingScenes()).containsExactly("dungeon");

    shared.reset();

    assertThat(shared.missingScenes()).isEmpty();
  }
}
