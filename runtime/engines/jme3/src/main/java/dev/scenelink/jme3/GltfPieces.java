package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import com.jme3.util.clone.IdentityCloneFunction;
import dev.scenelink.jme3.internal.graph.FilePlace;
import dev.scenelink.jme3.internal.graph.Spatials;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A model that has been taken apart, so that a node is cloned with its meshes and nothing else. */
final class GltfPieces {
  private final Map<Spatial, FilePlace> places = new HashMap<>();

  GltfPieces(GltfModel model) {
    places.put(model.root, new FilePlace(model.root));
    model.root.getLocalLightList().clear();
    takeApart(model, model.root, model.root);
  }

  private void takeApart(GltfModel model, Spatial spatial, Spatial nodeAbove) {
    List<Spatial> children = Spatials.ownChildren(spatial);
    for (int i = children.size() - 1; i >= 0; i--) {
      Spatial child = children.get(i);
      if (model.isNode(child)) {
        places.put(child, new FilePlace(child, nodeAbove, placeOf(nodeAbove)));
        takeApart(model, child, child);
        ((Node) spatial).detachChildAt(i);
      } else {
        takeApart(model, child, nodeAbove);
      }
    }
  }

  FilePlace placeOf(Spatial node) {
    return requireNonNull(places.get(node));
  }

  /** A cloner that shares meshes, as {@link Spatial#clone()} does. */
  static Cloner newCloner() {
    Cloner cloner = new Cloner();
    cloner.setCloneFunction(Mesh.class, new IdentityCloneFunction<>());
    return cloner;
  }
}
