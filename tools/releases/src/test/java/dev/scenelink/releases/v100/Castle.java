package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * The three scenes that most samples are about, loaded in some engine. The levels in {@code assets}
 * have the same objects and links.
 */
public record Castle<S>(Game<S> game, S hub, S dungeon, S cave) {
  /** The hub's levers that have one door, and those doors. */
  private static final List<List<String>> SINGLE =
      List.of(
          List.of("Changed", "Gate"),
          List.of("Ended", "Gate"),
          List.of("Wanderer", "Gate"),
          List.of("Follower", "Raft"),
          List.of("Mourner", "Ruin"),
          List.of("Ferry", "Boat"));

  /** Builds the scenes and saves them. */
  public static <S> Castle<S> draw(Game<S> game) throws IOException {
    Castle<S> castle =
        new Castle<>(game, game.create("hub"), game.create("dungeon"), game.create("cave"));
    for (String name : "Gate Hatch Raft Ruin Rubble Barrel Stripped Boat".split(" ", -1)) {
      game.addDoor(castle.dungeon, name);
    }
    game.addLever(castle.dungeon, "Winch");
    game.addLever(castle.dungeon, "Crank");
    game.addDoor(castle.cave, "Café door");
    for (List<String> pair : SINGLE) {
      game.addLever(castle.hub, pair.get(0));
      game.links.link(castle.lever(pair.get(0)), "door", castle.door(pair.get(1)));
    }
    for (String name : List.of("Listed", "Fresh", "Outsider", "Caller")) {
      game.addLever(castle.hub, name);
    }
    Holder listed = castle.lever("Listed");
    game.links.link(listed, "doors[0]", castle.door("Gate"));
    game.links.link(listed, "doors[1]", game.doorOf(game.get(castle.cave, "Café door")));
    game.links.link(listed, "doors[2]", castle.door("Hatch"));
    game.links.link(listed, "whole", game.get(castle.dungeon, "Hatch"));
    game.links.link(game.leverOf(game.get(castle.dungeon, "Winch")), "door", castle.door("Gate"));
    castle.save();
    return castle;
  }

  public static <S> Castle<S> load(Game<S> game) throws IOException {
    return new Castle<>(game, game.load("hub"), game.load("dungeon"), game.load("cave"));
  }

  public void save() throws IOException {
    game.save(List.of(hub, dungeon, cave));
  }

  /** A lever of the hub. */
  public Holder lever(String name) {
    return game.leverOf(game.get(hub, name));
  }

  /** A door of the dungeon. */
  public Object door(String name) {
    return game.doorOf(game.get(dungeon, name));
  }

  /** Asserts every link, given the scene that has the boat. */
  public void assertWhole(S harbour) {
    for (List<String> pair : SINGLE) {
      S scene = pair.get(1).equals("Boat") ? harbour : dungeon;
      Object door = game.doorOf(game.get(scene, pair.get(1)));
      assertThat(door).isNotNull();
      assertWithMessage(pair.get(0)).that(lever(pair.get(0)).door()).isSameInstanceAs(door);
    }
    Object cafe = game.doorOf(game.get(cave, "Café door"));
    assertThat(lever("Listed").doors()).isEqualTo(Arrays.asList(door("Gate"), cafe, door("Hatch")));
    assertThat(lever("Listed").whole()).isEqualTo(game.asWhole(game.get(dungeon, "Hatch")));
    assertThat(game.leverOf(game.get(dungeon, "Winch")).door()).isSameInstanceAs(door("Gate"));
    assertThat(lever("Fresh").door()).isNull();
    game.links.assertAllResolved();
    assertThat(game.problems).isEmpty();
  }
}
