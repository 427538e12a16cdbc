package dev.scenelink.scenes.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives the internal packages, and the Ashley adapter, the members of the public classes that games
 * must not see. {@link Scene} installs the one implementation when its class is initialized.
 */
public abstract class GraphAccess {
  private static @Nullable GraphAccess instance;

  public static void install(GraphAccess access) {
    instance = access;
  }

  public static GraphAccess get() {
    return Installed.ACCESS;
  }

  /** Where the unknown fields of the scene's own document are kept. */
  public abstract Leftovers leftoversOf(Scene scene);

  /** Where the unknown fields of an object, or of one of its parts, are kept. */
  public abstract Leftovers leftoversOf(GameObject owner, Object part);

  public abstract FileIds fileIdsOf(GameObject object);

  public abstract FileHistory historyOf(Scene scene);

  /** The engine's object that stands for an object, if there is one. */
  public abstract @Nullable Object entityOf(GameObject object);

  /** Names that, once. Fields and records that refer to it are saved as referring to the object. */
  public abstract void setEntity(GameObject object, Object entity);

  /**
   * Moves one object, without its children, out of a scene that is dropped afterwards. It stays
   * below its parent if that was taken to the same scene before.
   */
  public abstract void take(GameObject object, Scene to);

  public abstract UnknownComponent newUnknownComponent(String id);

  public abstract void setWarnings(Scene scene, List<String> warnings);

  /** The exception that tells a game of a fault in the named file. */
  public abstract SceneFormatException malformed(String file, Refusal refusal);

  private static final class Installed {
    static final GraphAccess ACCESS = find();

    private static GraphAccess find() {
      Scene unused = new Scene("initializes the class");
      return requireNonNull(instance);
    }
  }
}
