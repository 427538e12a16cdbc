package game;

import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Shape2D;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.utils.Array;

/** Box2D's shapes for libGDX's. */
final class Shapes {
  private Shapes() {}

  static Shape of(Shape2D outline) {
    if (outline instanceof Rectangle box) {
      PolygonShape shape = new PolygonShape();
      shape.setAsBox(box.width / 2, box.height / 2, box.getCenter(new Vector2()), 0);
      return shape;
    } else if (outline instanceof Ellipse oval) {
      Vector2 middle = new Vector2(oval.x + oval.width / 2, oval.y + oval.height / 2);
      if (oval.width == oval.height) {
        return circle(middle, oval.width / 2);
      }
      float[] corners = new float[32];
      for (int i = 0; i < corners.length; i += 2) {
        corners[i] = middle.x + MathUtils.cos(i * MathUtils.PI / 16) * oval.width / 2;
        corners[i + 1] = middle.y + MathUtils.sin(i * MathUtils.PI / 16) * oval.height / 2;
      }
      return chain(corners, true);
    } else if (outline instanceof Polygon polygon) {
      return chain(polygon.getTransformedVertices(), true);
    }
    return chain(((Polyline) outline).getTransformedVertices(), false);
  }

  private static Shape circle(Vector2 middle, float radius) {
    CircleShape circle = new CircleShape();
    circle.setPosition(middle);
    circle.setRadius(radius);
    return circle;
  }

  /** Box2D ends the process if two corners in a row all but meet, so those become one. */
  private static Shape chain(float[] points, boolean closed) {
    Array<Vector2> corners = new Array<>(Vector2[]::new);
    for (int i = 0; i < points.length; i += 2) {
      if (corners.isEmpty() || corners.peek().dst(points[i], points[i + 1]) > 0.01f) {
        corners.add(new Vector2(points[i], points[i + 1]));
      }
    }
    while (closed && corners.size > 1 && corners.peek().dst(corners.first()) <= 0.01f) {
      corners.pop();
    }
    if (corners.size == 1) {
      return circle(corners.first(), 0);
    }
    ChainShape chain = new ChainShape();
    if (closed && corners.size > 2) {
      chain.createLoop(corners.toArray());
    } else {
      chain.createChain(corners.toArray());
    }
    return chain;
  }
}
