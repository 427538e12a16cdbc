package dev.scenelink.samples.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.Json;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.saves.gdx.LinkJson;
import org.jspecify.annotations.Nullable;

/** The rules of the game. */
final class Play implements Disposable {
  private static final float SPEED = 110;
  private static final float REACH = 14;
  private static final float LOAD_WITHIN = 180;
  private static final float UNLOAD_BEYOND = 240;

  final CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
  final World world;

  /** Those of the keep or of the cave, wherever the player is. */
  Levels levels;

  SaveGame state = links.plainScene("player").add(new SaveGame());
  String news = "Find the way to the crown.";

  private final Json json = new LinkJson(links, "player");
  private final FileHandle saveFile;
  private float sinceReload;

  Play(FileHandle maps, FileHandle saveFile) {
    this.saveFile = saveFile;
    links.setProblemHandler(new Problems());
    world = new World(maps);
    levels = world.keep;
    arriveAt(requireNonNull(levels.load("yard").get("Start", Pad.class)));
  }

  void update(Vector2 direction, float seconds) {
    levels.stream(state.position.x, state.position.y, LOAD_WITHIN, UNLOAD_BEYOND);
    sinceReload += seconds;
    if (sinceReload > 1) {
      sinceReload = 0;
      levels.reloadChanged().forEach(level -> news = "Reloaded " + level.id() + ".");
    }
    step(direction.x * SPEED * seconds, 0);
    step(0, direction.y * SPEED * seconds);

    Gem gem = within(Gem.class);
    if (gem != null) {
      levels.destroy(gem);
      state.gems++;
      news = gem.name.equals("Crown") ? "The crown is yours!" : "A gem.";
    }
    Teleporter teleporter = within(Teleporter.class);
    if (teleporter != null) {
      arriveAt(levels.travel(teleporter.destination));
    }
    if (within(Stairs.class) != null) {
      takeStairs();
    }
  }

  void pullLever() {
    Lever lever = within(Lever.class);
    if (lever != null) {
      boolean opened = lever.door.visit(door -> door.open = true); // loaded or not
      news = opened ? "A door opens." : "Nothing happens.";
    }
  }

  void returnToCheckpoint() {
    arriveAt(levels.travel(state.checkpoint));
  }

  void save() {
    state.progress = links.saveProgress();
    saveFile.writeString(json.prettyPrint(state), false, "UTF-8");
    news = "Saved.";
  }

  void load() {
    if (!saveFile.exists()) {
      news = "There is no saved game yet.";
      return;
    }
    levels.close();
    links.plainScene("player").close();
    state = json.fromJson(SaveGame.class, saveFile);
    links.loadProgress(state.progress);
    news = "Loaded.";
    levels = state.inCave ? world.cave : world.keep;
  }

  private void takeStairs() {
    levels.close();
    state.inCave = !state.inCave;
    levels = state.inCave ? world.cave : world.keep;
    Level landing = levels.load(state.inCave ? "Cellar" : "yard");
    arriveAt(requireNonNull(landing.get("Stairs", Pad.class)));
  }

  private void arriveAt(Pad pad) {
    state.position.set(pad.centre);
    state.checkpoint.set(pad);
  }

  private void step(float dx, float dy) {
    Vector2 next = state.position.cpy().add(dx, dy);
    boolean shut =
        world.all(Door.class).stream()
            .anyMatch(door -> !door.open && door.centre.dst(next) < REACH);
    if (!shut && world.isGround(next.x + Math.signum(dx) * 5, next.y + Math.signum(dy) * 5)) {
      state.position.set(next);
    }
  }

  private <T extends Thing> @Nullable T within(Class<T> type) {
    return world.all(type).stream()
        .filter(thing -> thing.centre.dst(state.position) < REACH)
        .findFirst()
        .orElse(null);
  }

  @Override
  public void dispose() {
    links.reset();
  }

  /** Shows a designer's mistakes in the game's window. */
  private final class Problems implements LinkProblemHandler {
    @Override
    public void handle(LinkProblem problem) {
      news = problem.toString();
    }

    @Override
    public void warn(String message) {
      news = message;
    }
  }
}
