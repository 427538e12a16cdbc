package game;

import com.badlogic.gdx.math.Shape2D;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.scenelink.annotations.Saved;

class Solid {
  final Shape2D outline;
  final boolean moves;
  @Saved final Vector2 moved = new Vector2(); // from where it was drawn
  Body body;

  Solid(Shape2D outline, boolean moves) {
    this.outline = outline;
    this.moves = moves;
  }
}
