package dev.scenelink.runtime.generated;

import dev.scenelink.runtime.CrossSceneReferenceProxy;

/** Receives what a {@link LinkEntry} can reach. Each reader overrides the part that it needs. */
public interface Catalog {
  /**
   * A class that declares links; inherited links are stated by the class that declares them.
   *
   * @param name the class's binary name when it was compiled
   */
  default void holder(Class<?> type, String name, int classHash, LinkField... fields) {}

  /**
   * A proxy for holders of {@code holderType}, whose targets refer to objects of {@code valueType}.
   *
   * @param name the proxy class's binary name when it was compiled
   */
  default void proxy(
      String id,
      String name,
      int classHash,
      Class<?> holderType,
      Class<?> valueType,
      CrossSceneReferenceProxy<?, ?, ?, ?> proxy) {}

  /** The reader and writer of a scene component. */
  default void component(ComponentCodec<?> codec) {}

  /** The {@code @Saved} fields that one class declares. */
  default void saved(SavedFields fields) {}

  /** A {@code @LevelType} class. */
  default void levelType(LevelFactory factory) {}

  /** The {@code @LevelProperty} fields that one class declares. */
  default void levelFields(LevelFields fields) {}
}
