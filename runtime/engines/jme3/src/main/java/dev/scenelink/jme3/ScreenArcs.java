package dev.scenelink.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Arcs of one colour between points of the world, drawn in the screen's pixels. */
final class ScreenArcs {
  private static final int SEGMENTS = 32;
  private static final int FLOATS_AN_ARC = (SEGMENTS + 1) * 6 * 3;
  private static final float HALF_WIDTH = 1.5f;
  private static final float HALF_DOT = 4;
  private static final float STUB = 48;

  final Geometry geometry;
  private FloatBuffer corners = BufferUtils.createFloatBuffer(FLOATS_AN_ARC);
  private int used;
  private final float border;

  /** The {@code border} is the pixels by which these arcs are larger than usual on every side. */
  ScreenArcs(AssetManager assets, String name, ColorRGBA color, float border) {
    this.border = border;
    Material material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
    material.setColor("Color", color);
    material.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
    geometry = new Geometry(name, new Mesh());
    geometry.setMaterial(material);
    show();
  }

  /** Adds an arc to the next picture. With no end it is a short line upwards. */
  void add(Camera camera, Vector3f from, @Nullable Vector3f to, boolean dashed) {
    ((Buffer) corners).clear();
    if (corners.capacity() - used < FLOATS_AN_ARC) {
      corners = BufferUtils.createFloatBuffer(corners.capacity() * 2).put(corners);
    }
    Vector3f last = pointOf(camera, from, to, 0);
    for (int i = 1; i <= SEGMENTS; i++) {
      Vector3f next = pointOf(camera, from, to, i / (float) SEGMENTS);
      if (last != null && next != null && (!dashed || (to == null ? i / 4 : i) % 2 == 1)) {
        addLine(last.x, last.y, next.x, next.y, HALF_WIDTH + border);
      }
      last = next;
    }
    if (last != null) {
      float half = HALF_DOT + border;
      addLine(last.x - half, last.y, last.x + half, last.y, half);
    }
  }

  /** Shows what has been added since the last call. */
  void show() {
    ((Buffer) corners).position(0).limit(used);
    geometry.getMesh().setBuffer(VertexBuffer.Type.Position, 3, corners);
    geometry.getMesh().updateCounts();
    geometry.setCullHint(used == 0 ? Spatial.CullHint.Always : Spatial.CullHint.Never);
    used = 0;
  }

  /** It is null behind the camera. */
  private static @Nullable Vector3f pointOf(
      Camera camera, Vector3f from, @Nullable Vector3f to, float t) {
    Vector3f point = from.clone();
    if (to != null) {
      point.interpolateLocal(to, t).addLocal(0, from.distance(to) * t * (1 - t), 0);
    }
    return camera.distanceToNearPlane(point) <= 0
        ? null
        : camera.getScreenCoordinates(point).addLocal(0, to == null ? STUB * t : 0, 0);
  }

  private void addLine(float x1, float y1, float x2, float y2, float halfWidth) {
    float scale = halfWidth / Math.max(0.001f, (float) Math.hypot(x2 - x1, y2 - y1));
    float dx = (y1 - y2) * scale;
    float dy = (x2 - x1) * scale;
    addCorner(x1 + dx, y1 + dy);
    addCorner(x1 - dx, y1 - dy);
    addCorner(x2 + dx, y2 + dy);
    addCorner(x2 + dx, y2 + dy);
    addCorner(x1 - dx, y1 - dy);
    addCorner(x2 - dx, y2 - dy);
  }

  private void addCorner(float x, float y) {
    corners.put(used++, x).put(used++, y).put(used++, 0);
  }
}
