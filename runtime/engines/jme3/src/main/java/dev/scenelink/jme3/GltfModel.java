package dev.scenelink.jme3;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.ModelKey;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.file.GltfScene;
import dev.scenelink.levels.model.LevelObject;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the spatial that the engine's loader has made of each node of a glTF file. The loader adds
 * spatials of its own for meshes and bones, and in Blender a mesh often has an object's name.
 */
final class GltfModel {
  final Node root;

  private final Map<Integer, Spatial> byNode;
  private final Set<Spatial> ofFile = Collections.newSetFromMap(new IdentityHashMap<>());

  private GltfModel(Node root, Map<Integer, Spatial> byNode) {
    this.root = root;
    this.byNode = byNode;
    ofFile.addAll(byNode.values());
  }

  /** The model of a level that has no meshes. */
  static GltfModel empty(String name) {
    return new GltfModel(new Node(name), Collections.emptyMap());
  }

  /** Reads past the asset cache, which would serve an earlier export. Any thread may call. */
  static GltfModel read(AssetManager assets, String asset) {
    AssetInfo info = assets.locateAsset(new ModelKey(asset));
    if (info == null) {
      throw new AssetNotFoundException(asset);
    }
    try {
      GltfScene scene = GltfScene.read(info);
      return new GltfModel(scene.root(), scene.spatials());
    } catch (IOException | NoClassDefFoundError e) {
      throw new AssetLoadException(asset + " cannot be read.", e);
    }
  }

  /** The spatial of one of this file's objects. */
  @Nullable Spatial take(LevelObject object) {
    Spatial spatial = byNode.get(object.node());
    if (spatial != null && !object.name().isEmpty()) {
      spatial.setName(object.name()); // The loader decodes names in the platform's charset.
    }
    return spatial;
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
}
