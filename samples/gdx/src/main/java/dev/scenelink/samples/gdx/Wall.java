package dev.scenelink.samples.gdx;

import com.badlogic.gdx.math.Rectangle;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelObject;

/** A box of a Tiled map's layer "Walls", in that map's pixels. */
final class Wall {
  final Rectangle box;

  Wall(LevelObject object) {
    LevelBounds bounds = object.bounds();
    box = new Rectangle(bounds.x(), bounds.y(), bounds.width(), bounds.height());
  }
}
