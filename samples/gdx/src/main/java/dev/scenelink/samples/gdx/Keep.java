package dev.scenelink.samples.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.math.Vector2;
import org.jspecify.annotations.Nullable;

/** A keep of five Tiled maps that stream in and out, above a cave of two LDtk levels. */
@SuppressWarnings("NullAway.Init") // libGDX calls create first.
public final class Keep extends ApplicationAdapter {
  private final FileHandle maps;
  private final FileHandle saves;
  private final String screenshot;
  private Play play;
  private View view;
  private @Nullable Tour tour;

  private Keep(FileHandle maps, FileHandle saves, String screenshot) {
    this.maps = maps;
    this.saves = saves;
    this.screenshot = screenshot;
  }

  /**
   * Plays the maps in the first folder, and saves games in the second. If the system property
   * {@code tour} names a file, the game plays itself and saves a screenshot there, and one of the
   * cave beside it.
   */
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("SceneLink: the keep");
    window.setWindowedMode(1280, 720);
    window.disableAudio(true);
    String screenshot = System.getProperty("tour", "");
    new Lwjgl3Application(
        new Keep(new FileHandle(args[0]), new FileHandle(args[1]), screenshot), window);
  }

  @Override
  public void create() {
    if (screenshot.isEmpty()) {
      play = new Play(maps, saves.child("save.json"));
    } else {
      // The tour edits a map, so it plays a copy.
      FileHandle copy = saves.child("tour");
      copy.deleteDirectory();
      maps.copyTo(copy);
      tour = new Tour(copy.child(maps.name()), copy.child("save.json"), this::saveScreenshot);
      play = tour.play;
    }
    view = new View();
  }

  @Override
  public void render() {
    view.draw(play);
    if (tour != null) {
      if (tour.isOver()) {
        Gdx.app.exit();
      } else {
        tour.playOneFrame();
        play = tour.play;
      }
      return;
    }
    if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
      play.pullLever();
    } else if (Gdx.input.isKeyJustPressed(Keys.R)) {
      play.returnToCheckpoint();
    } else if (Gdx.input.isKeyJustPressed(Keys.F5)) {
      play.save();
    } else if (Gdx.input.isKeyJustPressed(Keys.F9)) {
      play.load();
    }
    Vector2 direction =
        new Vector2(
            held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A),
            held(Keys.DOWN, Keys.S) - held(Keys.UP, Keys.W));
    play.update(direction.nor(), Math.min(Gdx.graphics.getDeltaTime(), 0.05f));
  }

  private void saveScreenshot(String place) {
    FileHandle file = new FileHandle(screenshot);
    if (place.equals("cave")) {
      file = file.sibling(file.nameWithoutExtension() + "-cave.png");
    }
    Pixmap screen =
        Pixmap.createFromFrameBuffer(
            0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    // Blending leaves the screen's alpha below 1, which a window ignores and a PNG file does not.
    Pixmap opaque = new Pixmap(screen.getWidth(), screen.getHeight(), Pixmap.Format.RGB888);
    opaque.setBlending(Pixmap.Blending.None);
    opaque.drawPixmap(screen, 0, 0);
    PixmapIO.writePNG(file, opaque, 9, true);
    opaque.dispose();
    screen.dispose();
  }

  private static float held(int key, int otherKey) {
    return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey) ? 1 : 0;
  }

  @Override
  public void dispose() {
    view.dispose();
    play.dispose();
  }
}
