package dev.scenelink.samples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.LinkInfo;
import org.jspecify.annotations.Nullable;

/** Draws the loaded maps and their links. The screen's y is the world's, negated. */
final class View implements Disposable {
  private static final String KEYS =
      "Arrows or WASD walk    Space pulls a lever    R returns to the last pad    F5 saves    F9"
          + " loads    Save a map in Tiled, and it reloads";

  private final OrthographicCamera camera = new OrthographicCamera();
  private final SpriteBatch batch = new SpriteBatch();
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final BitmapFont font = new BitmapFont();
  private @Nullable Tiles tiles;

  void draw(Play play) {
    ScreenUtils.clear(0.06f, 0.06f, 0.09f, 1);
    Vector2 player = play.state.position;
    camera.setToOrtho(false, Gdx.graphics.getWidth() / 2f, Gdx.graphics.getHeight() / 2f);
    camera.position.set(Math.round(player.x), Math.round(-player.y), 0);
    camera.update();
    drawTiles(play);

    shapes.setProjectionMatrix(camera.combined);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    play.links.links().forEach(this::drawLink);
    play.world.all(Thing.class).forEach(this::drawThing);
    shapes.setColor(Color.WHITE);
    shapes.circle(player.x, -player.y, 5, 16);
    shapes.setColor(0.06f, 0.06f, 0.09f, 1);
    float left = camera.position.x - camera.viewportWidth / 2;
    shapes.rect(left, camera.position.y - camera.viewportHeight / 2, camera.viewportWidth, 30);
    shapes.end();
    drawWords(play);
  }

  private void drawTiles(Play play) {
    if (tiles != null && !tiles.world.equals(play.world)) {
      tiles.dispose();
      tiles = null;
    }
    if (tiles == null) {
      tiles = new Tiles(play.world, batch);
    }
    tiles.draw(play, camera.combined);
  }

  private void drawLink(LinkInfo link) {
    if (link.holder() instanceof Thing from && link.target() instanceof Thing to) {
      shapes.setColor(Color.GOLD);
      shapes.rectLine(from.centre.x, -from.centre.y, to.centre.x, -to.centre.y, 1);
    }
  }

  private void drawThing(Thing thing) {
    float x = thing.centre.x;
    float y = -thing.centre.y;
    if (thing instanceof Door door) {
      shapes.setColor(door.open ? Color.LIME : Color.FIREBRICK);
      shapes.rect(x - 8, y - 8, door.open ? 4 : 16, 16);
    } else if (thing instanceof Lever) {
      shapes.setColor(Color.DARK_GRAY);
      shapes.rect(x - 6, y - 6, 12, 5);
      shapes.setColor(Color.GOLD);
      shapes.rectLine(x, y - 2, x + 4, y + 7, 2);
    } else if (thing instanceof Stairs) {
      shapes.setColor(Color.TAN);
      for (int step = 0; step < 4; step++) {
        shapes.rect(x - 8 + 4 * step, y - 8, 4, 4 + 4 * step);
      }
    } else if (thing instanceof Gem) {
      shapes.setColor(thing.name.equals("Crown") ? Color.GOLD : Color.CYAN);
      shapes.circle(x, y, 5, 4);
    } else {
      shapes.setColor(thing instanceof Teleporter ? Color.VIOLET : Color.SLATE);
      shapes.circle(x, y, 7, 16);
    }
  }

  private void drawWords(Play play) {
    int width = Gdx.graphics.getWidth();
    batch.setProjectionMatrix(new Matrix4().setToOrtho2D(0, 0, width, Gdx.graphics.getHeight()));
    batch.begin();
    for (LinkInfo link : play.links.links()) {
      if (link.holder() instanceof Thing from) {
        Vector3 at = camera.project(new Vector3(from.centre.x, 18 - from.centre.y, 0));
        String words =
            link.target() instanceof Thing to ? to.name : "waits for " + levelOf(link, play);
        font.draw(batch, link.field() + ": " + words, at.x, at.y, 0, Align.center, false);
      }
    }
    String maps = String.join(", ", play.levels.loaded().stream().map(Level::name).toList());
    font.draw(
        batch, "Gems: " + play.state.gems + "    Loaded: " + maps + "    " + play.news, 12, 48);
    font.draw(batch, KEYS, 12, 24);
    batch.end();
  }

  /** An LDtk level's id is not for reading. */
  private static String levelOf(LinkInfo link, Play play) {
    LevelInfo level = play.levels.project().find(link.address().scene());
    return level != null ? level.name() : link.address().scene();
  }

  @Override
  public void dispose() {
    if (tiles != null) {
      tiles.dispose();
    }
    batch.dispose();
    shapes.dispose();
    font.dispose();
  }
}
