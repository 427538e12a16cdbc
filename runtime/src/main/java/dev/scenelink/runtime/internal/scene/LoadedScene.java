package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TableOwner;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An engine's scene while it is loaded, with its locator and resolver. */
public final class LoadedScene<S> implements TableOwner {
  final EngineScenes<S> peers;
  final S scene;
  final SceneKey key;
  final TargetTable targets;
  public final LinkTable links;

  /** The live IDs that the scene's file does not have yet. */
  final Set<LinkId> unsavedIds = new HashSet<>();

  /** Whether the scene's file has an ID that has since moved to another scene. */
  boolean lostId;

  /** Keeps deriving IDs for many objects with one path linear. */
  final Map<String, Integer> lastSalts = new HashMap<>();

  LoadedScene(EngineScenes<S> peers, S scene, SceneKey key) {
    this.peers = peers;
    this.scene = scene;
    this.key = key;
    this.targets = new TargetTable(key, this);
    this.links = new LinkTable(key, this);
  }

  /** The engine's scene that has a table, or null if the table was made by hand. */
  static @Nullable LoadedScene<?> of(@Nullable Table table) {
    return table == null ? null : (LoadedScene<?>) table.owner;
  }

  @Override
  public SceneEngine<S> engine() {
    return peers.engine;
  }

  List<?> objects() {
    return engine().objectsOf(scene);
  }

  @Override
  public String pathOf(Object object) {
    try {
      return engine().pathOf(scene, object);
    } catch (RuntimeException gone) {
      return "an object"; // An engine need not be able to place what it has destroyed.
    }
  }

  /** Whether a reference from this scene into {@code home} is a link, and not the engine's job. */
  boolean linksInto(@Nullable LoadedScene<?> home) {
    return home != this || engine().linksWithinScenes();
  }

  public boolean needsSave() {
    return lostId || !unsavedIds.isEmpty();
  }
}
