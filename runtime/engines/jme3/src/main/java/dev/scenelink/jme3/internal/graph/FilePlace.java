package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Transform;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.LiveScene;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a file has a spatial that has been taken off its parent, to be handed out on its own. Those
 * that come to the same scene are put together again.
 */
public final class FilePlace {
  private final @Nullable FilePlace parent;
  private final List<FilePlace> children = new ArrayList<>(0);
  private final Transform ofRoot;
  private final Transform ofParent;
  private final Transform local;

  /** The spatial that was last handed out, and the transform that it had below its parent. */
  private WeakReference<@Nullable Spatial> latest = new WeakReference<>(null);

  private @Nullable Transform apart;

  /** The place of a file's root. */
  public FilePlace(Spatial root) {
    this.parent = null;
    this.ofRoot = root.getLocalTransform().clone();
    this.ofParent = Transform.IDENTITY;
    this.local = ofRoot;
  }

  /** The spatial above may be further up than the parent, as an armature is above its bones. */
  public FilePlace(Spatial spatial, Spatial above, FilePlace parent) {
    this.parent = parent;
    this.ofRoot = parent.ofRoot;
    this.ofParent = parent.parent == null ? Transform.IDENTITY : parent.inRoot();
    this.local = Spatials.placeIn(above, spatial, Spatial::getParent);
    parent.children.add(this);
  }

  private Transform inRoot() {
    return local.clone().combineWithParent(ofParent);
  }

  /**
   * Puts the spatial, or a clone of it, into a scene. In that of a visit, which has no root, it
   * hangs on empty nodes that stand where its parent and its root would.
   */
  public void put(Spatial spatial, LiveScene into) {
    spatial.setLocalTransform(local);
    if (parent != null) {
      Node root = new Node();
      root.setLocalTransform(ofRoot);
      root.attachChild(new StandIn(this));
      ((Node) root.getChild(0)).attachChild(spatial);
    }
    if (!into.isVisit()) {
      arrive(spatial, into);
    }
  }

  /** Attaches a spatial to a scene's root. One that has a parent keeps its place in the world. */
  static void arrive(Spatial spatial, LiveScene into) {
    Node root = SceneGraph.rootOf(into);
    FilePlace place =
        spatial.getParent() instanceof StandIn ? ((StandIn) spatial.getParent()).place : null;
    Spatial above = place == null ? null : requireNonNull(place.parent).spatialIn(into);
    if (place != null) {
      place.handOut(spatial);
      place.apart = above instanceof Node ? null : spatial.getLocalTransform().clone();
    }
    if (spatial.getParent() != null && !(above instanceof Node)) {
      Spatials.setWorldPlace(spatial, Spatials.placeIn(null, spatial, Spatial::getParent), root);
    }
    (above instanceof Node ? (Node) above : root).attachChild(spatial);
    for (FilePlace child : place == null ? Collections.<FilePlace>emptyList() : place.children) {
      Spatial early = child.spatialIn(into);
      if (early != null && child.apart != null && early.getParent() == root) {
        early.setLocalTransform(child.apart);
        ((Node) spatial).attachChild(early);
        Seen.of(requireNonNull(into.memberOf(early))).setAbove(null);
        Seen.of(requireNonNull(into.memberOf(early))).hasLeftRoot = false;
      }
    }
  }

  /** Notes the spatial that its children are to find, as when a spawner has replaced the clone. */
  public void handOut(Spatial spatial) {
    latest = new WeakReference<>(spatial);
  }

  private @Nullable Spatial spatialIn(LiveScene scene) {
    Spatial spatial = latest.get();
    return spatial != null && scene.memberOf(spatial) != null ? spatial : null;
  }

  private static final class StandIn extends Node {
    final FilePlace place;

    StandIn(FilePlace place) {
      this.place = place;
      setLocalTransform(place.ofParent);
    }
  }
}
