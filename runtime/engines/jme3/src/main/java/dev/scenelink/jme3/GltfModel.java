package dev.scenelink.jme3;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the spatial that the engine's loader has made of each node of a glTF file. The loader adds
 * spatials of its own for scenes and meshes, and in Blender a mesh often has an object's name.
 */
final class GltfModel {
  final Node root;

  /** A level's root is spawned before its nodes, which may be nameless too. */
  boolean hasGivenRoot;

  private final Set<Spatial> ofFile = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<String, Deque<Spatial>> byParentAndName = new HashMap<>();
  private final Map<String, Deque<Spatial>> byName = new HashMap<>();
  private final Set<Spatial> taken = Collections.newSetFromMap(new IdentityHashMap<>());

  GltfModel(Node root, String asset) {
    this.root = root;
    // With several scenes, the root is named after the asset and has one child for each.
    boolean wrapped =
        asset.equals(root.getName()) && root.getQuantity() > 1 && hasHiddenChild(root);
    List<Spatial> meshes = new ArrayList<>();
    for (Spatial scene : wrapped ? root.getChildren() : Collections.<Spatial>singletonList(root)) {
      indexChildren(scene, "", meshes);
    }
    meshes.forEach(mesh -> add(byName, nameOf(mesh), mesh));
  }

  /** The next spatial with this name, or null for a bone, which has none. */
  @Nullable Spatial take(String parent, String name) {
    Spatial found = next(byParentAndName.get(parent + '\n' + name));
    return found != null ? found : next(byName.get(name));
  }

  /** Whether the loader has made this spatial for a node, and not for a mesh. */
  boolean isNode(Spatial spatial) {
    return ofFile.contains(spatial);
  }

  /** Whether the loader has made this spatial for a mesh, and not for a node. */
  static boolean isMesh(Spatial spatial) {
    return spatial instanceof Geometry
        || (spatial instanceof Node
            && ((Node) spatial).getQuantity() > 0
            && ((Node) spatial).getChild(0) instanceof Geometry);
  }

  private void indexChildren(Spatial parent, String parentName, List<Spatial> meshes) {
    if (parent instanceof Node) {
      for (Spatial child : ((Node) parent).getChildren()) {
        if (isMesh(child)) {
          meshes.add(child); // Before 3.7 the engine has no other spatial for such a node.
        } else {
          add(byParentAndName, parentName + '\n' + nameOf(child), child);
          add(byName, nameOf(child), child);
          ofFile.add(child);
        }
        indexChildren(child, nameOf(child), meshes);
      }
    }
  }

  private @Nullable Spatial next(@Nullable Deque<Spatial> candidates) {
    while (candidates != null && !candidates.isEmpty()) {
      Spatial candidate = candidates.remove();
      if (taken.add(candidate)) {
        return candidate;
      }
    }
    return null;
  }

  private static boolean hasHiddenChild(Node root) {
    return root.getChildren().stream()
        .anyMatch(child -> child.getLocalCullHint() == Spatial.CullHint.Always);
  }

  private static void add(Map<String, Deque<Spatial>> index, String key, Spatial spatial) {
    index.computeIfAbsent(key, absent -> new ArrayDeque<>(1)).add(spatial);
  }

  private static String nameOf(Spatial spatial) {
    return spatial.getName() == null ? "" : spatial.getName();
  }
}
