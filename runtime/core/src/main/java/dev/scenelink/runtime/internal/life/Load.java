package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.progress.Matching;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one job that loads a scene, whatever its engine and its file, at once or over frames. {@link
 * #advance} has its steps in order. Call it in a batch, and in no step of that.
 */
final class Load implements LoadedScene.Job {
  /** The clock is read once for so many objects, where each takes little time. */
  private static final int SLICE = 32;

  final LoadedScene scene;

  private final World world;
  private final Linking linking;
  private final Sources sources;
  private final Restorer restorer;
  private final Guests guests;

  /** Whether the scene starts from its file, without what play has done in it. */
  private boolean afresh;

  private @Nullable Matching matching;
  private int visitsWhenMatched;
  private int spawned;
  private int restored;
  private int announced;
  private boolean isSpawned;
  private boolean isRestored;
  private boolean isEntering;
  private boolean isInEngine;
  private boolean isStaging;
  private boolean isAdvancing;

  /** Does the part that needs no manager. Any thread may call. */
  Load(World world, Sources sources, LoadedScene scene, boolean afresh) {
    if (scene.state != LoadedScene.State.NEW || scene.job != null) {
      throw new LinkException(
          "Scene " + scene.key + " is loaded already. To have it twice, read it a second time.");
    }
    this.world = world;
    this.linking = world.linking;
    this.sources = sources;
    this.scene = scene;
    this.afresh = afresh;
    this.restorer = new Restorer(world);
    this.guests = new Guests(world, sources, scene, restorer);
    ReadScene.finishTables(world, scene);
    scene.job = this;
  }

  /**
   * Does as much as fits, and returns whether the scene is loaded. With a budget, the scene's own
   * links are made and its objects enter the engine unseen, and one frame then shows all of it.
   */
  boolean advance(FrameBudget budget) {
    if (!prepare(budget)) {
      return false;
    } else if (budget == FrameBudget.UNLIMITED) {
      show(Collections.singletonList(this));
      return enter(budget);
    } else if (link(budget)
        && (isEntering || hasRoomToShow(budget))
        && enter(budget)
        && hasRoomToShow(budget)) {
      show(Collections.singletonList(this));
      if (scene.whenLoaded != null) {
        scene.whenLoaded.run();
      }
      return true;
    }
    return false;
  }

  /** Makes the scene's objects as play has left them, and links nothing yet. */
  synchronized boolean prepare(FrameBudget budget) {
    isAdvancing = true;
    try {
      return open(budget) && match(budget) && spawn(budget) && restore(budget);
    } finally {
      isAdvancing = false;
    }
  }

  private boolean open(FrameBudget budget) {
    linking.registrar.checkOpen();
    if (scene.isOver()) {
      throw new LinkException("Scene " + scene.key + " was unloaded while it was being loaded.");
    }
    for (LoadedScene other : world.scenes.named(scene.key.name)) {
      // Once the objects have entered, such a scene only brings one that the game adds.
      if (other.isVisit && !scene.hasEntered) {
        throw new LinkException(
            "Scene "
                + scene.key
                + " cannot load during a visit to one of its objects. Load it afterwards.");
      }
    }
    if (scene.state == LoadedScene.State.NEW) {
      scene.members.enterAll(0);
      scene.state = LoadedScene.State.ARRIVING;
      scene.isBeingMade = false;
      scene.members.wholes.walks++;
      world.scenes.open(scene);
      world.progress.asked |= scene.members.hasState;
      afresh |= !world.progress.appliesTo(scene);
    }
    if (!world.scenes.members.join(
        scene.members, scene.source == null ? 0 : scene.source.origins().size(), budget)) {
      return false;
    } else if (scene.rows.faultyHolder != null) {
      throw new LinkException(
          linking.messages.describe(scene.links, scene.rows.faultyHolder) + scene.rows.fault);
    }
    return true;
  }

  /** Finds the object that each entry of the progress is about. A visit meanwhile may add one. */
  private boolean match(FrameBudget budget) {
    SceneProgress progress = entries();
    if (progress == null || isSpawned) {
      return true;
    } else if (matching == null) {
      matching = new Matching(world.progress.progress, progress, ownSource());
      visitsWhenMatched = sources.visits;
    }
    return restorer.edits.finish(matching, scene.key, scene.resumed == null && !afresh, budget);
  }

  private boolean spawn(FrameBudget budget) {
    SceneSource source = scene.source;
    scene.isBeingMade = true;
    try {
      while (source != null && spawned < source.origins().size()) {
        if (budget.isSpent()) {
          return false;
        }
        int position = spawned++;
        if (isAbsent(entryOf(source.origins().get(position)))) {
          source.skip(position, scene);
        } else {
          source.spawn(position, scene);
        }
      }
      if (!isSpawned && sources.visits != visitsWhenMatched) {
        matching = null;
        match(FrameBudget.UNLIMITED);
      }
      isSpawned = isSpawned || afresh || guests.spawn(budget);
      return isSpawned;
    } finally {
      scene.isBeingMade = false;
    }
  }

  /** Takes out the dead and those who are elsewhere, and gives the others their state and links. */
  private boolean restore(FrameBudget budget) {
    SceneProgress progress = entries();
    for (; !isRestored && progress != null && restored < scene.members.wholes.end(); restored++) {
      if (restored % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      Node whole = scene.members.wholes.at(restored);
      if (whole != null && whole.origin != null && !guests.has(whole)) {
        Entry entry = entryOf(whole.origin);
        entry =
            progress.hasOldEntries && !afresh
                ? restorer.oldEntries.upgrade(whole, scene.key, entry)
                : entry;
        if (isAbsent(entry)) {
          restorer.takeOut(whole, entry);
        } else if (entry != null && !afresh) {
          restorer.restore(whole, entry);
        }
      }
    }
    if (!isRestored) {
      guests.restore();
      if (progress != null && !afresh && scene.resumed == null) {
        restorer.oldEntries.reportOldEntries(progress, ownSource());
      }
      if (scene.links.hasSlots) {
        RowBinder.checkGrowth(scene.links);
      }
      scene.highestNumber = scene.source == null ? 0 : scene.source.highestNumber();
      scene.source = null;
      matching = null;
      isRestored = true;
    }
    return true;
  }

  /** Enters the tables into the index, unseen, and fills the scene's own link fields. */
  private boolean link(FrameBudget budget) {
    isStaging = true;
    if (!scene.isIndexed
        && linking.batch.ask(() -> linking.registrar.stage(scene.targets, scene.links, budget))) {
      scene.isIndexed = true;
      linking.batch.look(this::finishOwnLinks);
    }
    return scene.isIndexed;
  }

  private void finishOwnLinks() {
    for (int row = 0; !scene.rows.namesakes.isEmpty() && row < scene.links.size(); row++) {
      boolean waits = scene.links.hasObject(row) && scene.links.state(row) == LinkTable.WAITING;
      LinkId chosen = waits ? scene.choose(scene.links.id(row), scene.links.place(row)) : null;
      if (chosen != null) {
        linking.linker.redirect(scene.links, row, scene.key.address(chosen));
      }
    }
    for (Node holder : scene.withPresetLinks) {
      if (!holder.isGone() && holder.scene == scene) {
        world.recorder.adopt(holder, false);
      }
    }
    scene.withPresetLinks.clear();
    world.ids.provideLandmarksFor(scene);
  }

  /** Has the engine take the objects, and tells the game of each. */
  boolean enter(FrameBudget budget) {
    isEntering = true;
    isInEngine = isInEngine || scene.host.engine.enter(scene, budget);
    scene.hasEntered = isInEngine;
    for (;
        isInEngine && scene.members.hasHooks && announced < scene.members.wholes.end();
        announced++) {
      Node whole = scene.members.wholes.at(announced);
      if (whole != null && whole.hooks != null) {
        if ((whole.hooks.hearsEntries() || announced % SLICE == 0) && budget.isSpent()) {
          return false;
        }
        world.hooks.sync(whole.withParts());
      }
    }
    if (isInEngine && scene.state == LoadedScene.State.LOADED) {
      scene.members.wholes.walks = 0;
    }
    return isInEngine;
  }

  private boolean hasRoomToShow(FrameBudget budget) {
    return linking.registrar.hasRoomToSwitch(scene.targets, scene.links, budget);
  }

  /** Makes all links into some scenes in one step: into all of them or, if this throws, none. */
  static void show(List<Load> loads) {
    List<TargetTable> locators = new ArrayList<>();
    List<LinkTable> resolvers = new ArrayList<>();
    for (Load load : loads) {
      locators.add(load.scene.targets);
      resolvers.add(load.scene.links);
    }
    Linking linking = loads.get(0).linking;
    linking.batch.look(
        () -> {
          linking.registrar.register(
              locators,
              resolvers,
              () -> {
                for (Load load : loads) {
                  load.admit();
                }
              });
          for (Load load : loads) {
            load.finishOwnLinks();
            load.bringHome();
          }
        });
  }

  /** Called once nothing can refuse the scene, and before any link into it is made. */
  private void admit() {
    scene.state = LoadedScene.State.LOADED;
    scene.isIndexed = true;
    scene.job = null;
    scene.members.wholes.walks = isInEngine ? 0 : 1;
    world.scenes.touch(scene);
    sources.forget(scene.key.id);
    if (afresh) {
      guests.sendHome(!world.progress.appliesTo(scene));
    }
  }

  /**
   * The links of an instance's other scenes may lead to targets whose files have moved them here.
   */
  private void bringHome() {
    SceneInstance instance = scene.key.instance;
    for (String id : instance == null ? Collections.<String>emptySet() : instance.sceneIds()) {
      LoadedScene sibling =
          LoadedScene.of(linking.directory.locator(requireNonNull(instance).sceneId(id)));
      if (sibling != null && sibling.key.instance != null) {
        linking.absences.bringHome(sibling.links);
      }
    }
  }

  @Override
  public void settle() {
    if (!isAdvancing
        && (isStaging || restored > 0 || isRestored)
        && prepare(FrameBudget.UNLIMITED)) {
      link(FrameBudget.UNLIMITED);
    }
  }

  /** The reading that the load would else do on the manager's thread, or null if there is none. */
  @Nullable Runnable errand() {
    if (afresh || !(world.progress.appliesTo(scene) || scene.members.hasState)) {
      return null;
    }
    Set<String> homes = guests.homesToRead();
    boolean hasEntries = entries() != null;
    if (homes.isEmpty() && !hasEntries) {
      return null;
    }
    return () -> {
      synchronized (this) {
        if (scene.state == LoadedScene.State.NEW) {
          guests.read(homes);
          if (hasEntries) {
            ownSource().find(LinkId.of(0, 0)); // The first search builds the index.
          }
        }
      }
    };
  }

  private @Nullable SceneProgress entries() {
    SceneProgress progress = world.progress.progress.get(scene.key.name);
    return progress == null || progress.entries.isEmpty()
        ? null
        : world.progress.progress.of(scene.key);
  }

  private SceneSource ownSource() {
    if (scene.source == null) {
      scene.source = ReadScene.viewOf(scene);
      spawned = Integer.MAX_VALUE;
    }
    return scene.source;
  }

  private @Nullable Entry entryOf(Origin origin) {
    Entry entry = matching == null ? null : matching.entries.get(origin);
    boolean isInPlay =
        entry != null && entry.isAway() && linking.directory.locator(entry.scene()) != null;
    if (entry != null && origin.respawns() && !isInPlay) {
      world.progress.progress.remove(entry);
    }
    boolean counts =
        !afresh || isInPlay || (entry != null && entry.isAway() && world.progress.appliesTo(scene));
    return entry != null && counts && world.progress.progress.has(entry) ? entry : null;
  }

  private static boolean isAbsent(@Nullable Entry entry) {
    return entry != null && (entry.dead || entry.isAway());
  }
}
