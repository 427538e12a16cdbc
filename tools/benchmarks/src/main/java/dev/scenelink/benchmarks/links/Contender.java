package dev.scenelink.benchmarks.links;

/**
 * One way of keeping the links of a {@link ScenePair}. Each load starts from the parsed records.
 */
interface Contender {
  /** Puts the scene of holders, or that of targets, back as it was when it had just been parsed. */
  default void parseAgain(boolean holders) {}

  void loadHolders() throws ReflectiveOperationException;

  void loadTargets() throws ReflectiveOperationException;

  void unloadHolders() throws ReflectiveOperationException;

  void unloadTargets() throws ReflectiveOperationException;
}
