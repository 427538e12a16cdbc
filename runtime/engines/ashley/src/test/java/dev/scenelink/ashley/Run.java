package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.function.Executable;

/** One run of a game, which shares nothing with other runs but a folder. */
final class Run {
  final CrossSceneReferenceManager manager;
  final List<LinkProblem> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final Engine engine;
  final SceneLinkSystem scenes;
  final SceneFiles files;
  private final Path folder;

  Run(Engine engine, Path folder) {
    this(engine, folder, new CrossSceneReferenceManager());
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
  }

  Run(Engine engine, Path folder, CrossSceneReferenceManager manager) {
    this.manager = manager;
    this.engine = engine;
    this.folder = folder;
    this.scenes = new SceneLinkSystem(manager);
    this.files = new SceneFiles(scenes);
    engine.addSystem(scenes);
  }

  FileHandle file(String id) {
    return new FileHandle(folder.resolve(id + ".scene").toFile());
  }

  String text(String id) {
    return file(id).readString("UTF-8");
  }

  AshleyScene create(String id) {
    return files.create(id, file(id));
  }

  AshleyScene load(String id) throws IOException {
    return files.load(file(id));
  }

  /** Makes an entity with one component, and returns that. */
  <T extends Component> T spawn(AshleyScene scene, String name, Class<T> type) {
    return scene.spawn(name).addAndReturn(engine.createComponent(type));
  }

  /** Runs game code inside a system, where Ashley puts off its announcements. */
  void duringUpdate(Executable code) {
    EntitySystem system =
        new EntitySystem() {
          @Override
          public void update(float deltaTime) {
            try {
              code.execute();
            } catch (Throwable e) {
              throw new AssertionError(e);
            }
          }
        };
    engine.addSystem(system);
    engine.update(0);
    engine.removeSystem(system);
  }

  /** Updates the engine until some work is done. */
  <T> T finish(CompletableFuture<T> work) {
    for (int frame = 0; frame < 10_000 && !work.isDone(); frame++) {
      engine.update(0);
    }
    assertThat(work.isDone()).isTrue();
    return work.join();
  }

  void onAdded(Family family, Consumer<Entity> action) {
    engine.addEntityListener(
        family,
        new EntityListener() {
          @Override
          public void entityAdded(Entity entity) {
            action.accept(entity);
          }

          @Override
          public void entityRemoved(Entity entity) {}
        });
  }
}
