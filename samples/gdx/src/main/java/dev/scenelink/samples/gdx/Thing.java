package dev.scenelink.samples.gdx;

import com.badlogic.gdx.math.Vector2;
import dev.scenelink.levels.model.LevelObject;

/** Anything that a designer has placed. Places are the world's pixels, with y pointing down. */
abstract class Thing {
  final String name;
  final Vector2 centre;

  Thing(LevelObject object) {
    name = object.name();
    centre =
        new Vector2(object.level().x(), object.level().y())
            .add(object.x() + object.width() / 2, object.y() + object.height() / 2);
  }
}
