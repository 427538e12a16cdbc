package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Landmark;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.IdBits;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives IDs to the objects of scenes, and finds the address by which a link reaches one. */
public final class TargetIds {
  private final Linking linking;
  private final SceneList scenes;
  private final ProgressKeeper progress;

  TargetIds(Linking linking, SceneList scenes, ProgressKeeper progress) {
    this.linking = linking;
    this.scenes = scenes;
    this.progress = progress;
  }

  /** The ID under which an object is saved. It gets one now if it has none. */
  public LinkId savedIdOf(Object object) {
    Node node = scenes.require(object);
    LinkId id = idFor(node, true);
    boolean isInFile = !node.scene.targets.unsaved.get(node.scene.targets.rowOf(object));
    return node.scene.key.translate(isInFile ? id : idAfterSaving(node.scene, id));
  }

  /**
   * The live ID that a target has once its scene is saved. A file stores an object that has moved
   * under the ID that it had in a shared scene, so that links of closed scenes find it. A move
   * changes no live ID, and an instance's differ from its file's.
   */
  public LinkId idAfterSaving(LoadedScene scene, LinkId id) {
    for (LinkAddress earlier : scene.targets.notes.earlierAddresses(id)) {
      if (earlier.scene().indexOf('@') < 0) {
        LinkId wanted = scene.key.translate(earlier.id());
        return linking.registrar.isTaken(wanted) ? id : wanted;
      }
    }
    return id;
  }

  public void setSavedId(Node node, LinkId savedId) {
    LoadedScene scene = node.scene;
    LinkId wanted = scene.key.translate(savedId);
    int row = scene.targets.rowOf(node.object);
    if (row < 0) {
      give(node, wanted, false, false);
    } else if (scene.targets.id(row).equals(wanted)) {
      scene.targets.spare.clear(row);
    } else if (scene.targets.spare.get(row) && !linking.registrar.isTaken(wanted)) {
      scene.targets.spare.clear(renumber(scene, row, wanted));
    } else {
      throw new LinkException(
          linking.messages.describe(scene.targets, node.object)
              + " has the ID "
              + scene.key.translate(scene.targets.id(row))
              + ", and links may lead to it. Supply an ID before the object is first linked.");
    }
  }

  /** Gives a target another ID, which is free and which its file lacks. Returns its row. */
  public int renumber(LoadedScene scene, int row, LinkId id) {
    TargetTable targets = scene.targets;
    boolean spare = targets.spare.get(row);
    boolean promised = targets.promised.get(row);
    int now = linking.registrar.moveTarget(targets, row, targets, id);
    targets.unsaved.set(now, scene.host.hasFiles);
    targets.spare.set(now, spare);
    targets.promised.set(now, promised);
    return now;
  }

  /** The locator through which a new link reaches an object, or null if it is in no scene. */
  public @Nullable TargetTable tableOf(Object object) {
    Node node = scenes.inPlay(object);
    List<TargetTable> byHand = node != null ? null : linking.directory.handMadeLocators.of(object);
    return node != null
        ? node.scene.targets
        : requireNonNull(byHand).isEmpty() ? null : byHand.get(0);
  }

  TargetTable requireTableOf(Object object) {
    TargetTable targets = tableOf(object);
    return targets != null ? targets : scenes.require(object).scene.targets;
  }

  /**
   * The address of an object in a locator. It gets an ID now if it needs one.
   *
   * @param place the place that the link is for, or null for any of the object's own class
   * @param from the holder's scene, if there is one; a link from outside needs the ID to be saved
   */
  public LinkAddress addressOf(
      TargetTable targets, Object object, @Nullable Place place, @Nullable SceneKey from) {
    Node node = targets.owner == null ? null : scenes.members.get(object);
    if (node != null && node.scene.isVisit) {
      progress.pin(node); // The index does not have it, so nothing else would.
    }
    return targets.scene.address(
        node == null
            ? targets.id(targets.rowOf(object))
            : idFor(standIn(node, place), !targets.scene.equals(from)));
  }

  /**
   * What a link to a member leads to. A part that no file has is reached through its whole, so that
   * the link depends on no class's name and survives an exchange of the part.
   */
  public Node standIn(Node node, @Nullable Place place) {
    if (!node.isPart()
        || node.origin != null
        || node.whole.origin == null
        || !progress.appliesTo(node.scene)) {
      return node;
    }
    for (Node other : node.whole.withParts()) {
      boolean fits =
          place != null
              ? place.accepts(other.object)
              : node.object.getClass().isInstance(other.object);
      if (fits && !other.equals(node)) {
        return node;
      }
    }
    return node.whole;
  }

  /** The member's live ID. Unless it is {@code needed}, a new one is spare. */
  public LinkId idFor(Node node, boolean needed) {
    LoadedScene scene = node.scene;
    int row = scene.targets.rowOf(node.object);
    if (row >= 0) {
      if (needed) {
        scene.targets.spare.clear(row);
      }
      return scene.targets.id(row);
    }
    LinkId id = scene.ids.liveIdOf(node);
    if (id == null || !isFree(scene, id)) {
      id = scene.host.derivesIds ? derive(scene, scene.nameOf(node)) : LinkId.random();
    }
    give(node, id, false, !needed);
    return id;
  }

  /** Adds a row to the table of a scene, which need not be the member's any longer. */
  public void give(LoadedScene scene, Object object, LinkId id, boolean alias, boolean spare) {
    int row =
        scene.isIndexed && !scene.isVisit
            ? linking.registrar.addTarget(scene.targets, object, id, alias)
            : scene.targets.add(object, id, alias);
    scene.targets.unsaved.set(row, scene.host.hasFiles);
    scene.targets.spare.set(row, scene.host.hasFiles && spare);
  }

  private void give(Node node, LinkId id, boolean alias, boolean spare) {
    give(node.scene, node.object, id, alias, spare);
  }

  /** Gives a row to the landmark with an ID. It has no member, and no file needs to store it. */
  boolean provideLandmark(LoadedScene scene, LinkId id) {
    Landmark landmark =
        linking.index.targetEvenIfHidden(id) != RowRefs.NONE
            ? null
            : scene.host.landmark(scene.key.address(id));
    if (landmark != null) {
      linking.registrar.addTarget(scene.targets, landmark, id, scene.targets.knows(landmark));
    }
    return landmark != null;
  }

  /** Fills the fields for landmarks of a scene that is not shown yet, as its other fields are. */
  public void provideLandmarksFor(LoadedScene scene) {
    LinkTable links = scene.links;
    for (int row = 0; scene.members.wantsLandmarks && row < links.size(); row++) {
      if (links.hasObject(row) && links.state(row) == LinkTable.WAITING) {
        SceneKey wanted = links.wanted(row).scene;
        LoadedScene home =
            wanted.equals(scene.key) && !scene.isVisit
                ? scene
                : LoadedScene.of(linking.directory.locator(wanted.name));
        if (home != null && !home.targets.leaving) {
          provideLandmark(home, links.id(row));
        }
      }
    }
  }

  public boolean isFree(LoadedScene scene, LinkId id) {
    return !linking.registrar.isTaken(id) && !scene.targets.notes.hasBeenGiven(id);
  }

  private LinkId derive(LoadedScene scene, String path) {
    Integer last = scene.lastSalts.get(path);
    int salt = last == null ? 0 : last;
    while (!isFree(scene, scene.key.translate(IdBits.derive(scene.key.id, path, salt)))) {
      scene.lastSalts.put(path, ++salt);
    }
    return scene.key.translate(IdBits.derive(scene.key.id, path, salt));
  }
}
