package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A game whose classes spawn and fill themselves. */
@SuppressWarnings("NullAway")
final class TypedLevelsTest {
  @LevelType("Hatch")
  static class Door {
    @LevelProperty boolean locked;
    @Saved boolean open;
  }

  @LevelType("Crank")
  static class Lever {
    @CrossSceneReference Link<Door> door;
  }

  @LevelType("Warp")
  static class Portal {
    @CrossSceneReference Link<Portal> exit;
  }

  static class Health {
    @LevelProperty(defaultValue = "5")
    @Saved
    int left;
  }

  /** While it is in play, its place is in a body, as with a physics engine. */
  static class Crate {
    int[] body;
    @Saved private int x;

    int getX() {
      return body == null ? x : body[0];
    }

    void setX(int x) {
      this.x = x;
    }
  }

  private final Assets assets =
      new Assets()
          .map(
              "hub.tmx",
              object(1, "Crank", "", "door", "cellar.tmx#Gate")
                  + object(2, "warp", "", "exit", "cellar.tmx#2"))
          .map(
              "cellar.tmx",
              object(1, "Hatch", "Gate", "Locked", "true")
                  + object(2, "Warp", "")
                  + object(3, "Rat", "", "left", "9"));
  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final Levels levels = new Levels(assets.project(""), manager);

  @Test
  void aLeverOpensADoorThatIsAwayAndAPortalLeadsThere() {
    Level hub = levels.load("hub");

    assertThat(hub.all(Lever.class).get(0).door.visit(door -> door.open = door.locked)).isTrue();
    Portal arrival = levels.travel(hub.all(Portal.class).get(0).exit);

    Door door = levels.levelOf(arrival).get("Gate", Door.class);
    assertThat(List.of(door.locked, door.open)).containsExactly(true, true);
  }

  @Test
  void aSpawnerWinsOverTheClassAndTheClassOverTheSpawnerOfOthers() {
    Door own = new Door() {};
    levels.spawn("hatch", object -> own).spawnOthers(object -> new Health());

    Level cellar = levels.load("cellar");

    assertThat(cellar.all(Door.class)).containsExactly(own);
    assertThat(own.locked).isTrue();
    assertThat(cellar.all(Portal.class)).hasSize(1);
    assertThat(cellar.all(Health.class)).hasSize(1);
  }

  @Test
  void aPartsPropertyFollowsTheDesignerUntilPlayChangesIt() {
    levels.spawn("Rat", object -> List.of(new Object(), new Health()));
    levels.unload(levels.load("cellar"));
    assets.map("cellar.tmx", object(3, "Rat", "", "left", "7"));

    Level cellar = levels.reload(levels.load("cellar"));
    assertThat(cellar.all(Health.class).get(0).left).isEqualTo(7);
    cellar.all(Health.class).get(0).left = 1;
    levels.unload(cellar);

    assertThat(levels.load("cellar").all(Health.class).get(0).left).isEqualTo(1);
  }

  @Test
  void aGetterKeepsABodysPlaceAtASaveAndAnUnloadAndAPoolsResetIsNoProgress() {
    Crate pooled = new Crate();
    levels.spawn("Rat", object -> pooled);
    levels.onSpawn(object -> pooled.body = new int[] {pooled.x});
    levels.onDespawn(
        object -> {
          pooled.body = null;
          pooled.x = 0;
        });
    Level cellar = levels.load("cellar");
    pooled.body[0] = 7;
    String save = manager.saveProgress();
    pooled.body[0] = 9;

    levels.unload(cellar);

    cellar = levels.load("cellar");
    assertThat(pooled.getX()).isEqualTo(9);
    levels.unload(cellar);
    manager.loadProgress(save);
    levels.load("cellar");
    assertThat(pooled.getX()).isEqualTo(7);
  }

  @Test
  void whatIsSpawnedInPlayGetsDefaultsAndWhatIsAddedIsLeftAlone() {
    Level hub = levels.spawn("Rat", object -> new Health()).load("hub");

    assertThat(hub.spawn("Hatch", 0, 0, Door.class)).isNotNull();
    assertThat(hub.spawn("Rat", 0, 0, Health.class).left).isEqualTo(5);
    assertThat(hub.add(new Health()).left).isEqualTo(0);
  }

  @Test
  void aValueThatDoesNotFitRefusesTheLevelAndItsObjectIsDisposedOf() {
    List<Object> despawned = new ArrayList<>();
    levels.onDespawn(despawned::add);
    assets.map("cellar.tmx", object(1, "Hatch", "Gate", "locked", "yes"));

    assertThat(assertThrows(LevelException.class, () -> levels.load("cellar")))
        .hasMessageThat()
        .containsMatch("^cellar.tmx:2: Hatch .Gate.* for .locked., where .* wants true or false");
    assertThat(levels.loaded()).isEmpty();
    assertThat(despawned).hasSize(1);
  }
}
