package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProxyTest extends LeverAndDoor {
  /** Stands for a third party's class: its sockets have no annotations. */
  static class Board extends Thing {
    final Map<String, Thing> sockets = new TreeMap<>();
    int acquired;
    int released;
    String failsIn = "";

    Board() {
      sockets.put("left: é, 100%", null);
      sockets.put("right", null);
    }

    void maybeFail(String operation) {
      if (failsIn.equals(operation)) {
        throw new IllegalStateException(operation);
      }
    }

    @Override
    Thing blank() {
      return new Board();
    }
  }

  @CrossSceneProxy("board")
  static class BoardProxy implements CrossSceneReferenceProxy<Board, Board, String, Thing> {
    @Override
    public Board acquire(Board board) {
      board.maybeFail("acquire");
      board.acquired++;
      return board;
    }

    @Override
    public void release(Board board) {
      board.released++;
      board.maybeFail("release");
    }

    @Override
    public Iterable<String> targets(Board board) {
      board.maybeFail("targets");
      return board.sockets.keySet();
    }

    @Override
    public String route(Board board, String socket) {
      return board.failsIn.equals("routes") ? "same" : socket;
    }

    @Override
    public Thing passthrough(Board board, String socket) {
      return board.sockets.get(socket);
    }

    @Override
    public void set(Board board, String socket, Thing value) {
      board.maybeFail("set");
      board.sockets.put(socket, value);
    }
  }

  private final Board board = hub.add("board", new Board());

  @BeforeEach
  void plugBothSocketsIn() {
    board.sockets.replaceAll((socket, empty) -> door);
    linkAndSave();
  }

  @Test
  void routesAreRecordedAndResolvedLikeFields() {
    assertThat(board.sockets.values()).containsExactly(door, door);
    assertThat(manager.stateOf(board, "board:right")).isEqualTo(LinkState.LINKED);

    Toy next = toy.restart();
    Board loaded = (Board) next.load("hub").get("board");
    Thing loadedDoor = next.load("dungeon").get("door");
    assertThat(loaded.sockets.values()).containsExactly(loadedDoor, loadedDoor);
  }

  @Test
  void oneContextServesAWholeBatch() {
    int before = board.acquired;
    scenes.unload(dungeon);

    assertThat(board.sockets.values()).containsExactly(null, null);
    assertThat(board.acquired).isEqualTo(before + 1);
    assertThat(board.released).isEqualTo(board.acquired);
  }

  @ParameterizedTest
  @ValueSource(strings = {"acquire", "targets", "set", "release", "routes"})
  void aFailureIsReportedAndTheContextReleasedAndOtherLinksResolve(String operation) {
    scenes.unload(dungeon);
    board.failsIn = operation;
    toy.load("dungeon");

    assertThat(board.released).isEqualTo(board.acquired);
    assertThat(lever.link).isNotNull();
    assertThat(toy.causes()).contains(Cause.ACCESSOR_FAILED);
    assertThat(toy.problems.get(0).holder()).isSameInstanceAs(board);
  }

  @ParameterizedTest
  @ValueSource(strings = {"targets", "set"})
  void aFailureRefusesTheSaveAndLosesNothing(String operation) {
    board.failsIn = operation;
    assertThat(refusal(() -> toy.save(hub))).containsMatch("not saved.*of board");
    assertThat(board.released).isEqualTo(board.acquired);

    board.failsIn = "";
    toy.save(hub);
    assertThat(toy.savedLinks("hub", "board")).hasSize(2);
    assertThat(board.sockets.values()).containsExactly(door, door);
  }

  @Test
  void aRouteThatHasGoneIsReportedWithTheNearestAndSurvivesASave() {
    Toy next = toy.restart();
    Room room = next.read("hub");
    Board loaded = (Board) room.get("board");
    loaded.sockets.remove("right");
    loaded.sockets.put("bright", null);
    next.scenes.load(room);
    next.save(room);

    assertThat(next.causes()).containsExactly(Cause.FIELD_MISSING);
    assertThat(next.problems.get(0).toString()).contains("nearest is \"bright\"");
    assertThat(next.savedLinks("hub", "board")).hasSize(2);
  }
}
