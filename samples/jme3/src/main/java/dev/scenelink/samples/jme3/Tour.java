package dev.scenelink.samples.jme3;

import static dev.scenelink.samples.jme3.Room.CRYPT;
import static dev.scenelink.samples.jme3.Room.GALLERY;
import static dev.scenelink.samples.jme3.Room.HALL;
import static dev.scenelink.samples.jme3.Room.LIBRARY;
import static dev.scenelink.samples.jme3.Room.TOWER;
import static dev.scenelink.samples.jme3.Room.VAULT;
import static java.util.Objects.requireNonNull;

import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.system.JmeContext;
import com.jme3.system.NanoTimer;
import dev.scenelink.runtime.LinkState;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays the game to its end with the player's own moves, and checks the doors on the way. */
final class Tour extends AbstractAppState {
  private static final float FRAME = 0.125f;
  private static final int PATIENCE = 60;

  private final Castle castle;
  private final @Nullable Path screenshot;
  private final Queue<Step> steps = new ArrayDeque<>();
  private final CompletableFuture<Void> outcome = new CompletableFuture<>();
  private int frames;

  /** Without a file for the screenshot, it needs no display. */
  Tour(Castle castle, @Nullable Path screenshot) {
    this.castle = castle;
    this.screenshot = screenshot;

    expect("the vault to be away", () -> leverOf(HALL).door.get() == null && isAway(VAULT));
    walkTo(GALLERY.middle());
    expect("the link to be made", () -> leverOf(HALL).door.get() == doorOf(VAULT));
    pushTowards(VAULT.middle());
    expect("the closed door to stop the player", () -> position().x < VAULT.at(-6, 0).x);

    walkTo(HALL.at(0, -1));
    expect("the link to wait again", () -> stateOfDoor(HALL) == LinkState.PENDING);
    pull();
    walkTo(GALLERY.at(1, 0));
    expect(
        "the door to have sunk while its room was away",
        () -> doorOf(VAULT).getSpatial().getLocalTranslation().y < -2.4f);
    expect("the lamp to be lit", () -> scene(VAULT).getLocalLightList().get(0).isEnabled());
    expect("the crypt to be away", () -> stateOfDoor(TOWER) == LinkState.PENDING);
    if (screenshot != null) {
      photograph(screenshot);
    }

    walkTo(LIBRARY.at(0, -1));
    pull();
    walkTo(GALLERY.middle());
    walkTo(VAULT.middle());
    expect(
        "the hall to be away and the door to stay open", () -> isAway(HALL) && doorOf(VAULT).open);
    expect("a .j3o to link into the .glb", () -> leverOf(LIBRARY).door.get() == doorOf(TOWER));
    walkTo(TOWER.at(0, -1));
    pull();
    expect("the .glb to link into a .j3o", () -> leverOf(TOWER).door.get() == doorOf(CRYPT));
    expect("the crypt's lamp to be lit", () -> scene(CRYPT).getLocalLightList().get(0).isEnabled());
    walkTo(VAULT.middle());
    walkTo(CRYPT.at(-1, 0));

    walkTo(GALLERY.middle());
    expect(
        "the hall to come back as it was left",
        () -> leverOf(HALL).pulled && leverOf(HALL).door.get() == doorOf(VAULT));
    walkTo(HALL.middle());
    expect("the tower to be away", () -> isAway(TOWER));
    walkTo(GALLERY.middle());
    expect("the tower to come back as it was left", () -> leverOf(TOWER).pulled);

    expect("to save, and to load once the tower has been edited", this::saveAndLoad);
    expect("the renamed door to be open", () -> doorOf(TOWER, "Gate").open);
    expect("the copy that has its old name to be shut", () -> !doorOf(TOWER).open);
    expect(
        "the link to follow the door", () -> leverOf(LIBRARY).door.get() == doorOf(TOWER, "Gate"));
  }

  /** In Blender, tower.py has renamed the door to Gate, and has called a duplicate of it Door. */
  private boolean saveAndLoad() {
    String saved = castle.scenes.manager().saveProgress();
    doorOf(TOWER).open = false; // Only the saved game can open it again.
    castle.getStateManager().getState(Streaming.class).unloadAll();
    installEditedTower();
    castle.scenes.manager().loadProgress(saved);
    return true;
  }

  /** Puts it among the rooms, whose folder is then searched before the class path. */
  private void installEditedTower() {
    try (InputStream in = requireNonNull(Tour.class.getResourceAsStream("/tower-edited.glb"))) {
      Files.copy(in, castle.folder.resolve(TOWER.asset()), StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    castle.getAssetManager().unregisterLocator("/", ClasspathLocator.class);
    castle.getAssetManager().registerLocator("/", ClasspathLocator.class);
  }

  /** Runs the game, and returns once the tour has passed. */
  void play() {
    castle.setTimer(
        new NanoTimer() {
          @Override
          public float getTimePerFrame() {
            return FRAME;
          }
        });
    castle.setPauseOnLostFocus(false);
    castle.getStateManager().attach(this);
    castle.start(screenshot == null ? JmeContext.Type.Headless : JmeContext.Type.Display);
    try {
      outcome.orTimeout(10, TimeUnit.MINUTES).join();
    } finally {
      castle.stop();
    }
  }

  void fail(Throwable cause) {
    outcome.completeExceptionally(cause);
    castle.stop();
  }

  @Override
  public void update(float tpf) {
    Step step = steps.peek();
    if (step == null) {
      outcome.complete(null);
      castle.stop();
    } else if (castle.getStateManager().getState(Streaming.class).isIdle()) {
      attempt(step);
    }
  }

  private void attempt(Step step) {
    if (step.attempt().getAsBoolean()) {
      steps.remove();
      frames = 0;
    } else if (++frames > PATIENCE) {
      throw new IllegalStateException(
          "The tour expected " + step.goal() + ". The player is at " + position() + ".");
    }
  }

  private void expect(String goal, BooleanSupplier attempt) {
    steps.add(new Step(goal, attempt));
  }

  private void walkTo(Vector3f goal) {
    expect(
        "to reach " + goal,
        () -> {
          stepTowards(goal);
          return position().distance(goal) < 0.01f;
        });
  }

  /** Walks for as long as it would take to get there. */
  private void pushTowards(Vector3f goal) {
    expect(
        "to walk",
        () -> {
          stepTowards(goal);
          return frames * FRAME * Player.SPEED > Room.SIZE;
        });
  }

  private void pull() {
    expect(
        "to pull a lever",
        () -> {
          castle.player.pull();
          return true;
        });
  }

  private void photograph(Path file) {
    CompletableFuture<File> written = new CompletableFuture<>();
    ScreenshotAppState camera =
        new ScreenshotAppState("", "") {
          @Override
          protected void writeImageFile(File unused) throws IOException {
            super.writeImageFile(file.toFile());
            written.complete(file.toFile());
            // Without a graphics card, drawing takes most of the time.
            castle.getViewPort().setEnabled(false);
          }
        };
    expect(
        "to save " + file,
        () -> {
          if (castle.getStateManager().attach(camera)) {
            camera.takeScreenshot();
          }
          return written.isDone();
        });
  }

  private void stepTowards(Vector3f goal) {
    Vector3f way = goal.subtract(position());
    castle.player.walk(way, Math.min(FRAME, way.length() / Player.SPEED));
  }

  private Vector3f position() {
    return castle.player.body.getLocalTranslation();
  }

  private boolean isAway(Room room) {
    return room.in(castle.scenes).isEmpty();
  }

  private Node scene(Room room) {
    return room.in(castle.scenes).orElseThrow();
  }

  private LeverControl leverOf(Room room) {
    return scene(room).getChild("Lever").getControl(LeverControl.class);
  }

  private DoorControl doorOf(Room room) {
    return doorOf(room, "Door");
  }

  private DoorControl doorOf(Room room, String name) {
    return scene(room).getChild(name).getControl(DoorControl.class);
  }

  private LinkState stateOfDoor(Room room) {
    return castle.scenes.manager().stateOf(leverOf(room), "door");
  }

  /** It is attempted in each frame until it succeeds. */
  private record Step(String goal, BooleanSupplier attempt) {}
}
