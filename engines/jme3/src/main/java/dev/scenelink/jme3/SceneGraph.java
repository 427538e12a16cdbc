package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** jMonkeyEngine's scene graph, as the runtime sees it. */
final class SceneGraph implements SceneEngine<Node> {
  private final Node shown;
  private final Hosts hosts = new Hosts();
  private final Map<Node, OpenScene> open = new LinkedHashMap<>();

  /** Scenes are shown below this node. */
  SceneGraph(Node shown) {
    this.shown = shown;
  }

  /** Starts to keep track of a scene that has been loaded. */
  void open(Node scene) {
    open.put(scene, new OpenScene(storedRecords(scene)));
    survey(scene);
  }

  /** Lets go of a scene. Records that came along with plain clones are dropped from it. */
  void close(Node scene) {
    storeRecords(scene, storedRecords(scene));
    requireNonNull(open.remove(scene)).remembered.forEach(hosts::forget);
  }

  boolean isOpen(Node scene) {
    return open.containsKey(scene);
  }

  /** Finds out which scene every light, camera and motion event belongs to now. */
  void surveyAll() {
    open.keySet().forEach(this::survey);
  }

  Parts partsOf(Spatial top) {
    return new Parts(this, top);
  }

  /** Whether an object that is on this spatial is known to belong to another in a loaded scene. */
  boolean belongsElsewhere(Object attachment, Spatial spatial) {
    Spatial host = hosts.of(attachment);
    return host != null && host != spatial && open.containsKey(sceneOf(host));
  }

  /**
   * Whether a spatial is below a scene's root or on show, and so is no control's private helper.
   */
  boolean isPlaced(Spatial spatial) {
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
    OpenScene known = open.get(scene);
    if (known != null) {
      return known.records;
    }
    List<LinkRecord> records = new ArrayList<>();
    Parts parts = partsOf(scene);
    for (Spatial host : parts.spatials) {
      try {
        for (LinkRecord record : UserDataRecords.read(host)) {
          if (parts.hostOf(record.object()) != null) {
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

  @Override
  public void storeRecords(Node scene, List<LinkRecord> records) {
    requireNonNull(open.get(scene)).records = records;
    Parts parts = partsOf(scene);
    parts.spatials.forEach(UserDataRecords::clear);
    for (LinkRecord record : records) {
      Spatial host = parts.hostOf(record.object());
      if (host != null) {
        UserDataRecords.add(host, record);
      }
    }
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

  /** Lists a scene's parts, and remembers where they are if it is loaded. */
  private Parts survey(Node scene) {
    Parts parts = partsOf(scene);
    OpenScene known = open.get(scene);
    if (known != null) {
      for (Object object : known.remembered) {
        Node home = sceneOf(object);
        if (home == scene || !open.containsKey(home)) {
          hosts.forget(object);
        }
      }
      known.remembered.clear();
      for (Object object : parts.objects) {
        if (hosts.remember(object, requireNonNull(parts.hostOf(object)))) {
          known.remembered.add(object);
        }
      }
    }
    return parts;
  }

  private static final class OpenScene {
    final List<Object> remembered = new ArrayList<>();
    List<LinkRecord> records;

    OpenScene(List<LinkRecord> records) {
      this.records = records;
    }
  }
}
