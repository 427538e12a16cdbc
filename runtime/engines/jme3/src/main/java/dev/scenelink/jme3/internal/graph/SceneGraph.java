package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.light.Light;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.LightControl;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** jMonkeyEngine's scene graph, as the runtime sees it. */
public final class SceneGraph implements SceneEngine<Node>, ProgressEngine<Node> {
  private static final int SLICE = 256;

  public final Parking parking = new Parking();

  /** While it is set, this collects the objects that the runtime asks for and no scene has. */
  public @Nullable Set<Object> missed;

  private final Node shown;
  private final Hosts hosts = new Hosts();
  private final Map<Node, OpenScene> open = new LinkedHashMap<>();

  /** Scenes are shown below this node. */
  public SceneGraph(Node shown) {
    this.shown = shown;
  }

  /** Starts to keep track of a scene that is about to be loaded. Returns whether that is done. */
  public boolean open(OpenScene scene, FrameBudget budget) {
    open.put(scene.root, scene);
    for (int done = 1; !scene.unremembered.isEmpty(); done++) {
      if (done % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      Map.Entry<Object, Spatial> next = scene.unremembered.remove();
      if (hosts.remember(next.getKey(), next.getValue())) {
        scene.remembered.add(next.getKey());
      }
    }
    return true;
  }

  /** Stops keeping track of an open scene. One that was never loaded is left as it was. */
  public Closing close(Node scene, boolean wasLoaded) {
    return new Closing(this, requireNonNull(open.remove(scene)), wasLoaded);
  }

  public boolean isOpen(Node scene) {
    return open.containsKey(scene);
  }

  /** The scenes that are loaded, or are being loaded. */
  public Set<Node> openScenes() {
    return open.keySet();
  }

  /** Finds out which scene the lights, cameras and motion events on these scenes belong to now. */
  public void surveyShared(Iterable<Node> scenes) {
    for (Node scene : scenes) {
      for (Object object : subtreeOf(scene).objects) {
        if (Attachments.canBeShared(object) && hosts.of(object) == null) {
          surveyAll();
          return;
        }
      }
    }
  }

  /** Finds out where every object is that cannot say so itself. */
  public void surveyAll() {
    new ArrayList<>(open.keySet()).forEach(this::survey);
  }

  public Subtree subtreeOf(Spatial top) {
    return new Subtree(this, top);
  }

  /** The spatial that an object is or is on, or null if that is not known. */
  public @Nullable Spatial hostOf(Object object) {
    return hosts.of(object);
  }

  /** Whether an object that is on this spatial is known to belong to another in a loaded scene. */
  boolean belongsElsewhere(Object attachment, Spatial spatial) {
    Spatial host = hosts.otherThan(spatial, attachment);
    return host != null && open.containsKey(rootOf(host));
  }

  /** Whether one spatial is somewhere below another. */
  public boolean isBelow(Spatial spatial, Spatial top) {
    Node step = parking.parentOf(spatial);
    while (step != null && step != top) {
      step = parking.parentOf(step);
    }
    return step != null;
  }

  /** Whether a spatial is below a scene's root or is shown. Any other is a control's own helper. */
  public boolean isPlaced(Spatial spatial) {
    Spatial top = spatial;
    for (Node parent;
        UserDataRecords.sceneId(top) == null && (parent = parking.parentOf(top)) != null; ) {
      top = parent;
    }
    return UserDataRecords.sceneId(top) != null
        || top == shown
        || (top instanceof Node && shown.hasAncestor((Node) top));
  }

  @Override
  public String idOf(Node scene) {
    String id = UserDataRecords.sceneId(scene);
    return id != null ? id : String.valueOf(scene.getName());
  }

  @Override
  public List<?> objectsOf(Node scene) {
    return survey(scene).objects;
  }

  @Override
  public String pathOf(Node scene, Object object) {
    Spatial host = hosts.of(object);
    if (host == null) {
      host = survey(scene).hostOf(object);
    }
    return host != null
        ? pathBelow(scene, host, parking::parentOf)
        : "a removed " + object.getClass().getSimpleName();
  }

  static String pathBelow(Node scene, Spatial spatial, Function<Spatial, @Nullable Node> parentOf) {
    Deque<String> names = new ArrayDeque<>();
    for (Spatial step = spatial; step != null && step != scene; step = parentOf.apply(step)) {
      names.push(String.valueOf(step.getName()));
    }
    return names.isEmpty() ? "/" : String.join("/", names);
  }

  @Override
  public List<LinkRecord> storedRecords(Node scene) {
    return known(scene).records();
  }

  @Override
  public void storeRecords(Node scene, List<LinkRecord> records) {
    OpenScene known = known(scene);
    known.records = records;
    if (known.isLeaving) {
      return;
    }
    Subtree subtree = subtreeOf(scene);
    Map<Spatial, List<LinkRecord>> byHost = new HashMap<>();
    for (LinkRecord record : records) {
      Spatial host = subtree.hostOf(record.object());
      if (host != null) {
        byHost.computeIfAbsent(host, key -> new ArrayList<>()).add(record);
      }
    }
    subtree.spatials.forEach(UserDataRecords::clear);
    byHost.forEach(UserDataRecords::write);
    known.recorded = OpenScene.identitySet();
    known.recorded.addAll(byHost.keySet());
    known.records = null;
  }

  /**
   * It returns false since the user data still has them, and needs no others unless they change.
   */
  @Override
  public boolean dropRecords(Node scene) {
    known(scene).records = null;
    return false;
  }

  @Override
  public boolean canLoadAgain(Node scene) {
    return !keepsProgress(scene);
  }

  @Override
  public List<ForwardingNote> storedNotes(Node scene) {
    return known(scene).notes;
  }

  @Override
  public void storeNotes(Node scene, List<ForwardingNote> notes) {
    known(scene).notes = notes;
    UserDataRecords.writeNotes(scene, notes);
  }

  @Override
  public @Nullable Node sceneOf(Object object) {
    Spatial host = hosts.of(object);
    Node scene = host == null ? null : rootOf(host);
    if (scene == null && missed != null) {
      missed.add(object);
    }
    return scene;
  }

  private @Nullable Node rootOf(Spatial spatial) {
    for (Spatial step = spatial; step != null; ) {
      if (UserDataRecords.sceneId(step) != null) {
        return (Node) step;
      }
      step = parking.parentOf(step);
      if (step instanceof AssetLinkNode) {
        return null;
      }
    }
    return null;
  }

  @Override
  public boolean needsSearch(Object object) {
    return Attachments.isSceneObject(object)
        && !(object instanceof Spatial || object instanceof AbstractControl);
  }

  /** A glTF light is on the root, and its own node has a control that moves it. */
  @Override
  public List<?> partsOf(Object target) {
    if (!(target instanceof Spatial)) {
      return Collections.emptyList();
    }
    List<Object> parts = Attachments.of((Spatial) target);
    LightControl mover = ((Spatial) target).getControl(LightControl.class);
    if (mover != null
        && mover.getLight() != null
        && isInSceneOf((Spatial) target, mover.getLight())
        && parts.stream().noneMatch(part -> part == mover.getLight())) {
      parts.add(mover.getLight());
    }
    return parts;
  }

  /** A light that was added in play is not known yet, and is looked for above the spatial. */
  private boolean isInSceneOf(Spatial spatial, Light light) {
    Node scene = rootOf(spatial);
    OpenScene known = open.get(scene);
    for (Spatial step = spatial;
        known != null && step != null && hosts.of(light) == null;
        step = step == scene ? null : parking.parentOf(step)) {
      if (Hosts.isClaimed(step, light) && hosts.remember(light, step)) {
        known.remembered.add(light);
      }
    }
    return sceneOf(light) == scene;
  }

  @Override
  public @Nullable LinkId lastingIdOf(Node scene, Object object) {
    return known(scene).lastingIds.get(object);
  }

  @Override
  public boolean keepsProgress(Node scene) {
    return known(scene).fetcher != null;
  }

  @Override
  public void remove(Node scene, List<?> objects) {
    for (Object object : objects) {
      Spatial host = hosts.of(object);
      if (host == object && host != scene) {
        ((Spatial) object).removeFromParent();
      } else if (host != null && host != object) {
        Attachments.remove(host, object);
      }
    }
  }

  @Override
  public List<LinkRecord> fetch(Node scene, String fromScene, Set<LinkId> ids) {
    OpenScene known = known(scene);
    List<LinkRecord> records = requireNonNull(known.fetcher).apply(fromScene, ids);
    open(known, FrameBudget.UNLIMITED);
    return records;
  }

  public OpenScene known(Node scene) {
    return requireNonNull(open.get(scene));
  }

  /** Lists the objects of a scene, and notes anew where they are. */
  private Subtree survey(Node scene) {
    Subtree subtree = subtreeOf(scene);
    OpenScene known = known(scene);
    Set<Object> before = known.remembered;
    known.remembered = OpenScene.identitySet();
    before.forEach(object -> forget(scene, object));
    known.expect(subtree);
    open(known, FrameBudget.UNLIMITED);
    return subtree;
  }

  /** Lets go of destroyed objects. */
  public void release(Node scene, List<Object> objects) {
    OpenScene known = known(scene);
    known.release(objects);
    for (Object object : objects) {
      if (known.remembered.remove(object)) {
        hosts.forget(object);
      }
    }
  }

  /** An object that has moved to another open scene is remembered until that one closes. */
  void forget(Node scene, Object object) {
    Spatial host = hosts.of(object);
    Node home = host == null ? null : rootOf(host);
    OpenScene heir = home == scene ? null : open.get(home);
    if (heir != null) {
      heir.remembered.add(object);
    } else {
      hosts.forget(object);
    }
  }
}
