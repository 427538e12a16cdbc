package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.Game.Door;
import dev.scenelink.levels.Game.Lever;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the game's fields hold as levels come and go. */
final class LinkingTest {
  private final Game game = new Game();

  private void hubHas(String... properties) {
    game.assets.map("hub.tmx", object(1, "Lever", "Big lever", properties));
  }

  @Test
  void aLinkWaitsForItsLevelAndIsClearedWithIt() {
    Lever lever = game.lever();
    assertThat(lever.door).isNull();
    assertThat(game.links.missingScenes()).containsExactly("dungeon.tmx");

    Level dungeon = game.levels().load(game.links.addressOf(lever, "door").scene());
    Door gate = lever.door;
    assertThat(gate.name).isEqualTo("Gate");
    assertThat(game.levels().get("Dungeon")).isSameInstanceAs(dungeon);

    game.levels().unload(dungeon);
    assertThat(lever.door).isNull();
    assertThat(game.despawned).contains(gate);
    assertThat(game.levels().loaded()).hasSize(1);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void anIdAndANameLeadToOneDoorAndAListTakesLines() {
    hubHas("gate", "dungeon.tmx#27", "others", "dungeon.tmx#Hatch\ndungeon.tmx#Gate");

    Door gate = game.door("27");

    assertThat(game.lever().door).isSameInstanceAs(gate);
    assertThat(game.lever().others).containsExactly(game.door("Hatch"), gate).inOrder();
  }

  @Test
  void aReferenceWithinALevelIsALinkToo() {
    game.assets.map(
        "hub.tmx",
        "<object id='1' type='Lever'><properties><property name='door' type='object' value='2'/>"
            + "</properties></object>"
            + object(2, "Door", "Near"));
    Lever lever = game.lever();

    assertThat(lever.door.name).isEqualTo("Near");
    assertThat(game.links.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void partsHoldLinksAndAFieldGetsThePartThatFits() {
    game.levels()
        .spawn("Lever", object -> List.of(new Object(), new Lever()))
        .spawn("Door", object -> List.of(new Object(), new Door(object.name())));

    assertThat(game.door("Gate")).isSameInstanceAs(game.lever().door);
    assertThat(game.lever().door.name).isEqualTo("Gate");
  }

  @Test
  void aLevelItselfHoldsLinks() {
    game.assets.put(
        "hub.tmx",
        "<map width='2' tilewidth='8'><properties><property name='door' value='dungeon.tmx#28'/></properties></map>");
    game.levels().spawnLevel(level -> level.name().equals("hub") ? new Lever() : null);

    assertThat(game.door("Hatch")).isSameInstanceAs(game.lever().door);
    assertThat(game.levels().get("hub").width()).isEqualTo(16f);
  }

  @Test
  void aMapLinksIntoAModel() {
    hubHas("door", "crypt.glb#Door.001");
    game.assets.put(
        "crypt.glb",
        Castle.glb("{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{\"name\": \"Door.001\"}]}"));

    game.levels().load("crypt");

    assertThat(game.lever().door.name).isEqualTo("Door.001");
  }

  @Test
  void aPairOfPropertiesFillsTheFieldNamedAfterTheObjects() {
    hubHas("Map", "DUNGEON", "Door", "28");
    game.levels().tiledLink("Map", "Door");

    assertThat(game.door("Hatch")).isSameInstanceAs(game.lever().door);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void aSpawnerThatThrowsLeavesNothingOfItsLevel() {
    Lever lever = game.lever();
    game.levels()
        .spawn(
            "Door", object -> new Door(object.id().equals("27") ? "" : object.getString("colour")));

    LevelException refusal =
        assertThrows(LevelException.class, () -> game.levels().load("dungeon"));

    assertThat(refusal)
        .hasMessageThat()
        .startsWith("dungeon.tmx:3: Door \"Hatch\" (id 28) in level");
    assertThat(game.despawned).hasSize(1);
    assertThat(game.levels().get("dungeon")).isNull();
    assertThat(game.links.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);

    game.levels().spawn("Door", object -> new Door(object.name()));
    assertThat(game.door("Gate")).isSameInstanceAs(lever.door);
  }

  @Test
  void aProblemHandlerThatThrowsRefusesTheLevel() {
    hubHas("dor", "dungeon.tmx#27");
    game.links.setProblemHandler(
        problem -> {
          throw new IllegalStateException(problem.toString());
        });

    assertThrows(IllegalStateException.class, game::lever);

    assertThat(game.levels().loaded()).isEmpty();
    assertThat(game.links.links()).isEmpty();
  }

  @Test
  void aListenerMayLoadALevel() {
    game.assets.map("tower.tmx", object(1, "Door", "Top"));
    game.links.addListener(
        new LinkListener() {
          @Override
          public void linked(LinkEvent event) {
            assertThat(game.levels().load("tower").isLoaded()).isFalse();
          }
        });
    game.lever();
    game.door("Gate");

    assertThat(game.levels().get("tower").all(Door.class)).hasSize(1);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void aReloadSwapsInTheEditedLevelAndABadFileLeavesTheOldOne() {
    Lever lever = game.lever();
    Level dungeon = game.levels().load("dungeon");
    Door old = lever.door;

    game.assets.put("dungeon.tmx", "<map><objectgroup>");
    assertThrows(LevelException.class, () -> game.levels().reload(dungeon));
    game.assets.map("dungeon.tmx", object(5, "Door", "Gate") + object(6, "Trap", ""));
    game.levels().spawn("Trap", object -> object.getInt("depth"));
    assertThrows(LevelException.class, () -> game.levels().reload(dungeon));
    assertThat(lever.door).isSameInstanceAs(old);
    assertThat(game.levels().get("dungeon")).isSameInstanceAs(dungeon);

    game.assets.map("dungeon.tmx", object(5, "Door", "Gate"));
    Level edited = game.levels().reload(dungeon);

    assertThat(edited.all(Door.class)).containsExactly(lever.door);
    assertThat(game.despawned).contains(old);
    assertThat(dungeon.isLoaded()).isFalse();
    assertThat(game.levels().get("dungeon")).isSameInstanceAs(edited);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void anInstanceHasItsOwnDoorsAndIsFoundByAddress() {
    SceneInstance red = game.levels().instance("red", "hub", "dungeon");
    Lever redLever = game.levels().load("hub", red).all(Lever.class).get(0);
    Door shared = game.door("Gate");
    assertThat(redLever.door).isNull();

    Level redDungeon = game.levels().load(game.links.addressOf(redLever, "door").scene());

    assertThat(redDungeon.id()).isEqualTo("dungeon.tmx@red");
    assertThat(redLever.door).isSameInstanceAs(redDungeon.get("Gate", Door.class));
    assertThat(redLever.door).isNotSameInstanceAs(shared);
    assertThat(game.lever().door).isSameInstanceAs(shared);
  }

  @Test
  void aDisabledDoorKeepsItsLinksWaiting() {
    Lever lever = game.lever();
    Door gate = game.door("Gate");

    game.levels().setEnabled(gate, false);
    assertThat(lever.door).isNull();
    game.levels().setEnabled(gate, true);

    assertThat(lever.door).isSameInstanceAs(gate);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void anObjectMadeInPlayHoldsLinksUntilItsLevelUnloads() {
    Level hub = game.levels().load("hub");
    Lever made = hub.add(new Lever());
    game.links.link(made, "door", game.door("Hatch"));
    assertThat(made.door.name).isEqualTo("Hatch");

    game.levels().unload(hub);

    assertThat(made.door).isNull();
    assertThat(game.despawned).contains(made);
  }

  @Test
  void closingTheManagerDespawnsEverything() {
    game.lever();
    game.door("Gate");

    game.links.close();

    assertThat(game.despawned).hasSize(3);
    assertThat(game.levels().loaded()).isEmpty();
  }
}
