package dev.scenelink.jme3.internal.graph;

import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** The scene that has no file, through which links reach the application's camera. */
public final class ApplicationScene {
  // Saved files hold this id and this link ID, so neither may change.
  private static final String ID = "jme3.application";
  private static final LinkId CAMERA = LinkId.parse("6a6d65332e6170700000000000000001");

  private final Camera camera;
  private final LinkedScenes links;
  private @Nullable LiveScene scene;

  ApplicationScene(Camera camera, LinkedScenes links) {
    this.camera = camera;
    this.links = links;
  }

  public static boolean is(LiveScene scene) {
    return scene.id().equals(ID);
  }

  /** Loads it, unless that has been done since the state or the manager was last reset. */
  void load() {
    if (scene == null || scene.isOver()) {
      Node root = new Node(ID);
      UserDataRecords.setSceneId(root, ID);
      root.setUserData("camera", camera);
      scene = links.newScene(ID, null);
      scene.setFront(root);
      scene.addId(scene.add(root, null).addPart(camera, null), CAMERA);
      links.load(Collections.singletonList(scene));
    }
  }
}
