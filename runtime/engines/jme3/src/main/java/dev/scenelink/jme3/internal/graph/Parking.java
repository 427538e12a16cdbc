package dev.scenelink.jme3.internal.graph;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The disabled spatials. They are detached, and still count as the children that they were. */
public final class Parking {
  private final Map<Spatial, Place> places = new HashMap<>();
  private final Map<Node, Set<Spatial>> byParent = new HashMap<>();

  Parking() {}

  /** Detaches a spatial, if it has a parent. */
  public void park(Spatial spatial) {
    Node parent = spatial.getParent();
    if (parent != null) {
      forget(spatial);
      int index = parent.getChildIndex(spatial);
      places.put(spatial, new Place(parent, index));
      byParent.computeIfAbsent(parent, key -> new LinkedHashSet<>()).add(spatial);
      parent.detachChildAt(index);
    }
  }

  /** Attaches a spatial where it was, unless the game has attached it somewhere itself. */
  void restore(Spatial spatial) {
    Place place = forget(spatial);
    if (place != null && spatial.getParent() == null) {
      place.parent.attachChildAt(spatial, Math.min(place.index, place.parent.getQuantity()));
    }
  }

  /** Restores the children of a spatial, and returns them in the order in which to park them. */
  List<Spatial> restoreBelow(Spatial parent) {
    List<Spatial> parked = childrenOf(parent);
    for (int i = parked.size() - 1; i >= 0; i--) {
      restore(parked.get(i));
    }
    return parked;
  }

  public @Nullable Node parentOf(Spatial spatial) {
    Node parent = spatial.getParent();
    Place place = parent != null || places.isEmpty() ? null : places.get(spatial);
    return place != null ? place.parent : parent;
  }

  /** Whether one spatial is somewhere below another. */
  public boolean isBelow(Spatial spatial, Spatial top) {
    Node step = parentOf(spatial);
    while (step != null && step != top) {
      step = parentOf(step);
    }
    return step != null;
  }

  /** The spatials that are parked from one, in the order of their parking. */
  List<Spatial> childrenOf(Spatial parent) {
    Set<Spatial> parked = places.isEmpty() ? null : byParent.get(parent);
    if (parked == null) {
      return Collections.emptyList();
    }
    List<Spatial> away = new ArrayList<>(parked);
    away.removeIf(spatial -> spatial.getParent() != null);
    return Collections.unmodifiableList(away);
  }

  @Nullable Place forget(Spatial spatial) {
    Place place = places.isEmpty() ? null : places.remove(spatial);
    if (place != null) {
      byParent.computeIfPresent(
          place.parent,
          (parent, parked) -> parked.remove(spatial) && parked.isEmpty() ? null : parked);
    }
    return place;
  }

  static final class Place {
    final Node parent;
    final int index;

    Place(Node parent, int index) {
      this.parent = parent;
      this.index = index;
    }
  }
}
