package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The one job that unloads a scene, or gives up its load, at once or over frames. {@link #advance}
 * has its steps in order. Call it in a batch, and in no step of that.
 */
final class Unload implements LoadedScene.Job {
  private static final int SLICE = 64;

  final LoadedScene scene;

  /** False where nothing is lost with the scene's new IDs, or where the game is ending anyway. */
  boolean reportsLostIds = true;

  /** Whether what play has done in the scene is kept. */
  boolean keepsProgress = true;

  /** Whether all engines have caught up and all fields have been read, as for several scenes. */
  boolean isPrepared;

  private final World world;
  private final Linking linking;
  private @Nullable Deque<LoadedScene> behind;
  private int kept;
  private int announced;
  private boolean hasLeftEngine;
  private boolean isAdvancing;

  private Unload(World world, LoadedScene scene) {
    this.world = world;
    this.linking = world.linking;
    this.scene = scene;
  }

  /** The scene's unload, which is new unless one is under way. */
  static Unload of(World world, LoadedScene scene) {
    if (!(scene.job instanceof Unload)) {
      scene.job = new Unload(world, scene);
      scene.members.wholes.walks++;
    }
    return (Unload) scene.job;
  }

  /** Does as much as fits, and returns whether nothing is left. */
  boolean advance(FrameBudget budget) {
    if (isAdvancing || scene.state == LoadedScene.State.CLOSED) {
      return true; // A hook may unload the very scene that it hears of.
    }
    isAdvancing = true;
    try {
      return unlink(budget) && leave(budget);
    } finally {
      isAdvancing = false;
    }
  }

  /** Hands over the progress and clears all links. Nothing of the engine is touched yet. */
  boolean unlink(FrameBudget budget) {
    if (scene.isOver()) {
      return true;
    } else if (!scene.isLoaded()) {
      abandon();
      return true;
    }
    return catchUp(budget) && clearLinks(budget) && keepValues(budget) && unregister(budget);
  }

  /**
   * Any scene may have a holder or a target that its engine has not announced. That matters only if
   * this one is not empty.
   */
  private boolean catchUp(FrameBudget budget) {
    if (behind == null) {
      boolean isDue = !isPrepared && !isEnding();
      if (isDue && scene.members.wholes.count() == 0) {
        scene.host.engine.catchUp(scene, FrameBudget.UNLIMITED);
        isDue = scene.members.wholes.count() > 0;
      }
      behind = new ArrayDeque<>(isDue ? world.scenes.all() : Collections.<LoadedScene>emptyList());
    }
    for (; !behind.isEmpty(); behind.remove()) {
      LoadedScene other = behind.element();
      if (other.isLoaded() && !other.host.engine.catchUp(other, budget)) {
        return false;
      }
    }
    return true;
  }

  /** With a budget, the links into the scene are cleared in one frame, and its own in slices. */
  private boolean clearLinks(FrameBudget budget) {
    if (scene.state == LoadedScene.State.LOADED && budget != FrameBudget.UNLIMITED) {
      if (!linking.registrar.hasRoomToSwitch(scene.targets, scene.links, budget)) {
        return false;
      }
      linking.batch.look(
          () -> {
            world.relocation.takeOverHandMadeLinks(scene);
            scene.state = LoadedScene.State.LEAVING;
            linking.registrar.startLeaving(scene.targets, scene.links);
          });
    }
    return scene.state == LoadedScene.State.LOADED
        || linking.batch.ask(() -> linking.registrar.clearOwnLinks(scene.links, budget));
  }

  private boolean keepValues(FrameBudget budget) {
    for (;
        scene.members.hasState && keepsProgress && !isEnding() && kept < scene.members.wholes.end();
        kept++) {
      if (kept % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      Node whole = scene.members.wholes.at(kept);
      try {
        if (whole != null) {
          world.progress.keepValues(whole);
        }
      } catch (RuntimeException e) {
        linking.events.warn(
            "The progress cannot keep the state of "
                + linking.messages.describe(scene.targets, requireNonNull(whole).object)
                + ". "
                + (e instanceof LinkException ? e.getMessage() : e.toString()));
      }
    }
    return true;
  }

  private boolean unregister(FrameBudget budget) {
    if (budget != FrameBudget.UNLIMITED && !budget.hasRoomFor(world.assignments.nanosToRead())) {
      return false;
    }
    linking.batch.look(
        () -> {
          if (!isEnding()) {
            world.relocation.takeOverHandMadeLinks(scene);
            if (!isPrepared) {
              world.assignments.beforeUnloading(Collections.singletonList(scene));
            }
            keepLinks();
          }
          linking.registrar.unregister(scene.links);
          if (reportsLostIds && !isEnding() && scene.key.isLasting()) {
            reportLostIds();
          }
          linking.registrar.unregister(scene.targets);
          end();
        });
    return true;
  }

  private void keepLinks() {
    if (keepsProgress) {
      world.progress.keepLinks(scene);
      for (WantedScene wanted : linking.directory.wantersOf(scene.key)) {
        world.progress.pinTargets(wanted.table, scene.targets);
      }
    }
  }

  /** A load that had put objects into play keeps what play did to them. A visit does so itself. */
  private void abandon() {
    boolean wasPlayed =
        scene.isIndexed && !scene.isVisit && !isEnding() && !linking.directory.isLoaded(scene.key);
    if (wasPlayed) {
      keepValues(FrameBudget.UNLIMITED);
    }
    linking.batch.look(
        () -> {
          if (wasPlayed) {
            world.assignments.read(scene, false);
            keepLinks();
          }
          for (int i = 0; scene.isIndexed && i < scene.members.wholes.end(); i++) {
            Node whole = scene.members.wholes.at(i);
            for (Node node : whole == null ? Collections.<Node>emptyList() : whole.withParts()) {
              boolean isKept = node.whole.origin != null && node.type.mayBeTarget;
              world.assignments.noteGone(
                  node,
                  isKept
                      ? scene.key.address(world.ids.idFor(world.ids.standIn(node, null), false))
                      : null);
            }
          }
          linking.registrar.abandon(scene.targets, scene.links);
          end();
          world.assignments.afterDeaths();
        });
  }

  private void end() {
    scene.state = LoadedScene.State.OVER;
    scene.targets.hasLeft = true;
    scene.source = null;
    world.progress.release(scene);
    for (int row = 0; scene.links.hasLinkObjects && row < scene.links.size(); row++) {
      if (scene.links.hasObject(row) && scene.links.place(row) instanceof LinkPlace) {
        ((LinkPlace) scene.links.place(row)).detach();
      }
    }
    for (Node node :
        linking.events.hasHolderListeners() ? scene.members.all() : Collections.<Node>emptyList()) {
      linking.events.forget(node.object);
    }
  }

  /** Tells the game of each object, has the engine give them up, and lets go of them. */
  private boolean leave(FrameBudget budget) {
    for (; scene.members.hasHooks && announced < scene.members.wholes.end(); announced++) {
      Node whole = scene.members.wholes.at(announced);
      if (announced % 8 == 0 && budget.isSpent()) {
        return false;
      } else if (whole != null) {
        world.hooks.left(whole.withParts());
      }
    }
    for (Node whole :
        scene.isVisit ? scene.members.wholes.snapshot() : Collections.<Node>emptyList()) {
      whole.dismiss();
      scene.host.engine.remove(whole);
    }
    hasLeftEngine = hasLeftEngine || scene.isVisit || scene.host.engine.leave(scene, budget);
    if (!hasLeftEngine || !world.scenes.members.leave(scene.members, budget)) {
      return false;
    }
    scene.state = LoadedScene.State.CLOSED;
    world.scenes.close(scene);
    return true;
  }

  @Override
  public void settle() {
    if (!isAdvancing) {
      unlink(FrameBudget.UNLIMITED);
    }
  }

  private boolean isEnding() {
    return linking.registrar.isClosed();
  }

  /**
   * Reports the links that will not find their targets when the scene is next read from its file.
   */
  private void reportLostIds() {
    TargetTable targets = scene.targets;
    IdIndex index = linking.index;
    boolean byOrigin = world.progress.appliesTo(scene);
    for (int row = targets.unsaved.nextSetBit(0);
        row >= 0;
        row = targets.unsaved.nextSetBit(row + 1)) {
      boolean isKept = scene.ids.isKept(row) && (byOrigin || targets.spare.get(row));
      int[] links = isKept ? null : index.links(targets.id(row));
      if (links == null || (links.length == 0 && !targets.promised.get(row))) {
        continue;
      }
      String explanation =
          linking.messages.describe(targets, targets.object(row))
              + (scene.hasOwnIds
                  ? " was added in play, and is gone with its level. Spawn it with Level.spawn, or call unlink."
                  : " was unloaded before its file got its ID, so the link will not find it when that file is next read."
                      + " Save a target's scene before it unloads, or call unlink.");
      if (links.length == 0) {
        linking.events.warn("A saved link leads to an object that is not saved: " + explanation);
      }
      for (int link : links) {
        LinkTable table = index.refs.linkTable(link);
        if (!table.inTransit && !table.place(index.refs.row(link)).optional) {
          linking.events.reportIfStillLoaded(
              table, index.refs.row(link), new Defect(Cause.TARGET_MISSING, explanation));
        }
      }
    }
  }
}
