package dev.scenelink.releases.v100;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One run of a game whose scenes, of type {@code S}, are files in a folder. Each object has a name
 * and one part, which is a lever or a door.
 */
public abstract class Game<S> {
  /** The engines that release 1.0.0 has. */
  public enum Kind {
    BUILT_IN("built-in", BuiltInGame::new),
    ASHLEY("ashley", AshleyGame::new),
    ARTEMIS("artemis", ArtemisGame::new),
    JME3("jme3", Jme3Game::new);

    public final String folder;

    @SuppressWarnings("ImmutableEnumChecker") // It is a constructor.
    private final Function<Path, Game<?>> start;

    Kind(String folder, Function<Path, Game<?>> start) {
      this.folder = folder;
      this.start = start;
    }

    public Game<?> start(Path folder) {
      return start.apply(folder);
    }
  }

  public final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  public final List<String> problems = new ArrayList<>();
  public final Path folder;

  Game(Path folder) {
    this.folder = folder;
    links.setProblemHandler(problem -> problems.add(problem.toString()));
  }

  public abstract S create(String id);

  public abstract S load(String id) throws IOException;

  public abstract void unload(S scene);

  public abstract void save(List<S> scenes) throws IOException;

  public abstract void addLever(S scene, String name);

  public abstract void addDoor(S scene, String name);

  /** If the scene lacks the object, this gives null or throws, as the engine does. */
  public abstract Object get(S scene, String name);

  public abstract Holder leverOf(Object object);

  public abstract Object doorOf(Object object);

  /** What {@link Holder#whole} is when it leads to the object. */
  public Object asWhole(Object object) {
    return object;
  }

  public abstract void move(Object object, String name, S to);

  public abstract void destroy(Object object, S scene);

  public abstract void removeDoor(Object object, S scene);
}
