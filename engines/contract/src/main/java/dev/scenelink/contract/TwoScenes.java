package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Where every test starts: a new run of the game, beside two saved scenes. The {@code Lever} of
 * {@code hub} leads to the {@code Gate} of {@code dungeon}, which also has a {@code Hatch}.
 *
 * @param <S> the engine's scene
 * @param <G> what the tests need of the game
 */
@SuppressWarnings("NullAway.Init") // JUnit calls saveHubAndDungeon first.
abstract class TwoScenes<S, G extends Game<S>> {
  final List<LinkProblem> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  Path folder;
  CrossSceneReferenceManager manager;
  G game;

  /** Starts a game that shares nothing with earlier ones but the files in {@code folder}. */
  protected abstract G start(CrossSceneReferenceManager manager, Path folder);

  @BeforeEach
  void saveHubAndDungeon(@TempDir Path folder) throws IOException {
    this.folder = folder;
    restart();
    S dungeon = game.create("dungeon");
    S hub = game.create("hub");
    game.addLever(hub, "Lever").setDoor(game.addDoor(dungeon, "Gate"));
    game.addDoor(dungeon, "Hatch");
    game.save(List.of(hub, dungeon));
    restart();
  }

  void restart() {
    assertThat(problems).isEmpty();
    manager = new CrossSceneReferenceManager();
    manager.setProblemHandler(problems::add);
    game = start(manager, folder);
  }

  S load(String id) throws IOException {
    return game.load(id, null);
  }

  Lever leverOf(S scene) {
    return game.lever(scene, "Lever");
  }

  Object gateOf(S scene) {
    return game.door(scene, "Gate");
  }

  String bytesOf(String id) throws IOException {
    return Files.readString(game.fileOf(id), ISO_8859_1);
  }

  static SceneInstance instanceOf(String... ids) {
    return new SceneInstance(List.of(ids));
  }

  void assertLinked(Lever lever, Object door) {
    assertThat(lever.door()).isSameInstanceAs(door);
    assertThat(manager.stateOf(lever.holder(), "door")).isEqualTo(LinkState.LINKED);
    assertThat(problems).isEmpty();
  }

  void assertWaiting(Lever lever) {
    assertThat(lever.door()).isNull();
    assertThat(manager.stateOf(lever.holder(), "door")).isEqualTo(LinkState.PENDING);
  }
}
