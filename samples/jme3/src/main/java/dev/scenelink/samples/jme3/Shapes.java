package dev.scenelink.samples.jme3;

import com.jme3.asset.AssetManager;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.material.Materials;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;

/** Coloured boxes and balls, of which everything in the game is made. */
record Shapes(AssetManager assets) {
  static ColorRGBA color(int rgb) {
    return new ColorRGBA()
        .setAsSrgb((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
  }

  /** A box that stands on a point. */
  Geometry box(Vector3f foot, float width, float height, float depth, int rgb) {
    return lit(new Box(width / 2, height / 2, depth / 2), foot.add(0, height / 2, 0), rgb);
  }

  Geometry ball(Vector3f middle, float radius, int rgb) {
    return lit(new Sphere(12, 16, radius), middle, rgb);
  }

  /** A shape that light does not affect. */
  Geometry flat(Mesh mesh, Vector3f position, int rgb) {
    Material material = new Material(assets, Materials.UNSHADED);
    material.setColor("Color", color(rgb));
    Geometry shape = new Geometry("Shape", mesh, material);
    shape.setLocalTranslation(position);
    return shape;
  }

  static PointLight lamp() {
    PointLight lamp = new PointLight(new Vector3f(), new ColorRGBA(16, 7, 1.2f, 1), 10);
    lamp.setEnabled(false);
    return lamp;
  }

  /** Gives an imported model the game's own materials, in the model's colours. */
  Spatial repaint(Spatial model) {
    model.depthFirstTraversal(
        spatial -> {
          if (spatial instanceof Geometry shape) {
            paint(shape, shape.getMaterial().getParamValue("BaseColor"));
          }
        });
    return model;
  }

  private Geometry lit(Mesh mesh, Vector3f position, int rgb) {
    Geometry shape = new Geometry("Shape", mesh);
    shape.setLocalTranslation(position);
    paint(shape, color(rgb));
    return shape;
  }

  private void paint(Geometry shape, ColorRGBA color) {
    Material material = new Material(assets, Materials.LIGHTING);
    material.setBoolean("UseMaterialColors", true);
    material.setColor("Diffuse", color);
    material.setColor("Ambient", color);
    shape.setMaterial(material);
    shape.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
  }
}
