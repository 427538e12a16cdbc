package dev.scenelink.jme3.internal.graph;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes and applies the notes that the progress keeps about spatials.
 *
 * <p>A note is a transform, if the game has asked for that and it differs from the file's: the
 * translation, the rotation and the scale, less the last of these that are neutral. Before it
 * stands {@code ^} if the spatial has left the parent that its file gives it. It then comes back
 * below the root, and so outlives that parent. If it has been put below another spatial that a file
 * has, {@code @}, a hash of that one's origin, {@code :} and its transform there follow. Saves hold
 * notes, so their form may not change.
 */
public final class KeptTransforms {
  private static final String LOOSE = "^";
  private static final char BELOW = '@';

  /** The transforms that the spatials had before play. */
  private final Map<Spatial, Transform> before = Collections.synchronizedMap(new WeakHashMap<>());

  private final Parking parking;
  private volatile boolean isUsed;

  KeptTransforms(Parking parking) {
    this.parking = parking;
  }

  /** Any thread may call. */
  public void keep(Spatial spatial) {
    isUsed = true;
    before.putIfAbsent(spatial, spatial.getLocalTransform().clone());
  }

  /** Play starts here for a spatial that is kept, or that stands in for one that is. */
  public void start(Spatial spatial, Spatial standsFor) {
    if (isUsed && (before.remove(spatial) != null || before.remove(standsFor) != null)) {
      keep(spatial);
    }
  }

  /** Brings the note of a member up to date. */
  void note(Member member, Seen seen) {
    Transform had = isUsed ? before.get(seen.spatial) : null;
    if ((had == null && seen.left == null && !seen.hasLeftRoot) || member.origin() == null) {
      return;
    }
    String note = seen.isLoose() ? LOOSE : "";
    if (had != null) {
      // One that will come back below the root is measured from there, wherever it is now.
      Transform now =
          seen.isLoose() || seen.hasLeftRoot
              ? Spatials.placeIn(rootOf(member), seen.spatial, parking::parentOf)
              : seen.spatial.getLocalTransform();
      note += now.equals(had) ? "" : write(now);
    }
    note += newParentOf(member, seen);
    member.setNote(note.isEmpty() ? null : note);
  }

  /** The end of a note. A visit has no parents, and so leaves that as it is. */
  private static String newParentOf(Member member, Seen seen) {
    if (member.scene().isVisit()) {
      String note = member.note();
      return note == null || note.indexOf(BELOW) < 0 ? "" : note.substring(note.indexOf(BELOW));
    }
    Seen above = seen.isLoose() || seen.hasLeftRoot ? seen.above : null;
    Member parent =
        above == null || above.spatial == member.scene().front()
            ? null
            : member.scene().memberOf(above.spatial);
    Origin origin = parent == null ? null : parent.origin();
    return origin == null
        ? ""
        : BELOW + Long.toString(hashOf(origin), 36) + ':' + write(seen.spatial.getLocalTransform());
  }

  /** With the marks in it, a stranger that gets the parent's ID does not get its children. */
  private static long hashOf(Origin origin) {
    return origin.id().high() ^ origin.id().low() ^ origin.marks();
  }

  /**
   * Applies a member's note, before its scene enters.
   *
   * @param isResumed whether the spatial shows what play did to it already
   * @param adopted takes the member if it belongs below another spatial, for {@link #adopt}
   * @throws NumberFormatException if the note is damaged; nothing changes
   */
  void apply(Member member, String note, boolean isResumed, List<Adopted> adopted) {
    Spatial spatial = (Spatial) member.object();
    Spatial root = rootOf(member);
    boolean isLoose = note.startsWith(LOOSE);
    int below = note.indexOf(BELOW);
    String numbers = note.substring(isLoose ? 1 : 0, below < 0 ? note.length() : below);
    Transform place = numbers.isEmpty() ? null : read(numbers);
    if (below >= 0) {
      adopted.add(new Adopted(member, note.substring(below + 1), place));
    }
    if (isLoose && spatial != root) {
      Seen.of(member).left = new WeakReference<>(null);
      if (!isResumed) {
        Spatials.lift(spatial, (Node) root, parking::parentOf);
        start(spatial, spatial);
      }
    }
    if (place != null && !isResumed) {
      keep(spatial);
      spatial.setLocalTransform(place);
    }
  }

  /** Puts spatials below their new parents, once all are there. One with none stays as it is. */
  void adopt(LiveScene scene, List<Adopted> adopted, boolean isResumed) {
    Map<Long, @Nullable Node> parents = new HashMap<>();
    adopted.forEach(each -> parents.put(each.parent, null));
    for (Member member : scene.members()) {
      Origin origin = member.origin();
      if (origin != null && member.object() instanceof Node) {
        parents.replace(hashOf(origin), (Node) member.object());
      }
    }
    for (Adopted each : adopted) {
      Seen seen = Seen.of(each.member);
      Node parent = parents.get(each.parent);
      seen.hasLeftRoot = seen.left == null;
      if (!isResumed
          && parent != null
          && parent != seen.spatial
          && !parking.isBelow(parent, seen.spatial)) {
        seen.spatial.setLocalTransform(each.local);
        parent.attachChild(seen.spatial);
        if (!each.member.isEnabled()) {
          parking.park(seen.spatial);
        }
      }
    }
    if (!isResumed) {
      adopted.stream()
          .sorted(Comparator.comparingInt(each -> depthOf((Spatial) each.member.object())))
          .forEach(each -> putAtKeptPlace(each, SceneGraph.rootOf(scene)));
    }
  }

  private int depthOf(Spatial spatial) {
    Node parent = parking.parentOf(spatial);
    return parent == null ? 0 : 1 + depthOf(parent);
  }

  /** Its parent may be back where the file has it, while it is to stay where it was. */
  private void putAtKeptPlace(Adopted child, Node root) {
    Spatial spatial = (Spatial) child.member.object();
    Node parent = parking.parentOf(spatial);
    if (child.kept != null
        && parent != null
        && !child.kept.equals(Spatials.placeIn(root, spatial, parking::parentOf))) {
      Node standIn = new Node();
      standIn.setLocalTransform(Spatials.placeIn(root, parent, parking::parentOf));
      Spatials.setWorldPlace(spatial, child.kept, standIn);
    }
  }

  /** A spatial that play has put below another. */
  static final class Adopted {
    final Member member;
    final long parent;
    final Transform local;

    /** Its place within the root, if the game has that kept. */
    final @Nullable Transform kept;

    Adopted(Member member, String text, @Nullable Transform kept) {
      int colon = text.indexOf(':');
      this.member = member;
      this.kept = kept;
      this.parent = Long.parseLong(text.substring(0, Math.max(colon, 0)), 36);
      this.local = read(text.substring(colon + 1));
    }
  }

  /** In a visit, it is the node that stands in for the root. */
  private static Spatial rootOf(Member member) {
    Spatial top =
        member.scene().isVisit() ? (Spatial) member.object() : SceneGraph.rootOf(member.scene());
    while (member.scene().isVisit() && top.getParent() != null) {
      top = top.getParent();
    }
    return top;
  }

  private static String write(Transform place) {
    Vector3f at = place.getTranslation();
    Quaternion turn = place.getRotation();
    Vector3f scale = place.getScale();
    float[] numbers = {
      at.x,
      at.y,
      at.z,
      turn.getX(),
      turn.getY(),
      turn.getZ(),
      turn.getW(),
      scale.x,
      scale.y,
      scale.z
    };
    int count = !scale.equals(Vector3f.UNIT_XYZ) ? 10 : turn.isIdentity() ? 3 : 7;
    StringJoiner text = new StringJoiner(",");
    for (int i = 0; i < count; i++) {
      text.add(Float.toString(numbers[i]));
    }
    return text.toString();
  }

  private static Transform read(String text) {
    float[] all = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
    String[] given = text.split(",", all.length + 1);
    if (given.length != 3 && given.length != 7 && given.length != 10) {
      throw new NumberFormatException();
    }
    for (int i = 0; i < given.length; i++) {
      all[i] = Float.parseFloat(given[i]);
    }
    return new Transform(
        new Vector3f(all[0], all[1], all[2]),
        new Quaternion(all[3], all[4], all[5], all[6]),
        new Vector3f(all[7], all[8], all[9]));
  }
}
