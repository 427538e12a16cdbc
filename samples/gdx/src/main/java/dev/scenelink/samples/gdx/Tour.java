package dev.scenelink.samples.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plays the game to its end, and throws if a step does not happen within a few seconds of play. */
final class Tour {
  private static final float FRAME = 0.05f;
  private static final int PATIENCE = 300;

  private record Step(String what, BooleanSupplier isDone) {}

  /** The running game, which a restart replaces. */
  Play play;

  private final @Nullable Consumer<String> camera;
  private final Queue<Step> steps = new ArrayDeque<>();
  private final Vector2 direction = new Vector2();
  private int frames;

  /** The camera is given the name of each sight. It is null where nothing is drawn. */
  Tour(FileHandle maps, FileHandle saveFile, @Nullable Consumer<String> camera) {
    this.camera = camera;
    play = new Play(maps, saveFile);
    pushTowards(5, 2);
    expect("a wall stops the player", () -> isAt(5, 5));
    walkTo(12, 7);
    walkTo(12, 5);
    expect("the hall streams in and its gate is shut", () -> isShut("Garden gate"));
    act(Play::pullLever);
    expect("the gate opens", () -> isOpen("Garden gate"));
    walkTo(12, 7);
    walkTo(25, 7);
    photograph("keep");
    walkTo(30, 7);
    walkTo(30, 3);
    expect("a gem is taken", () -> play.state.gems == 1);
    walkTo(30, 7);
    walkTo(56, 7);
    expect("the yard and crypt are gone", () -> play.levels.loaded().size() == 1);
    act(Play::pullLever);
    expect(
        "the crypt's door opens unloaded", () -> play.news.contains("opens") && !isLoaded("crypt"));
    act(Play::save);
    act(game -> restart(maps, saveFile));
    expect("a new run knows nothing of it", () -> isShutIn("crypt"));
    act(Play::load);
    walkTo(30, 7);
    expect("the crypt's door loads open", () -> isOpen("Crypt door"));

    FileHandle crypt = maps.child("crypt.tmx");
    String saved = crypt.readString("UTF-8");
    act(game -> edit(crypt, text -> text.substring(0, 200)));
    expect(
        "a cut-off map is refused", () -> play.news.contains("crypt.tmx") && isOpen("Crypt door"));
    if (camera != null) {
      act(game -> edit(crypt, text -> saved.replace("csv", "none")));
      expect("unreadable tiles are reported", () -> play.news.startsWith("Cannot draw"));
    }
    act(game -> edit(crypt, text -> saved.replace("Crypt door", "Iron door")));
    expect("a saved map reloads", () -> isOpen("Iron door"));

    walkTo(30, 20);
    expect("the teleporter leads to the tower", () -> headFor(30, 22, "tower"));
    walkTo(120, 7);
    act(Play::pullLever);
    act(Play::save);
    walkTo(120, 4);
    expect("a second gem is taken", () -> play.state.gems == 2);
    act(Play::load);
    expect("that gem is back", () -> play.state.gems == 1 && gemsIn("tower") == 1);
    act(Play::returnToCheckpoint);
    expect("the checkpoint was saved", () -> play.state.position.dst(tile(115, 7)) < 1);
    walkTo(123, 7);
    expect("the teleporter leads to the yard", () -> headFor(125, 7, "yard"));
    walkTo(3, 2);
    expect("the crown is won", () -> play.news.contains("crown"));
    walkTo(3, 7);
    walkTo(15, 7);
    expect("the first gem stays gone", () -> gemsIn("hall") == 0 && isOpen("Garden gate"));
    exploreTheCave(maps, saveFile);
  }

  private void exploreTheCave(FileHandle maps, FileHandle saveFile) {
    walkTo(8, 7);
    expect("the stairs lead to the cave", () -> headFor(8, 11, "Cellar"));
    expect("the keep is gone", () -> play.world.keep.loaded().isEmpty() && isShut("Cellar door"));
    pushTowards(4, 9);
    expect("the grid's water stops the player", () -> isAt(4, 6));
    walkTo(12, 5);
    pushTowards(12, 2);
    expect("the shut door stops the player", () -> isAt(12, 5));
    expect("the teleporter leads to the grotto", () -> headFor(13, 8, "Grotto"));
    walkTo(55, 6);
    walkTo(55, 3);
    act(Play::pullLever);
    expect(
        "the cellar's door opens unloaded",
        () -> play.news.contains("opens") && !isLoaded("Cellar"));
    act(Play::save);
    act(game -> restart(maps, saveFile));
    act(Play::load);
    walkTo(55, 6);
    expect("the teleporter leads to the cellar", () -> headFor(61, 6, "Cellar"));
    expect("the cellar's door loads open", () -> isOpen("Cellar door"));
    walkTo(12, 5);
    photograph("cave");
    walkTo(12, 2);
    walkTo(12, 5);
    expect("the stairs lead to the yard", () -> headFor(2, 5, "yard"));
    expect("the keep is as it was left", () -> isOpen("Vault door") && gemsIn("hall") == 0);
    expect("the stairs lead down again", () -> headFor(8, 11, "Cellar"));
    expect("so is the cave", () -> isOpen("Cellar door") && gemsIn("Cellar") == 0);
    expect("nothing was reported", () -> play.news.equals("A gem."));
  }

  boolean isOver() {
    return steps.isEmpty();
  }

  void playOneFrame() {
    direction.setZero();
    Step step = steps.element();
    if (step.isDone().getAsBoolean()) {
      steps.remove();
      frames = 0;
    } else if (++frames > PATIENCE) {
      throw new AssertionError("The tour failed: " + step.what() + ". Last news: " + play.news);
    }
    play.update(direction, FRAME);
    if (isOver()) {
      System.out.println("The tour passed.");
    }
  }

  private void expect(String what, BooleanSupplier isSo) {
    steps.add(new Step(what, isSo));
  }

  private void act(Consumer<Play> action) {
    expect(
        "an action",
        () -> {
          action.accept(play);
          return true;
        });
  }

  private void photograph(String sight) {
    if (camera != null) {
      act(game -> camera.accept(sight));
    }
  }

  private void restart(FileHandle maps, FileHandle saveFile) {
    play.dispose();
    play = new Play(maps, saveFile);
  }

  private void walkTo(int column, int row) {
    expect("the player reaches tile " + column + ", " + row, () -> steerTo(column, row) < 3);
  }

  /** Walks for long enough to get there, if nothing is in the way. */
  private void pushTowards(int column, int row) {
    expect("a second passes", () -> steerTo(column, row) < 3 || frames * FRAME > 1);
  }

  private boolean isAt(int column, int row) {
    return play.state.position.dst(tile(column, row)) < 8;
  }

  private boolean headFor(int column, int row, String map) {
    if (isLoaded(map)) {
      return true;
    }
    steerTo(column, row);
    return false;
  }

  private float steerTo(int column, int row) {
    Vector2 way = tile(column, row).sub(play.state.position);
    float distance = way.len();
    if (distance >= 3) {
      direction.set(way.nor());
    }
    return distance;
  }

  private static Vector2 tile(int column, int row) {
    return new Vector2(column * 16 + 8f, row * 16 + 8f);
  }

  private boolean isOpen(String name) {
    return play.world.all(Door.class).stream()
        .anyMatch(door -> door.name.equals(name) && door.open);
  }

  private boolean isShut(String name) {
    return play.world.all(Door.class).stream()
        .anyMatch(door -> door.name.equals(name) && !door.open);
  }

  private boolean isShutIn(String map) {
    return !play.levels.load(map).all(Door.class).get(0).open;
  }

  private boolean isLoaded(String map) {
    return play.levels.get(map) != null;
  }

  private int gemsIn(String map) {
    return play.levels.load(map).all(Gem.class).size();
  }

  /** Moves the file's time on as well, since two edits may fall within one tick of its clock. */
  private static void edit(FileHandle file, UnaryOperator<String> change) {
    long before = file.lastModified();
    file.writeString(change.apply(file.readString("UTF-8")), false, "UTF-8");
    file.file().setLastModified(before + 2000);
  }
}
