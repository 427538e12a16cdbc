package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What play has changed about one scene, with live IDs and addresses. */
public final class SceneProgress {
  /** The objects of the scene's file that are dead or elsewhere, with their names for messages. */
  public final Map<LinkId, String> gone = new TreeMap<>();

  /** The lasting IDs that objects of the scene's file have been given in play. */
  public final Set<LinkId> given = new TreeSet<>();

  /** The objects that have come from other scenes' files. */
  public final Map<LinkId, Origin> arrived = new TreeMap<>();

  /**
   * The holders whose links have changed. It is empty while the scene is loaded, as is the next.
   */
  public final Map<LinkId, Holder> holders = new TreeMap<>();

  public final List<ForwardingNote> notes = new ArrayList<>();

  public boolean isEmpty() {
    return gone.isEmpty()
        && given.isEmpty()
        && arrived.isEmpty()
        && holders.isEmpty()
        && notes.isEmpty();
  }

  /** A copy of what has happened to the objects, without holders and notes. */
  public SceneProgress copyObjects() {
    SceneProgress copy = new SceneProgress();
    copy.gone.putAll(gone);
    copy.given.addAll(given);
    copy.arrived.putAll(arrived);
    return copy;
  }

  /** Whether this gives an object its ID again, though the scene's file does not have that. */
  public boolean keepsId(LinkId id) {
    return given.contains(id) || arrived.containsKey(id);
  }

  /** Notes that an object has been destroyed or moved away, and returns where its file has it. */
  public Origin leave(SceneKey scene, LinkId id, String name) {
    Origin origin = arrived.remove(id);
    if (origin != null) {
      return origin;
    }
    gone.put(id, name);
    given.remove(id);
    return new Origin(scene, scene.translate(id), name);
  }

  /** Notes that an object has moved here, which may be where its file has it. */
  public void arrive(SceneKey scene, LinkId id, Origin origin) {
    if (origin.scene.equals(scene) && scene.translate(origin.savedId).equals(id)) {
      gone.remove(id);
      given.add(id);
    } else {
      arrived.put(id, origin);
    }
  }

  /** The place in a file that an object has come from. */
  public static final class Origin {
    public final SceneKey scene;
    public final LinkId savedId;
    public final String name;

    Origin(SceneKey scene, LinkId savedId, String name) {
      this.scene = scene;
      this.savedId = savedId;
      this.name = name;
    }
  }

  /** The fields of one holder whose links have changed. */
  public static final class Holder {
    public final String name;

    /** All the links of each such field, or of its slots. */
    public final Map<String, List<SavedLink>> fields = new TreeMap<>();

    public Holder(String name) {
      this.name = name;
    }
  }
}
