package dev.scenelink.levels.internal.content;

import dev.scenelink.runtime.LinkId;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where a reference leads. */
public final class Target {
  final String scene;
  final String object;
  final @Nullable LinkId id;
  final @Nullable String problem;
  final @Nullable Spot spot;

  /**
   * The value that has this link as FILE#OBJECT, and where the link's start, # and end are in it.
   */
  private @Nullable String text;

  private int start;
  private int sign;
  private int end;

  private Target(String scene, String object, @Nullable LinkId id, @Nullable String problem) {
    this(scene, object, id, problem, null);
  }

  private Target(
      String scene,
      String object,
      @Nullable LinkId id,
      @Nullable String problem,
      @Nullable Spot spot) {
    this.spot = spot;
    this.scene = scene;
    this.object = object;
    this.id = id;
    this.problem = problem;
  }

  /** With no {@code id}, it is derived from the scene and the object's id or name. */
  public static Target of(String scene, String object, @Nullable LinkId id) {
    return new Target(scene, object, id, null);
  }

  /** A level or a point of it. With a problem, it leads nowhere. */
  public static Target at(String scene, Spot spot, @Nullable String problem) {
    return new Target(scene, "", spot.idIn(scene), problem, spot);
  }

  /** The reader says where a link that it has just made stands in a value. */
  public Target typedIn(String text, int start, int sign, int end) {
    this.text = text;
    this.start = start;
    this.sign = sign;
    this.end = end;
    return this;
  }

  /** The part before or after the #, if this link was typed into the property of this name. */
  @Nullable Written written(String property, boolean isFile) {
    return text == null
        ? null
        : Written.trimmed(property, text, isFile ? start : sign + 1, isFile ? sign : end, isFile);
  }

  /** This target, under another name if it is a named one of that scene. */
  public Target renamedIn(String home, UnaryOperator<String> rename) {
    String name = problem == null && scene.equals(home) ? rename.apply(object) : object;
    return name.equals(object) ? this : of(scene, name, null);
  }

  /** A reference that leads nowhere, with a sentence or two that say why. */
  public static Target broken(String scene, String object, String problem) {
    return new Target(scene, object, null, problem);
  }
}
