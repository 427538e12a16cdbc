package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;
import static dev.scenelink.levels.WarpsTest.file;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Fields that take a level or a place, in a running game. */
final class TravelToPlacesTest {
  static final class Warp {
    @CrossSceneReference Link<LevelPlace> to;
    @CrossSceneReference LevelPlace back;
    @CrossSceneReference Link<Level> next;
    @CrossSceneReference List<Link<LevelPlace>> script;
    @CrossSceneReference List<Level> near;
  }

  static final class Sign {
    @LevelProperty String about;
    @CrossSceneReference List<Game.Door> script;
  }

  private final Assets assets =
      new Assets()
          .put(
              "scenelink.properties",
              """
              version=2
              tiled-link=to:x:y, back:x:y, near
              tiled-pattern=warp {map},{x},{y}
              tiled-pattern=open {map},{object}
              """)
          .map("hub.tmx", object(1, "Warp", "", "to", "cave", "back", "cave", "x", "3", "y", "4"))
          .map("cave.tmx", object(7, "Door", "Gate"));
  private Game game = new Game(assets);

  private Levels levels() {
    return game.levels().spawn("Warp", it -> new Warp()).spawn("Sign", it -> new Sign());
  }

  private Warp warp() {
    return levels().load("hub").all(Warp.class).get(0);
  }

  @Test
  void travelGoesToACell() {
    LevelPlace place = levels().travel(warp().to);

    assertThat(levels().loaded()).containsExactly(levels().levelOf(place));
    assertThat(place.toString()).isEqualTo("cell 3, 4 of level \"cave\" (cave.tmx)");
    assertThat(List.of(place.column(), place.row(), place.x(), place.y()))
        .containsExactly(3, 4, 48f, 64f)
        .inOrder();
    assertThat(game.problems).isEmpty();
  }

  @Test
  void aPlainFieldHasThePlaceWhileItsLevelIsLoaded() {
    Warp warp = warp();
    assertThat(warp.back).isNull();

    Level cave = levels().load("cave");
    assertThat(warp.back).isSameInstanceAs(warp.to.get());
    assertThat(warp.back.row()).isEqualTo(4);
    assertThat(cave.all(Object.class)).hasSize(1);

    cave = levels().reload(cave);
    assertThat(warp.back.row()).isEqualTo(4);

    levels().unload(cave);
    assertThat(warp.back).isNull();
    assertThat(game.despawned.stream().filter(it -> it instanceof LevelPlace)).isEmpty();
    assertThat(game.problems).isEmpty();
  }

  @Test
  void anAssignedPlaceLeavesWithItsLevelThoughNoObjectThereFitsTheField() {
    Warp warp = warp();
    Level cave = levels().load("cave");
    Warp other = levels().get("hub").add(new Warp());
    other.back = warp.back;

    levels().unload(cave);

    assertThat(other.back).isNull();
  }

  @Test
  void aLinkToALevelGivesTheLevel() {
    assets.map(
        "hub.tmx",
        file(1, "Warp", "next", "cave.tmx") + object(2, "Warp", "", "near", "cave\nhub"));
    Warp warp = warp();
    List<Level> near = levels().load("hub").get("2", Warp.class).near;
    List<String> seen = new ArrayList<>();

    assertThat(near).containsExactly(null, levels().get("hub")).inOrder();
    assertThat(warp.next.visit(it -> seen.add(it.name() + " " + it.isLoaded() + " " + it.width())))
        .isTrue();
    assertThat(seen).containsExactly("cave false 160.0");
    assertThat(levels().travel(warp.next)).isSameInstanceAs(levels().get("cave"));
    assertThat(game.problems).isEmpty();
  }

  @Test
  void aPlaceCanBeSeenWithoutLoadingItsLevel() {
    List<Float> seen = new ArrayList<>();

    assertThat(warp().to.visit(place -> seen.add(place.x()))).isTrue();

    assertThat(seen).containsExactly(48f);
    assertThat(levels().get("cave")).isNull();
  }

  @Test
  void aFieldTakesThePlacesOrTheObjectsOfAScript() {
    String script = "warp cave,1,1; open cave,Gate; warp hub,2,2";
    assets.map(
        "hub.tmx",
        object(1, "Warp", "", "script", script)
            + object(2, "Sign", "", "script", script)
            + object(3, "Warp", "", "script", "say hello"));
    Game.Door gate = levels().load("cave").get("Gate", Game.Door.class);

    assertThat(warp().script.stream().map(it -> it.get().column())).containsExactly(1, 2).inOrder();
    assertThat(levels().get("hub").get("2", Sign.class).script).containsExactly(gate);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void noFieldNeedTakeAWarpAndItsMapIsThenNeverLookedFor() {
    assets.files.remove("scenelink.properties");
    assets.map(
        "hub.tmx", file(1, "Sign", "about", "attic.tmx") + file(2, "Door", "to", "attic.tmx"));

    assertThat(levels().load("hub").all(Sign.class).get(0).about).isEqualTo("attic.tmx");
    assertThat(game.problems).isEmpty();
    assertThat(assets.opened).doesNotContain("attic.tmx");
  }

  @Test
  void aCellOutsideItsMapOrAMissingMapStopsTheJourney() {
    assets.map(
        "hub.tmx",
        object(1, "Warp", "", "to", "cave", "x", "10", "y", "4")
            + object(2, "Warp", "", "to", "attic"));
    Warp outside = warp();
    Warp nowhere = levels().get("hub").get("2", Warp.class);

    assertThat(assertThrows(LinkException.class, () -> levels().travel(outside.to)))
        .hasMessageThat()
        .contains(
            "The cell 10, 4 is outside level \"cave\" (cave.tmx), whose cells go from 0, 0 to 9, 4.");
    assertThat(assertThrows(LinkException.class, () -> levels().travel(nowhere.to)))
        .hasMessageThat()
        .contains("There is no map \"attic\".");
    assertThat(levels().loaded()).containsExactly(levels().get("hub"));
  }

  @Test
  void aPlaceThatPlaySetsIsInTheProgress() {
    assets.map("cave.tmx", object(7, "Warp", "", "to", "hub", "x", "1", "y", "2"));
    LevelPlace inHub = levels().travel(levels().load("cave").all(Warp.class).get(0).to);
    Level cave = levels().load("cave");
    levels().unload(cave);
    warp().back = inHub;
    warp().to.set(inHub);
    warp().next.set(cave);
    warp().near = new ArrayList<>(List.of(cave));
    Game before = game;

    game = game.restarted();

    assertThat(warp().back).isEqualTo(inHub);
    assertThat(warp().to.get()).isEqualTo(inHub);
    Level again = levels().load("cave");
    assertThat(warp().near).containsExactly(again);
    assertThat(warp().next.get()).isSameInstanceAs(again);
    assertThat(before.problems).isEmpty();
    assertThat(game.problems).isEmpty();
  }

  /** Saves hold addresses like these, which must always lead where they did. */
  @Test
  void storedAddressesLeadToTheirPlaces() {
    String cell = "cave.tmx#9eb3969e4b92fe37def3969e0b12fe37";
    String level = "cave.tmx#9eb3949e4b92fe379eb3949e4b92fe37";

    assertThat(warp().to.address() + " " + levels().load("cave").address())
        .isEqualTo(cell + " " + level);
    assertThat(levels().travel(LinkAddress.parse(cell), LevelPlace.class).row()).isEqualTo(4);
    assertThat(levels().travel(LinkAddress.parse(level), Level.class).name()).isEqualTo("cave");
  }

  @Test
  void aWarpStaysWithinItsInstance() {
    levels().instance("red", "hub", "cave");

    LevelPlace place = levels().travel(levels().load("hub@red").all(Warp.class).get(0).to);

    assertThat(levels().levelOf(place).id()).isEqualTo("cave.tmx@red");
    assertThat(place.column()).isEqualTo(3);
    assertThat(game.problems).isEmpty();
  }

  @Test
  void theHookOfABackgroundLoadSeesThePlaces() {
    assets.map("hub.tmx", object(1, "Warp", "", "to", "cave", "back", "hub", "x", "3", "y", "4"));
    List<String> seen = new ArrayList<>();
    levels().load("cave");
    levels()
        .onSpawn(
            it -> seen.add(((Warp) it).back.level().name() + ((Warp) it).to.get().level().name()));

    var loaded = levels().loadInBackground("hub", Runnable::run);
    for (int frame = 0; frame < 1000 && !loaded.isDone(); frame++) {
      game.links.drain();
    }

    assertThat(seen).containsExactly("hubcave");
    assertThat(game.problems).isEmpty();
  }

  @Test
  void cellsAndPixelsFollowTheMapsOrientation() {
    assertThat(both("orientation='orthogonal'", 96, 48, 31, 15)).isEqualTo("3 3");
    assertThat(both("orientation='isometric'", 48, 48, 15, 15)).isEqualTo("3 3");
    assertThat(both("orientation='staggered' staggeraxis='y' staggerindex='odd'", 112, 24, 16, 2))
        .isEqualTo("3 3");
    assertThat(
            both(
                "orientation='hexagonal' hexsidelength='16' staggeraxis='x' staggerindex='even'",
                72,
                48,
                28,
                8))
        .isEqualTo("3 3");
  }

  /** Checks the corner of the cell 3, 3, and returns the cell of a pixel so far from that. */
  private String both(String attributes, int x, int y, int right, int down) {
    assets.put(
        "cave.tmx",
        "<map width='9' height='9' tilewidth='32' tileheight='16' " + attributes + "/>");
    LevelPlace cell = arriveAt(3, 3, false);
    assertThat(cell.x() + " " + cell.y()).isEqualTo((float) x + " " + (float) y);
    LevelPlace pixel = arriveAt(x + right, y + down, true);
    return pixel.column() + " " + pixel.row();
  }

  private LevelPlace arriveAt(int x, int y, boolean pixels) {
    assets.put("scenelink.properties", "version=2\ntiled-link=to:x:y\ntiled-pixels=" + pixels);
    assets.map("hub.tmx", object(1, "Warp", "", "to", "cave", "x", "" + x, "y", "" + y));
    game = new Game(assets);
    return levels().travel(warp().to);
  }
}
