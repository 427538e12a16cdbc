package dev.scenelink.samples.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Json;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.saves.gdx.LinkJson;
import org.jspecify.annotations.Nullable;

/** The rules of the game. */
final class Play {
  private static final float SPEED = 110;
  private static final float REACH = 14;

  final CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
  final World world;
  SaveGame state = links.plainScene("player").add(new SaveGame());
  String news = "Find the way to the crown.";

  private final Json json = new LinkJson(links, "player");
  private final FileHandle saveFile;

  Play(FileHandle maps, FileHandle saveFile) {
    this.saveFile = saveFile;
    world = new World(maps, text -> news = text);
    links.setProblemHandler(problem -> news = problem.toString());
    arriveAt(world.load("yard").get("Start", Pad.class));
  }

  void update(Vector2 direction, float seconds) {
    world.streamAround(state.position);
    world.reloadSavedMaps();
    openRememberedDoors();
    step(direction.x * SPEED * seconds, 0);
    step(0, direction.y * SPEED * seconds);

    Gem gem = within(Gem.class);
    if (gem != null) {
      world.levels.destroy(gem);
      state.gems++;
      news = gem.name.equals("Crown") ? "The crown is yours!" : "A gem.";
    }
    Teleporter teleporter = within(Teleporter.class);
    if (teleporter != null) {
      loadTargetOf(teleporter, "destination");
      arriveAt(teleporter.destination);
    }
  }

  void pullLever() {
    Lever lever = within(Lever.class);
    LinkAddress door = lever == null ? null : links.addressOf(lever, "door");
    if (lever == null || door == null) {
      return;
    }
    if (!state.openDoors.contains(door.toString())) {
      state.openDoors.add(door.toString());
    }
    news = lever.door != null ? lever.door.name + " opens." : "Something opens in " + door.scene();
  }

  void returnToCheckpoint() {
    loadTargetOf(state, "checkpoint");
    arriveAt(state.checkpoint);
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
    world.unloadAll();
    links.plainScene("player").close();
    state = json.fromJson(SaveGame.class, saveFile);
    links.loadProgress(state.progress);
    news = "Loaded.";
  }

  private void openRememberedDoors() {
    for (String address : state.openDoors) {
      Door door = links.find(LinkAddress.parse(address), Door.class);
      if (door != null) {
        door.open = true;
      }
    }
  }

  private void loadTargetOf(Object holder, String field) {
    LinkAddress target = links.addressOf(holder, field);
    if (target != null) {
      world.load(target.scene());
    }
  }

  private void arriveAt(@Nullable Pad pad) {
    if (pad != null) {
      state.position.set(pad.centre);
      links.link(state, "checkpoint", pad);
    }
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
}
