package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.scenes.Game.Body;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Follower;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Panel;
import java.io.IOException;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Objects that are spawned, copied, destroyed and moved while the game runs. */
final class GraphTest {
  private final Fixture game = new Fixture();
  private Scene hub = game.scenes.create("hub");
  private Scene dungeon = game.scenes.create("dungeon");
  private final Lever lever = hub.spawn("Lever").add(new Lever());
  private final Door door = dungeon.spawn("Hall").spawn("Door").add(new Door());

  @BeforeEach
  void link() {
    game.manager.link(lever, "door", door);
  }

  private void reloadBoth() throws IOException {
    game.save(dungeon);
    String hubText = game.save(hub);
    String dungeonText = game.save(dungeon);
    game.scenes.unload(hub);
    game.scenes.unload(dungeon);
    hub = game.load(hubText);
    dungeon = game.load(dungeonText);
  }

  private static Object doorOf(Scene scene, String lever) {
    return scene.get(lever).get(Lever.class).door;
  }

  @Test
  void objectsAreFoundByPathEvenIfANameHasASlash() {
    GameObject odd = dungeon.spawn("Hall").spawn("In/Out").spawn("Sign");

    assertThat(dungeon.get(odd.path())).isSameInstanceAs(odd);
    assertThat(dungeon.objects().stream().map(GameObject::name))
        .containsExactly("Hall", "Door", "Hall", "In/Out", "Sign")
        .inOrder();
    assertThrows(NoSuchElementException.class, () -> dungeon.get("Hall/Doo"));
  }

  @Test
  void aComponentIsOnOneObjectOfOneScene() {
    assertThrows(IllegalArgumentException.class, () -> dungeon.get("Hall").add(door));
    assertThrows(IllegalArgumentException.class, () -> hub.get("Lever").add(door));
    assertThat(dungeon.ownerOf(door)).isSameInstanceAs(dungeon.get("Hall/Door"));
  }

  @Test
  void aSpawnedLinkIsClearedAndSetLikeASavedOne() throws IOException {
    String text = game.save(dungeon);

    game.scenes.unload(dungeon);
    assertThat(lever.door).isNull();

    assertThat(game.load(text).get("Hall/Door").get(Door.class)).isSameInstanceAs(lever.door);
  }

  @Test
  void destroyingAParentClearsTheLinksToAllBelowIt() {
    GameObject target = dungeon.get("Hall/Door");

    dungeon.get("Hall").destroy();

    assertThat(lever.door).isNull();
    assertThat(target.isDestroyed()).isTrue();
    assertThat(game.manager.unresolved().stream().map(LinkProblem::cause))
        .containsExactly(LinkProblem.Cause.TARGET_MISSING);
    assertThrows(IllegalStateException.class, () -> target.spawn("Knob"));
  }

  @Test
  void removingAComponentClearsTheLinksToIt() {
    assertThat(dungeon.get("Hall/Door").remove(door)).isTrue();

    assertThat(lever.door).isNull();
  }

  @Test
  void destroyingAHolderEndsItsLinks() {
    hub.get("Lever").destroy();

    assertThat(game.manager.scenesNeededBy("hub")).isEmpty();
  }

  @Test
  void aPlainReferenceToSomethingDestroyedIsSavedAsNull() throws IOException {
    dungeon.spawn("Guard").add(new Follower()).door = door;
    hub.spawn("Unsaved").add(new Lever()).door = door;
    dungeon.get("Hall").destroy();
    for (int i = 0; i < 200; i++) {
      dungeon.spawn("Spark").destroy();
    }

    reloadBoth();

    assertThat(dungeon.get("Guard").get(Follower.class).door).isNull();
    assertThat(doorOf(hub, "Unsaved")).isNull();
  }

  @Test
  void aCopyHoldsTheLinksOfItsOriginalEvenWhileTheyWait() throws IOException {
    String text = game.save(dungeon);
    game.scenes.unload(dungeon);

    Lever copy = hub.get("Lever").copyTo(hub).get(Lever.class);

    assertThat(game.manager.stateOf(copy, "door")).isEqualTo(LinkState.PENDING);
    assertThat(game.load(text).get("Hall/Door").get(Door.class)).isSameInstanceAs(copy.door);
  }

  @Test
  void aCopiedTargetGetsItsOwnIdAndLinksStayWithTheOriginal() {
    Door copy = dungeon.get("Hall/Door").copyTo(dungeon.get("Hall")).get(Door.class);

    assertThat(game.scenes.idOf(copy)).isNotEqualTo(game.scenes.idOf(door));
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void aCopySharesNothingAndRefersToItsOwnParts() {
    GameObject hall = dungeon.get("Hall");
    hall.transform().setPosition(new Vec3(1, 2, 3));
    hall.add(new Follower()).door = door;
    hall.add(new Panel()).doors.add(door);
    hall.add(new Body()).velocity.set(4, 5);

    GameObject copy = hall.copyTo(hub);

    Door copiedDoor = copy.children().get(0).get(Door.class);
    assertThat(copiedDoor).isNotSameInstanceAs(door);
    assertThat(copy.get(Follower.class).door).isSameInstanceAs(copiedDoor);
    assertThat(copy.get(Panel.class).doors).containsExactly(copiedDoor);
    assertThat(copy.get(Body.class).velocity).isEqualTo(hall.get(Body.class).velocity);
    assertThat(copy.get(Body.class).tint).isNotSameInstanceAs(hall.get(Body.class).tint);
    assertThat(copy.transform().position()).isEqualTo(new Vec3(1, 2, 3));
  }

  @Test
  void aCopyInAnotherSceneLinksBackToWhatStayed() {
    dungeon.spawn("Inner").add(new Lever()).door = door;

    Lever copy = dungeon.get("Inner").copyTo(hub).get(Lever.class);
    assertThat(copy.door).isSameInstanceAs(door);
    game.scenes.unload(dungeon);

    assertThat(copy.door).isNull();
  }

  @Test
  void aCopyThatFailsLeavesNoHalfBehind() {
    dungeon.get("Hall/Door").add(new Object());

    assertThrows(LinkException.class, () -> dungeon.get("Hall").copyTo(hub));

    assertThat(hub.objects()).hasSize(1);
  }

  @Test
  void aMovedTargetIsStillFoundByAHolderThatWasClosed() throws IOException {
    String hubText = game.save(hub);
    game.scenes.unload(hub);
    Scene crypt = game.scenes.create("crypt");

    dungeon.get("Hall").moveTo(crypt);
    game.scenes.unload(dungeon);
    crypt = game.reload(crypt);

    assertThat(doorOf(game.load(hubText), "Lever"))
        .isSameInstanceAs(crypt.get("Hall/Door").get(Door.class));
  }

  @Test
  void aLinkWhoseEndsMeetInOneSceneBecomesAReference() throws IOException {
    hub.get("Lever").moveTo(dungeon.get("Hall"));

    assertThat(game.save(dungeon)).doesNotContain("scenelink/resolver");
    reloadBoth();
    assertThat(doorOf(dungeon, "Hall/Lever"))
        .isSameInstanceAs(dungeon.get("Hall/Door").get(Door.class));
  }

  @Test
  void aReferenceWhoseEndsPartBecomesALink() {
    Lever inner = dungeon.spawn("Inner").add(new Lever());
    inner.door = door;

    dungeon.get("Hall").moveTo(hub);
    game.scenes.unload(hub);

    assertThat(inner.door).isNull();
    assertThat(game.manager.missingScenes()).containsExactly("hub");
  }

  @Test
  void aMoveBetweenScenesThatAreNotLoadedTakesIdsAndLinksAlong() {
    game.scenes.close();
    Scene crypt = new Scene("crypt");
    Scene porch = new Scene("porch");

    dungeon.get("Hall").moveTo(crypt);
    hub.get("Lever").moveTo(porch);
    game.scenes.load(List.of(hub, dungeon, crypt, porch), null);

    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void impossibleMovesChangeNothing() {
    GameObject hall = dungeon.get("Hall");

    assertThrows(IllegalArgumentException.class, () -> hall.moveTo(dungeon.get("Hall/Door")));
    assertThrows(IllegalStateException.class, () -> hall.moveTo(new Scene("unloaded")));

    assertThat(dungeon.roots()).containsExactly(hall);
  }
}
