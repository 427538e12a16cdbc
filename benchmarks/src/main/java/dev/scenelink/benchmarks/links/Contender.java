package dev.scenelink.benchmarks.links;

/**
 * One way of keeping the links of a {@link ScenePair}. Each load starts from the parsed records.
 */
interface Contender {
  void loadHolders() throws ReflectiveOperationException;

  void loadTargets() throws ReflectiveOperationException;

  void unloadHolders() throws ReflectiveOperationException;

  void unloadTargets() throws ReflectiveOperationException;

  /** Registers and resolves, unloads the targets, relinks, and unloads both scenes. */
  default void cycle(boolean holdersFirst) throws ReflectiveOperationException {
    if (holdersFirst) {
      loadHolders();
      loadTargets();
    } else {
      loadTargets();
      loadHolders();
    }
    unloadTargets();
    loadTargets();
    unloadHolders();
    unloadTargets();
  }
}
