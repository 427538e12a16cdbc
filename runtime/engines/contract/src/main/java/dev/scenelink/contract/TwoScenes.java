package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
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
    manager.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            problems.add(problem);
          }

          @Override
          public void warn(String message) {
            warnings.add(message);
          }
        });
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

  LinkAddress addressOf(Lever lever) {
    return requireNonNull(manager.addressOf(lever.holder(), "door"));
  }

  /** The one problem that has been reported, which must have this cause. */
  LinkProblem takeProblem(LinkProblem.Cause cause) {
    assertThat(problems).hasSize(1);
    assertThat(problems.get(0).cause()).isEqualTo(cause);
    return problems.remove(0);
  }

  /** Changes a scene's file in another program, as a designer or a teammate does. */
  void editElsewhere(String id, BiConsumer<G, S> edit) throws IOException {
    G editor = start(new CrossSceneReferenceManager(), folder);
    S scene = editor.load(id, null);
    edit.accept(editor, scene);
    editor.save(List.of(scene));
  }

  void onEveryEvent(Runnable action) {
    manager.addListener(
        new LinkListener() {
          @Override
          public void linked(LinkEvent event) {
            action.run();
          }

          @Override
          public void unlinked(LinkEvent event) {
            action.run();
          }
        });
  }
}
