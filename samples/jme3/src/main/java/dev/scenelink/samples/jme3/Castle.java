package dev.scenelink.samples.jme3;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.system.AppSettings;
import dev.scenelink.jme3.Jme3Levels;
import dev.scenelink.jme3.LinkOverlay;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.LinkException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The game: pull levers to open the doors of other rooms, and reach the gold in the crypt. */
@SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp first.
public final class Castle extends SimpleApplication {
  private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

  final Path folder;
  SceneLinkState scenes;
  Player player;

  /** The rooms are generated in the folder, in place of those of an earlier run. */
  Castle(Path folder) {
    super(new AppState[0]);
    this.folder = folder;
    AppSettings window = new AppSettings(true);
    window.setTitle("SceneLink castle");
    window.setResolution(1280, 720);
    window.setSamples(4);
    window.setAudioRenderer(null);
    setSettings(window);
    setShowSettings(false);
  }

  /** Takes the rooms' folder. The system property {@code tour} names a screenshot to make. */
  public static void main(String[] args) throws IOException {
    ENGINE_LOG.setLevel(Level.SEVERE);
    Castle castle = new Castle(Files.createDirectories(Path.of(args[0])));
    String screenshot = System.getProperty("tour", "");
    if (screenshot.isEmpty()) {
      castle.start();
    } else {
      new Tour(castle, Path.of(screenshot)).play();
      System.out.println("The tour passed, and saved " + screenshot + ".");
    }
  }

  @Override
  public void simpleInitApp() {
    scenes = new SceneLinkState(this);
    stateManager.attach(scenes);
    scenes.manager().setFrameBudget(2, TimeUnit.MILLISECONDS);
    scenes
        .manager()
        .setProblemHandler(
            problem -> handleError("A link is broken.", new LinkException(problem.toString())));

    assetManager.registerLocator(folder.toString(), FileLocator.class);
    Shapes shapes = new Shapes(assetManager);
    Levels levels = Jme3Levels.of(scenes);
    levels.spawn("Lever", object -> new LeverControl());
    levels.spawn("Door", object -> new DoorControl());
    levels.spawn("Lamp", object -> List.of(Shapes.lamp(), new LampControl()));
    levels.spawnLevel(Jme3Levels.withSpatial((level, root) -> shapes.repaint(root)));
    try {
      new RoomBuilder(scenes, shapes).generate(folder, levels);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    player = new Player(scenes, shapes);
    rootNode.attachChild(player.body);
    stateManager.attachAll(
        new Streaming(scenes, levels, player.body),
        new Keyboard(player),
        new MapLabels(this, scenes, shapes));
    stateManager.attach(
        new LinkOverlay(scenes.manager()) {
          @Override
          protected Vector3f positionOfScene(String id) {
            return Room.withAsset(id).middle();
          }
        });
    setStage();
  }

  @Override
  public void handleError(String message, Throwable cause) {
    // The engine would show a dialog, and exit with 0.
    Tour tour = stateManager.getState(Tour.class);
    if (tour == null) {
      super.handleError(message, cause);
    } else {
      tour.fail(new IllegalStateException(message, cause));
    }
  }

  private void setStage() {
    viewPort.setBackgroundColor(Shapes.color(0x181d29));
    cam.setFrustumPerspective(28, cam.getWidth() / (float) cam.getHeight(), 30, 100);
    cam.setLocation(new Vector3f(17.6f, 51, 35.5f));
    cam.lookAt(new Vector3f(17.6f, 0, -5.2f), Vector3f.UNIT_Y);
    DirectionalLight sun =
        new DirectionalLight(
            new Vector3f(0.5f, -1, -0.45f).normalize(), ColorRGBA.White.mult(0.75f));
    rootNode.addLight(sun);
    rootNode.addLight(new AmbientLight(new ColorRGBA(0.24f, 0.26f, 0.34f, 1)));
    DirectionalLightShadowRenderer shadows =
        new DirectionalLightShadowRenderer(assetManager, 2048, 1);
    shadows.setLight(sun);
    shadows.setShadowIntensity(0.45f);
    viewPort.addProcessor(shadows);
  }
}
