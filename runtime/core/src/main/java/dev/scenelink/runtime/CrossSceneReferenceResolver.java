package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.WantedScene;
import org.jspecify.annotations.Nullable;

/**
 * Says which fields in one scene want which IDs. Adapters make these; build one by hand only to use
 * the manager without an engine.
 */
public final class CrossSceneReferenceResolver {
  final LinkTable table;

  /** Spares a lookup, as links into one scene mostly come in runs. */
  private @Nullable WantedScene lastWanted;

  /** An empty resolver for the scene with this id. */
  public CrossSceneReferenceResolver(String scene) {
    this(scene, 0);
  }

  /** An empty resolver with room for so many links. It grows if there are more. */
  public CrossSceneReferenceResolver(String scene, int links) {
    table = new LinkTable(new SceneKey(scene, null), null);
    table.expect(links);
  }

  /**
   * Makes a field want the object with the ID {@code id} in {@code targetScene}. Add each field of
   * a holder once.
   *
   * @param field named as in {@link SavedLink#field}
   * @throws LinkException while this resolver is registered
   */
  public void add(Object holder, String field, String targetScene, LinkId id) {
    table.checkUnregistered();
    requireNonNull(holder, "holder");
    requireNonNull(field, "field");
    requireNonNull(id, "id");
    if (lastWanted == null || lastWanted.links == 0 || !lastWanted.scene.id.equals(targetScene)) {
      lastWanted = table.want(new SceneKey(targetScene, null));
    }
    table.add(holder, field, lastWanted, id);
    table.boundBy = null;
  }
}
