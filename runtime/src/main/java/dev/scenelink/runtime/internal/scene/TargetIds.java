package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.table.IdBits;

/** Gives IDs to the objects of loaded scenes. */
public final class TargetIds {
  private final Registrar registrar;
  private final SceneSearch search;
  private final Messages messages;

  public TargetIds(Registrar registrar, SceneSearch search, Messages messages) {
    this.registrar = registrar;
    this.search = search;
    this.messages = messages;
  }

  /** The ID under which an object is saved. It gets one now if it has none. */
  public LinkId savedIdOf(Object object) {
    LoadedScene<?> scene = search.require(object);
    return scene.key.translate(idFor(scene, object));
  }

  public void setSavedId(Object object, LinkId savedId) {
    LoadedScene<?> scene = search.require(object);
    int row = scene.targets.rowOf(object);
    if (row < 0) {
      give(scene, object, scene.key.translate(savedId));
    } else if (!scene.key.translate(scene.targets.id(row)).equals(savedId)) {
      throw new LinkException(
          messages.describe(scene.targets, object)
              + " has the ID "
              + scene.key.translate(scene.targets.id(row))
              + ", and links may lead to it. Supply an ID before the object is first linked.");
    }
  }

  /** The object's live ID, which it is given now if it has none. */
  <S> LinkId idFor(LoadedScene<S> scene, Object object) {
    int row = scene.targets.rowOf(object);
    if (row >= 0) {
      return scene.targets.id(row);
    }
    LinkId id =
        scene.peers.derivesIds
            ? derive(scene, scene.engine().pathOf(scene.scene, object))
            : LinkId.random();
    give(scene, object, id);
    return id;
  }

  private void give(LoadedScene<?> scene, Object object, LinkId liveId) {
    registrar.addTarget(scene.targets, object, liveId);
    scene.unsavedIds.add(liveId);
  }

  private LinkId derive(LoadedScene<?> scene, String path) {
    Integer last = scene.lastSalts.get(path);
    int salt = last == null ? 0 : last;
    while (registrar.isTaken(scene.key.translate(IdBits.derive(scene.key.id, path, salt)))) {
      scene.lastSalts.put(path, ++salt);
    }
    return scene.key.translate(IdBits.derive(scene.key.id, path, salt));
  }
}
