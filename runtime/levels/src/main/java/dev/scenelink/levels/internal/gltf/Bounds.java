package dev.scenelink.levels.internal.gltf;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.text.Json;
import java.util.ArrayList;
import java.util.List;

/** A box along the axes. It starts empty, and grows. */
final class Bounds {
  private static final double FAR = Double.POSITIVE_INFINITY;
  private static final double[] ORIGIN = {0, 0, 0};
  private static final double[] UNMOVED = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

  final double[] min = {FAR, FAR, FAR};
  final double[] max = {-FAR, -FAR, -FAR};

  private Bounds() {}

  /** The box around a scene's meshes, or around its objects' origins if it has no meshes. */
  static Bounds of(Json gltf, Scene scene) {
    List<Json> accessors = gltf.objects("accessors");
    List<Bounds> meshes = new ArrayList<>();
    gltf.objects("meshes").forEach(mesh -> meshes.add(ofMesh(mesh, accessors)));
    Bounds drawn = new Bounds();
    Bounds origins = new Bounds();
    for (Node node : scene.shown) {
      double[] transform = requireNonNull(node.transform);
      origins.add(Transforms.apply(transform, ORIGIN));
      // A mesh that is not there is for the engine to refuse, since no link depends on it.
      double index = node.json.number("mesh", -1);
      if (index >= 0 && index < meshes.size()) {
        // A skinned mesh is stored where it rests in the scene, whatever its node's transform.
        drawn.add(meshes.get((int) index), node.json.get("skin") == null ? transform : UNMOVED);
      }
    }
    return drawn.isEmpty() ? origins : drawn;
  }

  /** glTF demands the least and greatest position of each primitive, so no buffer is opened. */
  private static Bounds ofMesh(Json mesh, List<Json> accessors) {
    Bounds bounds = new Bounds();
    for (Json primitive : mesh.objects("primitives")) {
      Json attributes = primitive.object("attributes");
      Json positions = attributes == null ? null : Scene.named(attributes, "POSITION", accessors);
      if (positions != null && positions.get("min") != null && positions.get("max") != null) {
        double unit = unitOf(positions);
        for (String end : new String[] {"min", "max"}) {
          double[] corner = positions.vector(end, ORIGIN);
          bounds.add(new double[] {corner[0] / unit, corner[1] / unit, corner[2] / unit});
        }
      }
    }
    return bounds;
  }

  /** The stored number that means 1. Compressors store positions as bytes or shorts. */
  private static double unitOf(Json accessor) {
    double[] units = {127, 255, 32767, 65535};
    int type = (int) accessor.number("componentType", 0) - 5120;
    boolean scaled = Boolean.TRUE.equals(accessor.get("normalized"));
    return scaled && type >= 0 && type < units.length ? units[type] : 1;
  }

  boolean isEmpty() {
    return !(min[0] <= max[0]);
  }

  private void add(Bounds box, double[] transform) {
    for (int corner = 0; corner < 8 && !box.isEmpty(); corner++) {
      double[] point = new double[3];
      for (int axis = 0; axis < 3; axis++) {
        point[axis] = (corner >> axis & 1) == 0 ? box.min[axis] : box.max[axis];
      }
      add(Transforms.apply(transform, point));
    }
  }

  private void add(double[] point) {
    for (int axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
}
