package game;

import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.runtime.CrossSceneReferenceProxy;
import java.util.List;

@SceneComponent("camera")
class Camera {
  transient Door subject;

  @CrossSceneProxy("camera")
  static class Proxy implements CrossSceneReferenceProxy<Camera, Camera, String, Door> {
    @Override
    public Camera acquire(Camera camera) {
      return camera;
    }

    @Override
    public Iterable<String> targets(Camera camera) {
      return List.of("subject");
    }

    @Override
    public String route(Camera camera, String target) {
      return target;
    }

    @Override
    public Door passthrough(Camera camera, String target) {
      return camera.subject;
    }

    @Override
    public void set(Camera camera, String target, Door door) {
      camera.subject = door;
    }
  }
}
