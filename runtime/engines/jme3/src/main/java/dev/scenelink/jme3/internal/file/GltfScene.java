package dev.scenelink.jme3.internal.file;

import static java.util.Objects.requireNonNull;

import com.jme3.anim.SkinningControl;
import com.jme3.asset.AssetInfo;
import com.jme3.light.Light;
import com.jme3.plugins.json.JsonArray;
import com.jme3.plugins.json.JsonElement;
import com.jme3.plugins.json.JsonObject;
import com.jme3.plugins.json.JsonPrimitive;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import com.jme3.scene.plugins.gltf.GlbLoader;
import com.jme3.scene.plugins.gltf.GltfLoader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The scene that a glTF file shows, with the spatial of each node. It is the only class that needs
 * {@code jme3-plugins}.
 *
 * <p>Each file gets a loader of its own, since the asset manager's would give it the lights of the
 * file before. The loader also reads hidden scenes, keeps one of a bone's children, and gives all
 * users of a light the same object, each of which is put right here.
 */
public final class GltfScene {
  private final Map<Integer, Spatial> spatials = new TreeMap<>();
  private final Map<Integer, Integer> parents = new HashMap<>();

  /** The nodes that hang on each bone, and that are no bones themselves. */
  private final Map<Integer, List<Spatial>> onBones = new TreeMap<>();

  /** The nodes that the shown scene has led to, bones included. */
  private final Set<Integer> reached = new HashSet<>();

  private Node root = new Node();

  /** While the scenes are read, the node that the loader attaches each one to. */
  private @Nullable Node scenes;

  /** The shown scene's position there, or -1 if it is empty, since the loader leaves those out. */
  private int shown = -1;

  private GltfScene() {}

  public static GltfScene read(AssetInfo info) throws IOException {
    GltfScene scene = new GltfScene();
    boolean isBinary = info.getKey().getExtension().equalsIgnoreCase("glb");
    (isBinary ? scene.new Binary() : scene.new Text()).load(info);
    Node outer = requireNonNull(scene.root.getParent());
    scene.root.removeFromParent();
    scene.root.setCullHint(Spatial.CullHint.Inherit);
    if (scene.root.getName() == null) {
      scene.root.setName(info.getKey().getName());
    }
    scene.hangOnBones(outer);
    scene.separateLights();
    return scene;
  }

  public Node root() {
    return root;
  }

  /** By the nodes' indices. A bone has none. */
  public Map<Integer, Spatial> spatials() {
    return spatials;
  }

  private void readScenes(GltfLoader loader, Node outer, SceneReader engine) throws IOException {
    JsonObject file = loader.getDocRoot();
    JsonArray all = file.getAsJsonArray("scenes");
    int chosen = file.has("scene") ? file.get("scene").getAsInt() : 0;
    for (int i = 0; all != null && i <= chosen && hasNodes(all.get(chosen)); i++) {
      shown += hasNodes(all.get(i)) ? 1 : 0;
    }
    if (all == null || shown >= 0) {
      scenes = outer;
      engine.read();
      scenes = null;
      root = (Node) outer.getChild(shown);
    }
    outer.detachAllChildren();
    outer.attachChild(root);
    findParents(file.getAsJsonArray("nodes"));
    spatials.forEach(
        (index, spatial) -> {
          Integer parent = parents.get(index);
          if (parent != null && !spatials.containsKey(parent)) {
            onBones.computeIfAbsent(parent, bone -> new ArrayList<>()).add(spatial);
            // The loader loops for ever over a skinned mesh that has no parent.
            Node armature = armatureOf(parent);
            (armature != null ? armature : outer).attachChild(spatial);
          }
        });
  }

  private static boolean hasNodes(JsonElement scene) {
    return scene.getAsJsonObject().has("nodes");
  }

  private void findParents(@Nullable JsonArray nodes) {
    for (int index = 0; nodes != null && index < nodes.size(); index++) {
      JsonArray children = nodes.get(index).getAsJsonObject().getAsJsonArray("children");
      for (int i = 0; children != null && i < children.size(); i++) {
        parents.put(children.get(i).getAsInt(), index);
      }
    }
  }

  /** The loader passes over a node for which this returns null. */
  private @Nullable Object readNode(int index, NodeReader engine) throws IOException {
    if (scenes != null && scenes.getQuantity() - 1 != shown) {
      return null;
    } else if (scenes != null) {
      reached.add(index);
    }
    Object read = engine.read(index);
    if (read instanceof Spatial) {
      spatials.put(index, (Spatial) read);
    }
    return read;
  }

  /**
   * The loader has put one child of each bone on the bone's attachments node. If the armature
   * deforms no mesh, it has left that node and the armature's control on the outer node.
   */
  private void hangOnBones(Node outer) {
    onBones.forEach(
        (bone, children) -> {
          Node armature = armatureOf(bone);
          for (Spatial child : children) {
            Node attachments = child.getParent();
            Object joint = attachments.getUserData("AttachedBone");
            if (joint != null && armature != null) {
              children.forEach(attachments::attachChild);
              if (attachments.getParent() == outer) {
                armature.attachChild(attachments);
                moveControlOf(joint, outer, armature);
              }
              break;
            }
          }
        });
  }

  /** The spatial above a bone and its parent bones, or null if that is in a hidden scene. */
  private @Nullable Node armatureOf(int bone) {
    Integer above = bone;
    for (int steps = 0; above != null && steps <= parents.size(); steps++) {
      if (spatials.containsKey(above)) {
        return (Node) spatials.get(above);
      } else if (!parents.containsKey(above)) {
        return reached.contains(above) ? root : null;
      }
      above = parents.get(above);
    }
    return null;
  }

  private static void moveControlOf(Object joint, Node from, Node to) {
    for (int i = from.getNumControls() - 1; i >= 0; i--) {
      if (from.getControl(i) instanceof SkinningControl) {
        SkinningControl control = (SkinningControl) from.getControl(i);
        if (control.getArmature().getJointList().stream().anyMatch(joint::equals)) {
          from.removeControl(control);
          to.addControl(control);
        }
      }
    }
  }

  /** Gives each node that has a light its own, which lights the whole scene. */
  private void separateLights() {
    Set<Light> used = Collections.newSetFromMap(new IdentityHashMap<>());
    root.getLocalLightList().clear();
    for (Spatial spatial : spatials.values()) {
      LightControl control = spatial.getControl(LightControl.class);
      if (control != null && spatial.hasAncestor(root)) {
        if (!used.add(control.getLight())) {
          control.setLight(control.getLight().clone());
        }
        root.addLight(control.getLight());
      }
    }
  }

  private interface SceneReader {
    void read() throws IOException;
  }

  private interface NodeReader {
    Object read(int index) throws IOException;
  }

  private final class Text extends GltfLoader {
    @Override
    public void readScenes(JsonPrimitive chosen, Node outer) throws IOException {
      GltfScene.this.readScenes(this, outer, () -> super.readScenes(null, outer));
    }

    @Override
    public @Nullable Object readNode(int index) throws IOException {
      return GltfScene.this.readNode(index, super::readNode);
    }
  }

  private final class Binary extends GlbLoader {
    @Override
    public Object load(AssetInfo info) throws IOException {
      try (InputStream in = info.openStream()) { // The loader leaves a binary file open.
        return super.load(
            new AssetInfo(info.getManager(), info.getKey()) {
              @Override
              public InputStream openStream() {
                return in;
              }
            });
      }
    }

    @Override
    public void readScenes(JsonPrimitive chosen, Node outer) throws IOException {
      GltfScene.this.readScenes(this, outer, () -> super.readScenes(null, outer));
    }

    @Override
    public @Nullable Object readNode(int index) throws IOException {
      return GltfScene.this.readNode(index, super::readNode);
    }
  }
}
