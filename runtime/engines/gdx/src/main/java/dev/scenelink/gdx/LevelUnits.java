package dev.scenelink.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Shape2D;
import com.badlogic.gdx.math.Vector2;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelObject.Shape;

/**
 * Gives what was drawn in Tiled or LDtk in libGDX's terms: in the game's units, with y upwards from
 * the level's bottom left corner. Each call returns a new object. In an isometric map, places run
 * along the grid, as {@code TmxMapLoader}'s do.
 */
public final class LevelUnits {
  /** The corners of a polygon that stands for a curve. */
  private static final int CURVE = 32;

  private final float scale;

  /** The {@code unitScale} is the size of a pixel, as a map's renderer takes it: 1 / 16f, say. */
  public LevelUnits(float unitScale) {
    if (!(unitScale > 0) || Float.isInfinite(unitScale)) {
      throw new IllegalArgumentException(
          "The unit scale is " + unitScale + ". Give a positive one: 1 / 16f, since 1 / 16 is 0.");
    }
    this.scale = unitScale;
  }

  /** A colour of an object or a property, which is {@code 0xAARRGGBB}. */
  public static Color color(int argb) {
    Color color = new Color();
    Color.argb8888ToColor(color, argb);
    return color;
  }

  /** The object's own place, which it is rotated about. Its corner is that of its bounds. */
  public Vector2 position(LevelObject object) {
    return new Vector2(object.x() * scale, up(object.level(), object.y()));
  }

  /** In degrees counterclockwise. */
  public float rotation(LevelObject object) {
    return 0 - object.rotation();
  }

  /** The object's box before any rotation. */
  public Rectangle bounds(LevelObject object) {
    return bounds(object.level(), ((Item) object).boundsOnGrid());
  }

  /** A box of a level's pixels, such as a cell of its grid. */
  public Rectangle bounds(LevelInfo level, LevelBounds pixels) {
    return new Rectangle(
        pixels.x() * scale,
        up(level, pixels.y() + pixels.height()),
        pixels.width() * scale,
        pixels.height() * scale);
  }

  /** Where a level lies in its world, whose y points upwards too. */
  public Rectangle place(LevelInfo level) {
    return new Rectangle(
        level.x() * scale,
        (0 - level.y() - level.height()) * scale,
        level.width() * scale,
        level.height() * scale);
  }

  private float up(LevelInfo level, float y) {
    return (((Info) level).floor() - y) * scale;
  }

  /**
   * The object's outline, with its rotation. A box, tile or text is a {@link Rectangle}, as is a
   * point, with no size. The others are an {@link Ellipse}, a {@link Polygon} or a {@link
   * Polyline}. A capsule is a polygon, and so is a rotated box or oval, since libGDX cannot rotate
   * those. An ellipse's x and y are its corner, as in {@code TmxMapLoader}'s.
   */
  public Shape2D shape(LevelObject object) {
    Shape shape = object.shape();
    Vector2 place = position(object);
    float degrees = rotation(object) % 360;
    float[] points = object.points();
    if (points.length >= 4) {
      for (int i = 0; i < points.length; i++) {
        points[i] = i % 2 == 0 ? points[i] * scale : 0 - points[i] * scale;
      }
      boolean closed = shape == Shape.POLYGON && points.length >= 6;
      return closed ? polygon(points, place, degrees) : polyline(points, place, degrees);
    }
    Rectangle box = bounds(object);
    if (shape == Shape.ELLIPSE && (degrees == 0 || box.width == box.height)) {
      Vector2 middle = box.getCenter(new Vector2());
      Vector2 moved = degrees == 0 ? middle : middle.cpy().rotateAroundDeg(place, degrees);
      return new Ellipse(
          box.x + (moved.x - middle.x), box.y + (moved.y - middle.y), box.width, box.height);
    } else if (box.width == 0 && box.height == 0) {
      return box;
    } else if (shape == Shape.ELLIPSE) {
      return polygon(rounded(box, place, box.width / 2, box.height / 2), place, degrees);
    } else if (shape == Shape.CAPSULE) {
      float radius = Math.min(box.width, box.height) / 2;
      return polygon(rounded(box, place, radius, radius), place, degrees);
    }
    return degrees == 0 ? box : polygon(corners(box, place), place, degrees);
  }

  private static float[] corners(Rectangle box, Vector2 origin) {
    float left = box.x - origin.x;
    float bottom = box.y - origin.y;
    float right = left + box.width;
    float top = bottom + box.height;
    return new float[] {left, bottom, right, bottom, right, top, left, top};
  }

  /** The outline of a box whose corners are quarters of an ellipse with these radii. */
  private static float[] rounded(Rectangle box, Vector2 origin, float radiusX, float radiusY) {
    Vector2 middle = box.getCenter(new Vector2()).sub(origin);
    float[] points = new float[2 * CURVE];
    for (int i = 0; i < CURVE; i++) {
      double angle = (i + 0.5) * 2 * Math.PI / CURVE;
      float across = (float) Math.cos(angle);
      float upwards = (float) Math.sin(angle);
      points[2 * i] = middle.x + Math.signum(across) * (box.width / 2 - radiusX) + across * radiusX;
      points[2 * i + 1] =
          middle.y + Math.signum(upwards) * (box.height / 2 - radiusY) + upwards * radiusY;
    }
    return points;
  }

  private static Polygon polygon(float[] points, Vector2 place, float degrees) {
    Polygon polygon = new Polygon(points);
    polygon.setPosition(place.x, place.y);
    polygon.setRotation(degrees);
    return polygon;
  }

  private static Polyline polyline(float[] points, Vector2 place, float degrees) {
    Polyline line = new Polyline(points);
    line.setPosition(place.x, place.y);
    line.setRotation(degrees);
    return line;
  }
}
