package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Targets that move between scenes, and links that must never find the wrong object. */
abstract class MovingRules<S> extends TwoScenes<S, PlayGame<S>> {
  @Test
  void aLinkFollowsATargetThatMoves() throws IOException {
    Lever lever = leverOf(load("hub"));
    S cellar = game.create("cellar");

    game.move(load("dungeon"), "Gate", cellar);

    assertLinked(lever, gateOf(cellar));
    assertThat(addressOf(lever).scene()).isEqualTo("cellar");
  }

  @Test
  void theSceneThatATargetLeftSendsLinksOn() throws IOException {
    moveGateAndRestart("dungeon", "cellar");

    Lever lever = leverOf(load("hub"));
    load("dungeon");

    assertWaiting(lever);
    assertThat(manager.missingScenes()).containsExactly("cellar");
    assertLinked(lever, gateOf(load("cellar")));
  }

  @Test
  void aMovedTargetIsFoundWithoutTheSceneThatItLeft() throws IOException {
    moveGateAndRestart("dungeon", "cellar");

    assertLinked(leverOf(load("hub")), gateOf(load("cellar")));
  }

  @Test
  void notesLeadOnThroughSeveralMovesAndOutliveOtherSaves() throws IOException {
    moveGateAndRestart("dungeon", "cellar");
    moveGateAndRestart("cellar", "crypt");
    editElsewhere("dungeon", (editor, scene) -> editor.addDoor(scene, "Trapdoor"));

    Lever lever = leverOf(load("hub"));
    load("dungeon");
    load("cellar");

    assertThat(manager.missingScenes()).containsExactly("crypt");
    assertLinked(lever, gateOf(load("crypt")));
  }

  @Test
  void aTargetMayMoveBack() throws IOException {
    moveGateAndRestart("dungeon", "cellar");
    moveGateAndRestart("cellar", "dungeon");

    Lever lever = leverOf(load("hub"));
    load("cellar");

    assertLinked(lever, gateOf(load("dungeon")));
  }

  @Test
  void aHolderThatMovesIntoItsTargetsSceneKeepsItsLink() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");

    game.move(hub, "Lever", dungeon);

    assertThat(leverOf(dungeon).door()).isSameInstanceAs(gateOf(dungeon));
    game.save(List.of(hub, dungeon));
    restart();
    dungeon = load("dungeon");
    assertThat(leverOf(dungeon).door()).isSameInstanceAs(gateOf(dungeon));
  }

  @Test
  void aDerivedIdIsNeverGivenTwice() throws IOException {
    game.useDerivedIds();
    S east = game.create("east");
    S west = game.create("west");
    S tower = game.create("tower");
    game.addLever(tower, "Lever").setDoor(game.addDoor(east, "Gate"));
    game.save(List.of(tower, east));
    game.unload(tower);
    game.move(east, "Gate", west);
    game.save(List.of(east, west));
    restart();

    game.useDerivedIds();
    east = load("east");
    game.idOf(game.addDoor(east, "Gate"));
    Lever lever = leverOf(load("tower"));

    assertWaiting(lever);
    assertLinked(lever, gateOf(load("west")));
  }

  @Test
  void aNewObjectDoesNotInheritTheDerivedIdOfADeadOne() throws IOException {
    game.useDerivedIds();
    S east = game.create("east");
    LinkId dead = game.idOf(game.addDoor(east, "Gate"));
    game.save(List.of(east));
    game.remove(east, "Gate");
    game.save(List.of(east));
    restart();

    game.useDerivedIds();

    assertThat(game.idOf(game.addDoor(load("east"), "Gate"))).isNotEqualTo(dead);
  }

  @Test
  void aLinkToAMovedTargetStaysWithinItsInstance() throws IOException {
    moveGateAndRestart("dungeon", "cellar");
    load("cellar");

    SceneInstance red = instanceOf("hub", "dungeon", "cellar");
    Lever lever = leverOf(game.load("hub", red));
    game.load("dungeon", red);

    assertLinked(lever, gateOf(game.load("cellar", red)));
  }

  @Test
  void anObjectKeepsItsIdWhenItMovesIntoAnInstance() throws IOException {
    Lever lever = leverOf(load("hub"));
    S dungeon = load("dungeon");
    LinkId id = game.idOf(gateOf(dungeon));
    S copy = game.load("hub", instanceOf("hub"));

    game.move(dungeon, "Gate", copy);

    assertThat(game.idOf(gateOf(copy))).isEqualTo(id);
    assertLinked(lever, gateOf(copy));
  }

  @Test
  void anIdThatTurnsUpInAnotherSceneWithoutHavingMovedIsReported() throws IOException {
    LinkId id = addressOf(leverOf(load("hub"))).id();
    restart();
    S cellar = game.create("cellar");
    game.setId(game.addDoor(cellar, "Stranger"), id);
    game.save(List.of(cellar));
    restart();

    load("hub");
    load("cellar");

    assertThat(Stream.concat(problems.stream(), warnings.stream()).toList().toString())
        .containsMatch("(?s)dungeon.*cellar|cellar.*dungeon");
  }

  /** The hub is closed meanwhile, so its file still names the dungeon. */
  private void moveGateAndRestart(String from, String to) throws IOException {
    S source = load(from);
    S destination = Files.exists(game.fileOf(to)) ? load(to) : game.create(to);
    game.move(source, "Gate", destination);
    game.save(List.of(source, destination));
    restart();
  }
}
