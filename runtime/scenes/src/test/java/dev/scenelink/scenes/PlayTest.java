package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Panel;
import dev.scenelink.scenes.Game.Sign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What play does to trees of objects, beyond the contract that every engine keeps. */
final class PlayTest {
  @TempDir Path folder;
  private Fixture game = new Fixture();
  private Scene hub;
  private Scene dungeon;

  /** The hub's Lever leads to Hall/Gate, and Hall/Crank leads there within the dungeon. */
  @BeforeEach
  void saveAndLoad() throws IOException {
    hub = game.scenes.create("hub", file("hub"));
    dungeon = game.scenes.create("dungeon", file("dungeon"));
    GameObject hall = dungeon.spawn("Hall");
    Door gate = hall.spawn("Gate").add(new Door());
    hall.spawn("Crank").add(new Lever()).door = gate;
    hall.add(new Sign());
    hub.spawn("Lever").add(new Lever()).door = gate;
    game.scenes.save(hub, dungeon);
    restartWith(game.manager.saveProgress());
  }

  @Test
  void aHolderThatMovedIntoItsTargetsSceneHoldsItWhenThatSceneLoadsAgainFromMemory()
      throws IOException {
    Lever lever = lever();
    hub.get("Lever").moveTo(dungeon);
    game.scenes.save(hub, dungeon);
    game.scenes.unload(dungeon);

    game.scenes.load(dungeon);

    assertThat(lever.door).isSameInstanceAs(gate());
  }

  @Test
  void disablingAnObjectDisablesAllBelowIt() throws IOException {
    game.scenes.setEnabled(dungeon.get("Hall"), false);
    assertThat(game.manager.stateOf(lever(), "door")).isEqualTo(LinkState.PENDING);

    dungeon.get("Hall/Gate").moveTo(dungeon);
    Door gate = dungeon.get("Gate").get(Door.class);
    assertThat(lever().door).isSameInstanceAs(gate);
    dungeon.get("Gate").moveTo(dungeon.get("Hall"));
    assertThat(lever().door).isNull();

    restartWith(game.manager.saveProgress());
    assertThat(lever().door).isNull();
    game.scenes.setEnabled(dungeon.get("Hall"), true);
    assertThat(lever().door).isSameInstanceAs(gate());
    assertThrows(LinkException.class, () -> game.scenes.setEnabled(new Door(), false));
  }

  @Test
  void aLinkToAnObjectGetsAComponentThatIsAddedLater() {
    GameObject arch = dungeon.spawn("Arch");
    game.manager.link(lever(), "door", game.manager.addressOf(arch));
    assertThat(lever().door).isNull();

    Door door = arch.add(new Door());

    assertThat(lever().door).isSameInstanceAs(door);
  }

  @Test
  void aTransformIsAPartOfItsObject() {
    Panel panel = hub.spawn("Panel").add(new Panel());

    game.manager.link(panel, "place", dungeon.get("Hall"));

    assertThat(panel.place).isSameInstanceAs(dungeon.get("Hall").transform());
  }

  @Test
  void aLinkOfAnUnknownComponentNamesThatAsTheCause() throws IOException {
    game.scenes.unload(hub);

    game.load(Files.readString(file("hub")).replace("m_Script: lever", "m_Script: handle"));

    assertThat(game.manager.unresolved().toString()).contains("Lever (handle)");
    assertThat(game.manager.unresolved().toString()).contains("no class has this component's id");
    assertThat(game.manager.unresolved().toString()).doesNotContain("processor");
  }

  @Test
  void manySmallLinesThatNameAFarSlotAreRefusedQuickly() throws IOException {
    for (int i = 0; i < 300; i++) {
      hub.spawn("Panel").add(new Panel()).doors.add(gate());
    }
    String text = game.save(hub).replace("doors[0]", "doors[1048575]");
    game.scenes.unload(hub);

    assertThat(assertThrows(LinkException.class, () -> game.load(text)))
        .hasMessageThat()
        .contains("slot");
    assertThat(game.scenes.loaded()).containsExactly(dungeon);
  }

  @Test
  void anUntouchedSceneFromAFileWithOtherLineEndsLeavesANewerFileAlone() throws IOException {
    game.scenes.unload(dungeon);
    String windows = Files.readString(file("dungeon")).replace("\n", "\r\n");
    Files.writeString(file("dungeon"), windows, UTF_8);
    dungeon = game.scenes.load(file("dungeon"));
    Files.writeString(file("dungeon"), windows.replace("Crank", "Winch"), UTF_8);

    game.scenes.save(dungeon);

    assertThat(Files.readString(file("dungeon"))).isEqualTo(windows.replace("Crank", "Winch"));
    assertThat(folder.toFile().list()).hasLength(2);
  }

  @Test
  void componentsAreFoundHoweverManyScenesAreLoaded() {
    game.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    List<Door> doors = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Scene room = new Scene("room " + i);
      doors.add(room.spawn("Door").add(new Door()));
      var unused = game.scenes.loadInBackground(() -> room, null, Runnable::run);
    }
    while (!game.manager.isDrained()) {
      game.manager.drain();
    }
    Scene last = game.scenes.loaded().get(21);
    Door late = last.spawn("Late").add(new Door());

    assertThat(game.manager.addressOf(doors.get(19)).scene()).isEqualTo("room 19");
    assertThrows(IllegalArgumentException.class, () -> hub.get("Lever").add(late));
    game.scenes.unload(last);
    assertThrows(LinkException.class, () -> game.manager.addressOf(late));
  }

  @Test
  void theProgressMovesAWholeTreeWithItsReferences() throws IOException {
    dungeon.get("Hall").moveTo(hub);

    restartWith(game.manager.saveProgress());

    Door gate = hub.get("Hall/Gate").get(Door.class);
    assertThat(dungeon.objects()).isEmpty();
    assertThat(hub.get("Hall/Crank").get(Lever.class).door).isSameInstanceAs(gate);
    assertThat(lever().door).isSameInstanceAs(gate);
  }

  @Test
  void aReferenceWithinASceneBecomesALinkInTheProgressWhenOneEndMoves() throws IOException {
    dungeon.get("Hall/Crank").moveTo(hub);

    restartWith(game.manager.saveProgress());

    assertThat(hub.get("Crank").get(Lever.class).door).isSameInstanceAs(gate());
  }

  @Test
  void aChildThatLeftItsParentSurvivesIt() throws IOException {
    dungeon.get("Hall/Gate").moveTo(dungeon);
    dungeon.get("Hall").destroy();

    restartWith(game.manager.saveProgress());

    assertThat(dungeon.objects().stream().map(GameObject::path)).containsExactly("Gate");
    assertThat(lever().door).isSameInstanceAs(dungeon.get("Gate").get(Door.class));
  }

  @Test
  void removingAComponentIsNotProgress() throws IOException {
    GameObject hall = dungeon.get("Hall");
    hall.remove(hall.get(Sign.class));
    restartWith(game.manager.saveProgress());

    assertThat(dungeon.get("Hall").find(Sign.class).isPresent()).isTrue();
  }

  @Test
  void whatAListenerDestroysStaysDead() throws IOException {
    game.manager.addListener(
        new LinkListener() {
          @Override
          public void unlinked(LinkEvent event) {
            dungeon.find("Hall/Crank").ifPresent(GameObject::destroy);
          }
        });
    game.manager.unlink(lever(), "door");

    restartWith(game.manager.saveProgress());

    assertThat(dungeon.find("Hall/Crank").isPresent()).isFalse();
  }

  @Test
  void aSceneWhoseNewcomersCannotBeReadIsNotLoaded() throws IOException {
    dungeon.get("Hall").moveTo(hub);
    String progress = game.manager.saveProgress();
    Files.delete(file("dungeon"));

    assertThat(assertThrows(LinkException.class, () -> restartWith(progress)))
        .hasMessageThat()
        .contains("Objects of scene \"dungeon\" are needed");
    assertThat(game.scenes.loaded()).isEmpty();
  }

  private void restartWith(String progress) throws IOException {
    game.close();
    game = new Fixture();
    game.scenes.keepProgress(id -> game.scenes.format().read(file(id)));
    game.manager.loadProgress(progress);
    hub = game.scenes.load(file("hub"));
    dungeon = game.scenes.load(file("dungeon"));
  }

  private Path file(String id) {
    return folder.resolve(id + ".scene");
  }

  private Lever lever() {
    return hub.get("Lever").get(Lever.class);
  }

  private Door gate() {
    return dungeon.get("Hall/Gate").get(Door.class);
  }
}
