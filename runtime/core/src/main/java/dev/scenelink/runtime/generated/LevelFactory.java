package dev.scenelink.runtime.generated;

/** Makes the objects of a {@code @LevelType} class. */
public abstract class LevelFactory {
  private final String name;
  private final Class<?> type;

  /** For the class that editors know by this name. */
  protected LevelFactory(String name, Class<?> type) {
    this.name = name;
    this.type = type;
  }

  /** The type in the editor. */
  public final String name() {
    return name;
  }

  /** The class that it makes. */
  public final Class<?> type() {
    return type;
  }

  /** Calls the constructor, given the {@code LevelObject} of the levels module. */
  public abstract Object create(Object drawn);
}
