package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.table.IdBits;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives IDs to the objects of loaded scenes. */
public final class TargetIds {
  private final Registrar registrar;
  private final SceneDirectory directory;
  private final SceneSearch search;
  private final Messages messages;

  public TargetIds(
      Registrar registrar, SceneDirectory directory, SceneSearch search, Messages messages) {
    this.registrar = registrar;
    this.directory = directory;
    this.search = search;
    this.messages = messages;
  }

  /** The ID under which an object is saved. It gets one now if it has none. */
  public LinkId savedIdOf(Object object) {
    LoadedScene<?> scene = search.require(object);
    return scene.key.translate(idFor(scene, object));
  }

  /** An object's address. It gets an ID now if it has none. */
  public LinkAddress addressOf(Object object) {
    TargetTable targets = tableOf(object);
    return targets.scene.address(idFor(targets, object));
  }

  public void setSavedId(Object object, LinkId savedId) {
    setSavedId(search.require(object), object, savedId);
  }

  void setSavedId(LoadedScene<?> scene, Object object, LinkId savedId) {
    LinkId id = scene.liveIdOf(object);
    if (id == null) {
      give(scene, object, scene.key.translate(savedId));
    } else if (!scene.key.translate(id).equals(savedId)) {
      throw new LinkException(
          messages.describe(scene.targets, object)
              + " has the ID "
              + scene.key.translate(id)
              + ", and links may lead to it. Supply an ID before the object is first linked.");
    }
  }

  /** The locators that may have an object, its scene's first. It lists no scene's objects. */
  List<TargetTable> knownTablesOf(Object object) {
    List<TargetTable> tables = new ArrayList<>(directory.handMadeLocators.of(object));
    LoadedScene<?> scene = search.knownSceneOf(object);
    if (scene != null) {
      tables.add(0, scene.targets);
    }
    return tables;
  }

  /** The locator through which a new link reaches an object, or null if it is in no scene. */
  @Nullable TargetTable findTableOf(Object object) {
    List<TargetTable> known = knownTablesOf(object);
    LoadedScene<?> scene = known.isEmpty() ? search.sceneOf(object) : null;
    return !known.isEmpty() ? known.get(0) : scene != null ? scene.targets : null;
  }

  TargetTable tableOf(Object object) {
    TargetTable targets = findTableOf(object);
    return targets != null ? targets : search.require(object).targets;
  }

  LinkId idFor(TargetTable targets, Object object) {
    LoadedScene<?> scene = LoadedScene.of(targets);
    return scene != null ? idFor(scene, object) : targets.id(targets.rowOf(object));
  }

  /** The object's live ID, which it is given now if it has none. */
  <S> LinkId idFor(LoadedScene<S> scene, Object object) {
    LinkId id = lastingIdFor(scene, object);
    if (id == null) {
      id = scene.peers.derivesIds ? derive(scene, scene.pathOf(object)) : LinkId.random();
      give(scene, object, id);
    }
    return id;
  }

  /** Like {@link #idFor}, but returns null where it would have to make an ID up. */
  @Nullable LinkId lastingIdFor(LoadedScene<?> scene, Object object) {
    LinkId id = scene.liveIdOf(object);
    if (id != null) {
      return id;
    }
    id = scene.lastingIdOf(object);
    if (id == null || !isFree(scene, id)) {
      return null;
    }
    give(scene, object, id);
    if (scene.progress != null) {
      scene.progress.given.add(id);
    }
    return id;
  }

  boolean isTaken(LinkId id) {
    return registrar.isTaken(id);
  }

  private void give(LoadedScene<?> scene, Object object, LinkId liveId) {
    int row = registrar.addTarget(scene.targets, object, liveId, false);
    if (scene.peers.hasFiles) {
      scene.targets.unsaved.set(row);
    }
  }

  private boolean isFree(LoadedScene<?> scene, LinkId id) {
    return !registrar.isTaken(id) && !scene.targets.notes.hasBeenGiven(id);
  }

  private LinkId derive(LoadedScene<?> scene, String path) {
    Integer last = scene.lastSalts.get(path);
    int salt = last == null ? 0 : last;
    while (!isFree(scene, scene.key.translate(IdBits.derive(scene.key.id, path, salt)))) {
      scene.lastSalts.put(path, ++salt);
    }
    return scene.key.translate(IdBits.derive(scene.key.id, path, salt));
  }
}
