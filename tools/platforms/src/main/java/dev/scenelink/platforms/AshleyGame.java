package dev.scenelink.platforms;

import static dev.scenelink.platforms.Listing.line;
import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Json;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.ashley.AshleyLevels;
import dev.scenelink.ashley.SceneLinkSystem;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.saves.gdx.LinkJson;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the sample lacks: entities, typed properties, budgets, a spawned object and mistakes. */
final class AshleyGame implements LinkProblemHandler {
  enum Metal {
    IRON,
    GOLD
  }

  @LevelType
  static final class Chest implements Component {
    @LevelProperty int gold;
    @LevelProperty float weight;
    @LevelProperty Metal metal = Metal.IRON;
    @LevelProperty Color tint = new Color(1, 1, 1, 1);
    @LevelProperty List<String> loot = new ArrayList<>();
    @Saved long seed;
    @Saved double wear;
    @Saved String note = "";
    @Saved Vector2 pushed = new Vector2();
    @Saved List<Metal> keys = new ArrayList<>();
  }

  @LevelType
  static final class Plate implements Component {
    @CrossSceneReference @Nullable Chest chest;
    @CrossSceneReference @Nullable Entity owner;
    @CrossSceneReference @Nullable Chest typo;
  }

  static final class Coin implements Component {
    @Saved int worth;
  }

  static final class Save {
    @CrossSceneReference Link<Chest> quest = new Link<>();
    @CrossSceneReference List<Chest> seen = new ArrayList<>();
    String progress = "";
  }

  private final FileHandle folder;
  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private final PooledEngine engine = new PooledEngine();
  private final Levels levels;

  AshleyGame(FileHandle folder) {
    this.folder = folder;
    SceneLinkSystem system = new SceneLinkSystem(links);
    engine.addSystem(system);
    links.setProblemHandler(this);
    levels = AshleyLevels.of(system, LevelProject.open(new GdxLevelFiles(folder::child), "mine"));
    levels.spawn("Coin", object -> new Coin());
  }

  void play() {
    Plate plate = requireNonNull(levels.load("shaft").get("Plate", Plate.class));
    check(plate.chest == null, "a link waits for its level");
    Level vault = loadOverFrames("vault");
    Chest chest = requireNonNull(plate.chest);
    check(requireNonNull(plate.owner).getComponent(Chest.class) == chest, "links are made");
    line(chest.gold, chest.weight, chest.metal, chest.tint, chest.loot);

    chest.seed = Long.MIN_VALUE + 1;
    chest.wear = 0.1 + 0.2;
    chest.note = "é \"😀\"\n";
    chest.pushed.set(0.1f, -3);
    chest.keys.add(Metal.GOLD);
    levels.destroy(requireNonNull(vault.get("2", Coin.class)));
    levels.move(requireNonNull(vault.get("3", Coin.class)), levels.load("shaft"));
    line(links.saveProgress());

    requireNonNull(vault.spawn("Coin", 1.5f, 2, Coin.class)).worth = 7;
    Save save = links.plainScene("player").add(new Save());
    save.quest.set(chest);
    save.seen.add(chest);
    save.progress = links.saveProgress();
    new AshleyGame(folder).resume(new LinkJson(links, "player").toJson(save));
  }

  private Level loadOverFrames(String name) {
    links.setFrameBudget(1, TimeUnit.NANOSECONDS);
    levels.startLoading(name);
    int frames = 0;
    for (; levels.get(name) == null && frames < 100_000; frames++) {
      engine.update(1);
      Main.endFrame();
    }
    check(frames > 1 && levels.get(name) != null, "a level loads over frames");
    return levels.load(name);
  }

  private void resume(String text) {
    Json json = new LinkJson(links, "player");
    Save save = json.fromJson(Save.class, text);
    links.loadProgress(save.progress);
    check(save.quest.visit(chest -> chest.keys.add(Metal.IRON)), "an absent chest is visited");

    Level vault = levels.load("vault");
    Chest chest = requireNonNull(save.quest.get());
    check(save.seen.get(0) == chest, "a saved list of links is filled");
    check(chest.seed == Long.MIN_VALUE + 1 && chest.wear == 0.1 + 0.2, "numbers come back");
    line(chest.note, chest.pushed.x, chest.pushed.y, chest.keys);
    check(vault.all(Coin.class).stream().anyMatch(coin -> coin.worth == 7), "so does a new coin");
    line(vault.all(Coin.class).size(), levels.load("shaft").all(Coin.class).size());

    levels.load("vault", levels.instance("copy", "vault"));
    line(engine.getEntities().size(), levels.loaded());
    makeMistakes(save.progress);
    levels.close();
    check(engine.getEntities().size() == 0 && save.quest.get() == null, "all is gone");
  }

  private void makeMistakes(String progress) {
    levels.startLoading("rubble");
    for (int frame = 0; frame < 10; frame++) {
      engine.update(1);
      Main.endFrame();
    }
    for (Runnable mistake :
        List.<Runnable>of(
            () -> levels.load("rubble"),
            () -> levels.load("valut"),
            () -> links.loadProgress(progress.substring(0, progress.length() / 2)))) {
      try {
        mistake.run();
        throw new AssertionError("A mistake was not refused.");
      } catch (LevelException | LinkException refusal) {
        line("refused", refusal.getMessage());
      }
    }
  }

  @Override
  public void handle(LinkProblem problem) {
    line("problem", problem);
  }

  @Override
  public void warn(String message) {
    line("warning", message);
  }

  private static void check(boolean isSo, String what) {
    if (!isSo) {
      throw new AssertionError("It is not so that " + what + ".");
    }
    line(what);
  }
}
