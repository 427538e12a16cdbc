package dev.scenelink.jme3.internal.graph;

import static java.util.stream.Collectors.toList;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The disabled spatials. They are detached, and still count as the children that they were. */
public final class Parking {
  private final Map<Spatial, Place> places = new HashMap<>();
  private final Map<Node, List<Spatial>> byParent = new HashMap<>();

  Parking() {}

  public boolean has(Spatial spatial) {
    return !places.isEmpty() && places.containsKey(spatial);
  }

  /** Detaches a spatial that has a parent. */
  public void park(Spatial spatial) {
    Node parent = spatial.getParent();
    forget(spatial);
    int index = parent.getChildIndex(spatial);
    places.put(spatial, new Place(parent, index));
    byParent.computeIfAbsent(parent, key -> new ArrayList<>()).add(spatial);
    parent.detachChildAt(index);
  }

  /** Attaches a spatial where it was, unless the game has attached it somewhere itself. */
  public void restore(Spatial spatial) {
    Place place = forget(spatial);
    if (place != null && spatial.getParent() == null) {
      place.parent.attachChildAt(spatial, Math.min(place.index, place.parent.getQuantity()));
    }
  }

  /**
   * Restores the spatials that were parked at or below these.
   *
   * @return those, in the order in which to park them again
   */
  public List<Spatial> restoreAll(List<Spatial> spatials) {
    List<Spatial> restored = new ArrayList<>();
    for (Spatial parent : places.isEmpty() ? Collections.<Spatial>emptyList() : spatials) {
      restored.addAll(childrenOf(parent));
    }
    for (int i = restored.size() - 1; i >= 0; i--) {
      restore(restored.get(i));
    }
    return restored;
  }

  /** The parked spatials that the game has attached again by the engine's own calls. */
  public List<Spatial> escaped() {
    List<Spatial> found = new ArrayList<>(places.keySet());
    found.removeIf(spatial -> spatial.getParent() == null);
    return found;
  }

  public @Nullable Node parentOf(Spatial spatial) {
    Node parent = spatial.getParent();
    Place place = parent != null || places.isEmpty() ? null : places.get(spatial);
    return place != null ? place.parent : parent;
  }

  /** The spatials that are parked from one, in the order of their parking. */
  List<Spatial> childrenOf(Spatial parent) {
    List<Spatial> parked = places.isEmpty() ? null : byParent.get(parent);
    if (parked == null) {
      return Collections.emptyList();
    }
    return parked.stream().filter(spatial -> spatial.getParent() == null).collect(toList());
  }

  private @Nullable Place forget(Spatial spatial) {
    Place place = places.isEmpty() ? null : places.remove(spatial);
    if (place != null) {
      byParent.computeIfPresent(
          place.parent,
          (parent, parked) -> parked.remove(spatial) && parked.isEmpty() ? null : parked);
    }
    return place;
  }

  private static final class Place {
    final Node parent;
    final int index;

    Place(Node parent, int index) {
      this.parent = parent;
      this.index = index;
    }
  }
}
