package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.light.Light;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** jMonkeyEngine's scene graph, as the runtime sees it. A scene's front is its root node. */
public final class SceneGraph implements SceneEngine {
  /** The engine visits every spatial below a node that is detached, at about this cost. */
  private static final long NANOS_TO_DETACH = 50;

  public final LinkedScenes links;
  public final Parking parking = new Parking();
  public final Torches torches = new Torches();
  public final KeptTransforms transforms = new KeptTransforms(parking);
  public final NodeModels models = new NodeModels(this);

  final Tracker tracker = new Tracker(this);
  final PartTracker parts = new PartTracker(this);

  private final Node shown;
  private final ApplicationScene application;
  private final Map<LiveScene, OpenScene> open = new LinkedHashMap<>();
  private boolean isSearching;

  /** Scenes are shown below the node. */
  public SceneGraph(Application app, Node shown, CrossSceneReferenceManager manager) {
    this.shown = shown;
    this.links = LinkedScenes.of(manager, this);
    this.application = new ApplicationScene(app.getCamera(), links);
  }

  @Override
  public boolean enter(LiveScene scene, FrameBudget budget) {
    OpenScene known = known(scene);
    known.cloners.clear();
    if (!known.adopted.isEmpty()) {
      transforms.adopt(scene, known.adopted, known.isResumed);
      known.adopted.clear();
    }
    known.isWhole = true;
    if (known.needsComparing && !catchUp(scene, budget)) {
      return false;
    }
    known.isShown = true;
    scene.whenLoaded(
        () -> {
          if (rootOf(scene).getParent() == null && !ApplicationScene.is(scene)) {
            shown.attachChild(rootOf(scene));
          }
        });
    application.load();
    return true;
  }

  @Override
  public boolean leave(LiveScene scene, FrameBudget budget) {
    OpenScene known = known(scene);
    if (known.departure == null && scene.front() != null) {
      known.isWhole = false;
      if (!budget.hasRoomFor(scene.members().size() * NANOS_TO_DETACH)) {
        return false;
      }
      known.departure = new Departure(this, scene, known);
      if (known.isShown) {
        unloadScenesBelow(rootOf(scene));
        handOverPlace(scene);
        rootOf(scene).removeFromParent();
      }
    }
    if (known.departure != null && !known.departure.advance(budget)) {
      return false;
    }
    open.remove(scene);
    return true;
  }

  /** A scene that is being reloaded leaves while its successor is ready to enter. */
  private void handOverPlace(LiveScene old) {
    Node root = rootOf(old);
    open.forEach(
        (fresh, known) -> {
          if (!known.isShown
              && !fresh.isOver()
              && fresh.id().equals(old.id())
              && Objects.equals(fresh.instance(), old.instance())) {
            rootOf(fresh).setLocalTransform(root.getLocalTransform());
            Node parent = root.getParent();
            if (parent != null) {
              parent.attachChildAt(rootOf(fresh), parent.getChildIndex(root));
            }
          }
        });
  }

  private void unloadScenesBelow(Spatial top) {
    if (top instanceof Node
        && (((Node) top).getQuantity() > 0 || !parking.childrenOf(top).isEmpty())) {
      for (LiveScene other : links.loaded()) {
        if (parking.isBelow(rootOf(other), top)) {
          links.unload(other);
        }
      }
    }
  }

  @Override
  public void place(Member member) {
    Object object = member.object();
    if (object instanceof AbstractControl) {
      ((AbstractControl) object).setEnabled(member.isEnabled());
    } else if (object instanceof Light) {
      ((Light) object).setEnabled(member.isEnabled());
    } else if (object instanceof Spatial && !isWhole(member.scene())) {
      placeAsRemembered(member);
    } else if (object instanceof Spatial && object != member.scene().front()) {
      placeInPlay(member);
    }
  }

  private void placeAsRemembered(Member member) {
    OpenScene known = member.scene().isVisit() ? new OpenScene() : known(member.scene());
    String note = member.note();
    known.needsComparing = true;
    try {
      if (note != null) {
        transforms.apply(member, note, known.isResumed, known.adopted);
      }
    } catch (NumberFormatException e) {
      links.warn(
          String.format(
              "The progress has a damaged transform for %s in scene \"%s\", so it stands where its"
                  + " file has it.",
              nameOf(member), member.scene().id()));
    }
    if (!member.isEnabled()
        && !member.scene().isVisit()
        && member.object() != member.scene().front()) {
      parking.park((Spatial) member.object());
      hideBelow((Spatial) member.object(), member.scene());
    }
  }

  /** This keeps links from being made to what is below a disabled spatial, only to end again. */
  private void hideBelow(Spatial spatial, LiveScene scene) {
    for (Spatial child : childrenOf(spatial)) {
      Member member = scene.memberOf(child);
      if (member != null) {
        member.setHidden(true);
        hideBelow(child, scene);
      }
    }
  }

  private void placeInPlay(Member member) {
    Spatial spatial = (Spatial) member.object();
    Node root = rootOf(member.scene());
    if (rootAbove(spatial) != root) {
      parking.restore(spatial);
      FilePlace.arrive(spatial, member.scene());
    }
    if (member.isEnabled()) {
      parking.restore(spatial);
    } else {
      parking.park(spatial);
    }
    tracker.follow(spatial);
    torches.show(member.parts(), Seen.of(member).isOff ? null : root);
    childrenOf(spatial).forEach(tracker::follow);
  }

  @Override
  public void remove(Member member) {
    LiveScene scene = member.scene();
    if (scene.isVisit()) {
      return;
    }
    changed(scene);
    if (member.whole() != member) {
      torches.show(Collections.singletonList(member.object()), null);
      Attachments.remove((Spatial) member.whole().object(), member.object());
    } else if (member.object() == scene.front()) {
      // A scene cannot do without its root, so only the root's parts go.
      member.parts().forEach(part -> Attachments.remove(rootOf(scene), part));
      scene.add(member.object(), null).setTag(member.tag());
    } else if (isWhole(scene)) {
      destroy((Spatial) member.object(), member);
    } else {
      // What is below it goes when the scene enters, unless its note lifts it from there.
      Spatial spatial = (Spatial) member.object();
      known(scene).needsComparing = true;
      spatial.setLocalTransform(Spatials.placeIn(rootOf(scene), spatial, parking::parentOf));
      spatial.removeFromParent();
      Seen.of(member).setAbove(null);
      torches.show(member.parts(), null);
    }
  }

  /** Detaches a spatial for good, and reports it and all that is below it as destroyed. */
  public void destroy(Spatial spatial, @Nullable Member member) {
    unloadScenesBelow(spatial);
    parking.forget(spatial);
    spatial.removeFromParent();
    tracker.bury(spatial, member, false);
  }

  @Override
  public boolean catchUp(LiveScene scene, FrameBudget budget) {
    if (scene.isVisit()) {
      scene.members().forEach(member -> transforms.note(member, Seen.of(member)));
      return true;
    }
    OpenScene known = known(scene);
    if (!known.isWhole) {
      return true;
    }
    // What an earlier frame has compared may have changed since, which only a budget excuses.
    Comparison comparison =
        known.comparison == null || budget == FrameBudget.UNLIMITED
            ? new Comparison(this, scene)
            : known.comparison;
    known.comparison = null;
    boolean isDone = comparison.advance(budget);
    known.comparison = isDone ? null : comparison;
    return isDone;
  }

  @Override
  public void catchUp(Object object) {
    if (!Attachments.isSceneObject(object)) {
      return;
    }
    Spatial declared = Attachments.declaredHost(object);
    Member member = declared == null ? links.memberOf(object) : null;
    if (declared != null) {
      tracker.follow(declared);
    } else if (member != null && (object instanceof AbstractControl || parts.isHeld(member))) {
      tracker.follow((Spatial) member.whole().object());
    } else if (!(object instanceof AbstractControl)) {
      search();
    }
  }

  /** Catches up with every scene, to find an object that cannot say which spatial it is on. */
  void search() {
    if (!isSearching) {
      isSearching = true;
      try {
        links.loaded().forEach(scene -> catchUp(scene, FrameBudget.UNLIMITED));
      } finally {
        isSearching = false;
      }
    }
  }

  @Override
  public String nameOf(Member member) {
    return Spatials.pathBelow(member.scene().front(), hostOf(member), parking::parentOf);
  }

  /** The spatial that a member is, or is on. */
  Spatial hostOf(Member member) {
    Object root = torches.moverOf(member.object()) == null ? null : member.scene().front();
    return (Spatial) (root != null ? root : member.whole().object());
  }

  /** Loads the scene of the application's camera, unless that is there. */
  public void loadApplication() {
    application.load();
  }

  public OpenScene known(LiveScene scene) {
    return open.computeIfAbsent(scene, models::open);
  }

  /** Notes a scene that is about to take the place of a loaded one. */
  public void expect(LiveScene successor) {
    open.put(successor, models.open(successor));
  }

  /** Notes that a loading scene has gained a spatial whose children are no members yet. */
  public void spawned(LiveScene scene) {
    if (!scene.isVisit()) {
      known(scene).needsComparing = true;
    }
  }

  boolean isWhole(LiveScene scene) {
    OpenScene known = open.get(scene);
    return known != null && known.isWhole;
  }

  void changed(LiveScene scene) {
    if (!scene.isOver()) {
      known(scene).hasChanged = true;
    }
  }

  public static Node rootOf(LiveScene scene) {
    return (Node) requireNonNull(scene.front());
  }

  /** The scene that has this root and is loading, loaded or leaving, or null. */
  public @Nullable LiveScene sceneWithRoot(Node root) {
    Member member = links.memberOf(root);
    return member != null && member.scene().front() == root ? member.scene() : null;
  }

  /**
   * The loaded scene that has this root.
   *
   * @throws LinkException if there is none
   */
  public LiveScene requireLoaded(Node root) {
    LiveScene scene = sceneWithRoot(root);
    if (scene == null || !scene.isLoaded()) {
      String id = UserDataRecords.sceneId(root);
      throw new LinkException(
          "Scene \"" + (id != null ? id : root.getName()) + "\" is not loaded. Load it first.");
    }
    return scene;
  }

  /** The root of the scene that would save a spatial, whether or not that is loaded. */
  public @Nullable Node rootAbove(Spatial spatial) {
    Spatial step = spatial;
    while (step != null && !Spatials.isRoot(step)) {
      step = parking.parentOf(step);
      step = step instanceof AssetLinkNode ? null : step;
    }
    return (Node) step;
  }

  /** The children that are saved with a spatial, disabled ones too. */
  public List<Spatial> childrenOf(Spatial spatial) {
    List<Spatial> children = new ArrayList<>(Spatials.ownChildren(spatial));
    children.addAll(parking.childrenOf(spatial));
    return children;
  }

  /** Whether a spatial is below a scene's root or is shown. Any other is a control's own helper. */
  public boolean isPlaced(Spatial spatial) {
    Spatial top = spatial;
    for (Node parent; !Spatials.isRoot(top) && (parent = parking.parentOf(top)) != null; ) {
      top = parent;
    }
    return Spatials.isRoot(top)
        || top == shown
        || (top instanceof Node && shown.hasAncestor((Node) top));
  }

  /** Attaches a scene's disabled spatials, as its file must have them, until the result is run. */
  public Runnable showAll(LiveScene scene) {
    List<Spatial> parked = new ArrayList<>();
    List<Object> unlit = new ArrayList<>();
    for (Member member : scene.members()) {
      parked.addAll(parking.restoreBelow((Spatial) member.object()));
      if (Seen.of(member).isOff) {
        unlit.addAll(member.parts());
      }
    }
    torches.show(unlit, rootOf(scene));
    return () -> {
      parked.forEach(parking::park);
      torches.show(unlit, null);
    };
  }
}
