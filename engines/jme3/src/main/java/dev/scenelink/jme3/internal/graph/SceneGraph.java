package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** jMonkeyEngine's scene graph, as the runtime sees it. */
public final class SceneGraph implements SceneEngine<Node> {
  private final Node shown;
  private final Hosts hosts = new Hosts();
  private final Map<Node, OpenScene> open = new LinkedHashMap<>();

  /** Scenes are shown below this node. */
  public SceneGraph(Node shown) {
    this.shown = shown;
  }

  /** Reads the records of a scene that is about to be loaded, and starts to keep track of it. */
  public void open(Node scene) {
    Subtree subtree = subtreeOf(scene);
    OpenScene known = new OpenScene(readRecords(scene, subtree));
    open.put(scene, known);
    remember(known, subtree);
  }

  /** Lets go of a scene. Records that came along with plain clones are dropped from it. */
  public void close(Node scene) {
    storeRecords(scene, storedRecords(scene));
    abandon(scene);
  }

  /** Lets go of a scene that could not be loaded, and leaves it as it was. */
  public void abandon(Node scene) {
    forget(scene, requireNonNull(open.remove(scene)));
  }

  public boolean isOpen(Node scene) {
    return open.containsKey(scene);
  }

  /** The scenes that are loaded, or are being loaded. */
  public Set<Node> openScenes() {
    return open.keySet();
  }

  /** Finds out which scene every light, camera and motion event belongs to now. */
  public void surveyAll() {
    open.keySet().forEach(this::survey);
  }

  public Subtree subtreeOf(Spatial top) {
    return new Subtree(this, top);
  }

  /** Whether an object that is on this spatial is known to belong to another in a loaded scene. */
  boolean belongsElsewhere(Object attachment, Spatial spatial) {
    Spatial host = hosts.otherThan(spatial, attachment);
    return host != null && open.containsKey(sceneOf(host));
  }

  /** Whether a spatial is below a scene's root or is shown. Any other is a control's own helper. */
  public boolean isPlaced(Spatial spatial) {
    Spatial top = spatial;
    while (UserDataRecords.sceneId(top) == null && top.getParent() != null) {
      top = top.getParent();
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
      host = requireNonNull(survey(scene).hostOf(object));
    }
    Deque<String> names = new ArrayDeque<>();
    for (Spatial step = host; step != null && step != scene; step = step.getParent()) {
      names.push(String.valueOf(step.getName()));
    }
    return names.isEmpty() ? "/" : String.join("/", names);
  }

  @Override
  public List<LinkRecord> storedRecords(Node scene) {
    return requireNonNull(open.get(scene)).records;
  }

  @Override
  public void storeRecords(Node scene, List<LinkRecord> records) {
    requireNonNull(open.get(scene)).records = records;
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
  }

  @Override
  public @Nullable Node sceneOf(Object object) {
    for (Spatial step = hosts.of(object); step != null; step = step.getParent()) {
      if (UserDataRecords.sceneId(step) != null) {
        return (Node) step;
      } else if (step.getParent() instanceof AssetLinkNode) {
        return null;
      }
    }
    return null;
  }

  private List<LinkRecord> readRecords(Node scene, Subtree subtree) {
    List<LinkRecord> records = new ArrayList<>();
    for (Spatial host : subtree.spatials) {
      try {
        for (LinkRecord record : UserDataRecords.read(host)) {
          if (subtree.hostOf(record.object()) != null) {
            records.add(record);
          }
        }
      } catch (LinkException e) {
        throw new LinkException(
            "Scene \""
                + idOf(scene)
                + "\" was not loaded, because of "
                + pathOf(scene, host)
                + ". "
                + e.getMessage(),
            e);
      }
    }
    return records;
  }

  /** Lists the objects of a scene, and notes anew where they are. */
  private Subtree survey(Node scene) {
    Subtree subtree = subtreeOf(scene);
    OpenScene known = requireNonNull(open.get(scene));
    forget(scene, known);
    remember(known, subtree);
    return subtree;
  }

  private void remember(OpenScene known, Subtree subtree) {
    for (Object object : subtree.objects) {
      if (hosts.remember(object, requireNonNull(subtree.hostOf(object)))) {
        known.remembered.add(object);
      }
    }
  }

  /** An object that has moved to another open scene is remembered until that one closes. */
  private void forget(Node scene, OpenScene known) {
    for (Object object : known.remembered) {
      Node home = sceneOf(object);
      OpenScene heir = home == scene ? null : open.get(home);
      if (heir != null) {
        heir.remembered.add(object);
      } else {
        hosts.forget(object);
      }
    }
    known.remembered.clear();
  }

  private static final class OpenScene {
    final Set<Object> remembered = Collections.newSetFromMap(new IdentityHashMap<>(2));
    List<LinkRecord> records;

    OpenScene(List<LinkRecord> records) {
      this.records = records;
    }
  }
}
