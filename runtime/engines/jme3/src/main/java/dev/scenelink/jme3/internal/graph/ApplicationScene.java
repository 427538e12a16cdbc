package dev.scenelink.jme3.internal.graph;

import com.jme3.app.Application;
import com.jme3.scene.Node;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.Collections;

/** The scene that has no file, through which links reach the application's camera. */
public final class ApplicationScene {
  // Saved files hold this id and this link ID, so neither may change.
  private static final String ID = "jme3.application";
  private static final LinkId CAMERA = LinkId.parse("6a6d65332e6170700000000000000001");

  private ApplicationScene() {}

  public static Node of(Application app) {
    Node scene = new Node(ID);
    UserDataRecords.setSceneId(scene, ID);
    scene.setUserData("camera", app.getCamera());
    LinkRecord record = new LinkRecord(app.getCamera(), CAMERA, Collections.emptyList());
    UserDataRecords.write(scene, Collections.singletonList(record));
    return scene;
  }
}
