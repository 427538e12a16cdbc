package dev.scenelink.runtime;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An engine's scene while it is loaded, with its locator and resolver. */
final class LoadedScene<S> {
  final World<S> world;
  final S scene;
  final SceneKey key;
  final TargetTable targets;
  final LinkTable links;

  /** The live IDs that the scene's file does not have yet. */
  final Set<LinkId> unsavedIds = new HashSet<>();

  /** Whether the scene's file has an ID that has since moved to another scene. */
  boolean lostId;

  /** Keeps deriving IDs for many objects with one path linear. */
  private final Map<String, Integer> lastSalts = new HashMap<>();

  LoadedScene(World<S> world, S scene, SceneKey key) {
    this.world = world;
    this.scene = scene;
    this.key = key;
    this.targets = new TargetTable(key, this);
    this.links = new LinkTable(key, this);
  }

  SceneEngine<S> engine() {
    return world.engine;
  }

  List<?> objects() {
    return engine().objectsOf(scene);
  }

  /** For messages only: an engine need not be able to place an object that it has destroyed. */
  String pathOf(Object object) {
    try {
      return engine().pathOf(scene, object);
    } catch (RuntimeException gone) {
      return "an object";
    }
  }

  /** Whether a reference from this scene into {@code home} is a link, and not the engine's job. */
  boolean linksInto(@Nullable LoadedScene<?> home) {
    return home != this || engine().linksWithinScenes();
  }

  boolean needsSave() {
    return lostId || !unsavedIds.isEmpty();
  }

  /** The object's live ID, which it is given now if it has none. */
  LinkId idFor(Object object) {
    int row = targets.rowOf(object);
    if (row >= 0) {
      return targets.id(row);
    }
    LinkId id = world.derivesIds ? derive(engine().pathOf(scene, object)) : LinkId.random();
    give(object, id);
    return id;
  }

  void setId(Object object, LinkId savedId) {
    int row = targets.rowOf(object);
    if (row < 0) {
      give(object, key.translate(savedId));
    } else if (!key.translate(targets.id(row)).equals(savedId)) {
      throw new LinkException(
          targets.describe(object)
              + " has the ID "
              + key.translate(targets.id(row))
              + ", and links may lead to it. Supply an ID before the object is first linked.");
    }
  }

  private void give(Object object, LinkId liveId) {
    world.linker.addTarget(targets, object, liveId);
    unsavedIds.add(liveId);
  }

  private LinkId derive(String path) {
    Integer last = lastSalts.get(path);
    int salt = last == null ? 0 : last;
    while (world.linker.isTaken(key.translate(LinkId.derive(key.id, path, salt)))) {
      lastSalts.put(path, ++salt);
    }
    return key.translate(LinkId.derive(key.id, path, salt));
  }
}
