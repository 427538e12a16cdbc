package game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.gdx.LevelUnits;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelGrid;

/** Box2D's bodies, for as long as their objects are in play. */
final class Physics {
  final World box2d = new World(new Vector2(0, -10), true);
  final Levels levels;
  private final LevelUnits units;

  Physics(String project) {
    levels = Levels.open(new GdxLevelFiles(Gdx.files::internal), project);
    units = new LevelUnits(1 / 16f);

    levels.spawnLayer("Collision", object -> new Solid(units.shape(object), false));
    levels.spawn("Crate", object -> new Solid(units.bounds(object), true));
    levels.onSpawn(
        object -> {
          if (object instanceof Solid solid) {
            BodyDef definition = new BodyDef();
            definition.type = solid.moves ? BodyType.DynamicBody : BodyType.StaticBody;
            definition.position.set(solid.moved);
            definition.fixedRotation = true;
            solid.body = box2d.createBody(definition);
            Shape shape = Shapes.of(solid.outline);
            solid.body.createFixture(shape, 1);
            shape.dispose();
          }
        });
    levels.onDespawn(
        object -> {
          if (object instanceof Solid solid && solid.body != null) { // A visit makes no body.
            box2d.destroyBody(solid.body);
            solid.body = null;
          }
        });
  }

  void addWalls(Level level) {
    LevelGrid walls = level.grid("Walls");
    for (int y = 0; y < walls.rows(); y++) {
      for (int x = 0; x < walls.columns(); x++) {
        if (walls.get(x, y) != 0) {
          level.add(new Solid(units.bounds(level.info(), walls.bounds(x, y)), false));
        }
      }
    }
  }

  void step(Level level) {
    box2d.step(1 / 60f, 6, 2);
    level.all(Solid.class).forEach(solid -> solid.moved.set(solid.body.getPosition()));
  }
}
