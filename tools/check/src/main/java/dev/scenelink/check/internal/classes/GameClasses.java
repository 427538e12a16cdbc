package dev.scenelink.check.internal.classes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.Level;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelPlace;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game's level types, and the classes and enums that their properties hold. */
public final class GameClasses {
  /** An engine's object, to which its constructor may add any component or control. */
  private static final Set<String> HAVE_PARTS =
      Set.of("com.jme3.scene.Spatial", "com.badlogic.ashley.core.Entity");

  /** What a field holds. */
  public enum Kind {
    BOOL,
    INT,
    FLOAT,
    STRING,
    ENUM,
    COLOR,
    FILE,
    POINT,
    CLASS,
    LINK
  }

  /**
   * A property or a link.
   *
   * @param names the present name, and then the former ones
   * @param held the class of an enum, point, nested class or target. It is empty for any target
   */
  public record Field(
      List<String> names,
      Kind kind,
      boolean list,
      String held,
      long min,
      long max,
      @Nullable Object initial) {
    public String name() {
      return names.get(0);
    }

    /** Whether it is a link to a level itself. That takes the level of any link. */
    public boolean takesLevels() {
      return kind == Kind.LINK && held.equals(Level.class.getName());
    }

    /** Whether it is a link to a level, or to a place in one. */
    public boolean takesPlaces() {
      return takesLevels() || (kind == Kind.LINK && held.equals(LevelPlace.class.getName()));
    }

    public boolean answersTo(String name) {
      for (String own : names) {
        if (own.equalsIgnoreCase(name)) {
          return true;
        }
      }
      return false;
    }
  }

  /** A level type, a nested class or a point. */
  public record Type(String name, String className, List<String> supertypes, List<Field> fields) {
    public @Nullable Field field(String name) {
      for (Field field : fields) {
        if (field.answersTo(name)) {
          return field;
        }
      }
      return null;
    }

    public boolean isA(String target) {
      return className.equals(target) || supertypes.contains(target);
    }

    /** Whether a link field might take an object of this type, or a part of it. */
    public boolean mayFit(Field link) {
      return link.held.isEmpty() || isA(link.held) || mayHaveParts();
    }

    public boolean mayHaveParts() {
      return supertypes.stream().anyMatch(HAVE_PARTS::contains);
    }
  }

  /** An enum. {@code formerly} gives the present constant for each former name. */
  public record Choices(String name, List<String> constants, Map<String, String> formerly) {}

  /** By folded name. */
  final Map<String, Type> types = new TreeMap<>();

  /** By class, as are the enums. */
  final Map<String, Type> nested = new TreeMap<>();

  final Map<String, Choices> enums = new TreeMap<>();

  /** No classes. {@link Descriptions} reads some. */
  public GameClasses() {}

  public Collection<Type> types() {
    return types.values();
  }

  public Collection<Type> nested() {
    return nested.values();
  }

  public Collection<Choices> enums() {
    return enums.values();
  }

  /** The class that is spawned for an editor's type. */
  public @Nullable Type type(String name) {
    return types.isEmpty() ? null : types.get(Names.fold(name));
  }

  public Type classOf(Field field) {
    return requireNonNull(nested.get(field.held));
  }

  public Choices enumOf(Field field) {
    return requireNonNull(enums.get(field.held));
  }
}
