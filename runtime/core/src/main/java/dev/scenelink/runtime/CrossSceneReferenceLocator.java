package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;

/**
 * Says which objects of one scene answer to which IDs. Adapters make these; build one by hand only
 * to use the manager without an engine.
 */
public final class CrossSceneReferenceLocator {
  final TargetTable table;

  /** An empty locator for the scene with this id. */
  public CrossSceneReferenceLocator(String scene) {
    this(scene, 0);
  }

  /** An empty locator with room for so many targets. It grows if there are more. */
  public CrossSceneReferenceLocator(String scene, int targets) {
    table = new TargetTable(new SceneKey(scene, null), null);
    table.expect(targets);
  }

  /**
   * Makes {@code target} answer to {@code id}.
   *
   * @throws LinkException while this locator is registered
   */
  public void add(LinkId id, Object target) {
    table.checkUnregistered();
    table.add(requireNonNull(target, "target"), requireNonNull(id, "id"), false);
  }
}
