package dev.scenelink.jme3.internal.graph;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.Member;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.StringJoiner;
import java.util.WeakHashMap;

/**
 * Writes and applies the notes that the progress keeps about spatials.
 *
 * <p>A note is a transform, if the game has asked for that and it differs from the file's: the
 * translation, the rotation and the scale, less the last of these that are neutral. Before it
 * stands {@code ^} if the spatial has left the parent that its file gives it. It then comes back
 * below the root, and so outlives that parent. Saves hold notes, so their form may not change.
 */
public final class KeptTransforms {
  private static final String LOOSE = "^";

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
    if ((had == null && seen.left == null) || member.origin() == null) {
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
    member.setNote(note.isEmpty() ? null : note);
  }

  /**
   * Applies a member's note, before its scene enters.
   *
   * @param isResumed whether the spatial shows what play did to it already
   * @throws NumberFormatException if the note is damaged; nothing changes
   */
  void apply(Member member, String note, boolean isResumed) {
    Spatial spatial = (Spatial) member.object();
    Spatial root = rootOf(member);
    boolean isLoose = note.startsWith(LOOSE);
    String numbers = note.substring(isLoose ? 1 : 0);
    Transform place = numbers.isEmpty() ? null : read(numbers);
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
