package dev.scenelink.benchmarks.engines;

import dev.scenelink.benchmarks.levels.Frames;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * One run of a game. Its things are controls or components with one link field, called "next".
 *
 * @param <S> a scene
 * @param <T> a thing
 */
abstract class Game<S, T> {
  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  final Path folder;

  Game(Path folder) {
    this.folder = folder;
    manager.setProblemHandler(
        problem -> {
          throw new IllegalStateException(problem.toString());
        });
  }

  abstract Path fileOf(String id);

  abstract S create(String id);

  /** Makes a spatial or an entity with one thing. */
  abstract T spawn(S scene);

  abstract void destroy(T thing);

  abstract void move(T thing, S to);

  abstract T copy(T thing, S to);

  abstract void setEnabled(T thing, boolean enabled);

  abstract void save(List<S> scenes) throws IOException;

  abstract S load(String id) throws IOException;

  abstract S reload(S scene) throws IOException;

  abstract void unload(S scene);

  abstract CompletableFuture<S> loadInBackground(String id, Executor executor);

  abstract CompletableFuture<Void> unloadInBackground(S scene);

  /** The part of a frame that SceneLink can keep to its budget. */
  abstract void update();

  /** The rest of a frame. */
  abstract void draw();

  /** Reads a file with the engine alone, as a game could on another thread. */
  abstract Plain readPlain(String id) throws IOException;

  /** Small jobs that not every engine has, given a large scene and the length of a long list. */
  Map<String, SmallJobs.Job> ownJobs(S large, int size) {
    return Map.of();
  }

  /** A scene that is kept without SceneLink. Each step includes one frame. */
  interface Plain {
    void add();

    void remove();
  }

  /** Plays frames until some work is done. The executor's part runs between them, untimed. */
  final <R> R finish(CompletableFuture<R> work, List<Runnable> executor, Frames frames) {
    while (!work.isDone() || !manager.isDrained()) {
      while (!executor.isEmpty()) {
        executor.remove(0).run();
      }
      frames.play(this::update);
    }
    return work.join();
  }
}
