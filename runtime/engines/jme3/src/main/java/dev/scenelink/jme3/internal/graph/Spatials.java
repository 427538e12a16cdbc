package dev.scenelink.jme3.internal.graph;

import com.jme3.math.Transform;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Questions about the scene graph, and changes to it, that need no knowledge of links. */
public final class Spatials {
  private Spatials() {}

  public static boolean isRoot(Spatial spatial) {
    return UserDataRecords.sceneId(spatial) != null;
  }

  /** The attached children that are saved with a spatial. An AssetLinkNode saves none. */
  public static List<Spatial> ownChildren(Spatial spatial) {
    if (!(spatial instanceof Node)
        || ((Node) spatial).getQuantity() == 0
        || spatial instanceof AssetLinkNode) {
      return Collections.emptyList();
    }
    List<Spatial> children = new ArrayList<>(((Node) spatial).getChildren());
    children.removeIf(Spatials::isRoot);
    return Collections.unmodifiableList(children);
  }

  /** The transform of a spatial within one above it, or within the world if it meets none. */
  public static Transform placeIn(
      @Nullable Spatial top, Spatial spatial, Function<Spatial, @Nullable Node> parentOf) {
    Transform place = spatial.getLocalTransform().clone();
    for (Node step = parentOf.apply(spatial);
        step != null && step != top;
        step = parentOf.apply(step)) {
      place.combineWithParent(step.getLocalTransform());
    }
    return place;
  }

  /** Gives a spatial the transform with which it will be at a place in the world below a parent. */
  static void setWorldPlace(Spatial spatial, Transform place, Node parent) {
    spatial.setLocalTranslation(parent.worldToLocal(place.getTranslation(), null));
    spatial.setLocalRotation(parent.getWorldRotation().inverse().mult(place.getRotation()));
    spatial.setLocalScale(place.getScale().divide(parent.getWorldScale()));
  }

  /** Attaches a spatial directly to a root that is above it. It stays where it is. */
  public static void lift(Spatial spatial, Node root, Function<Spatial, @Nullable Node> parentOf) {
    spatial.setLocalTransform(placeIn(root, spatial, parentOf));
    root.attachChild(spatial);
  }

  static String pathBelow(
      @Nullable Object root, Spatial spatial, Function<Spatial, @Nullable Node> parentOf) {
    Deque<String> names = new ArrayDeque<>();
    for (Spatial step = spatial; step != null && step != root; step = parentOf.apply(step)) {
      names.push(String.valueOf(step.getName()));
    }
    return names.isEmpty() ? "/" : String.join("/", names);
  }
}
