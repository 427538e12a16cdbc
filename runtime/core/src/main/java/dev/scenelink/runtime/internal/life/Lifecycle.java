package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Loading;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.scene.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Starts the loads and unloads of a manager's scenes, and ends them all when it closes. */
public final class Lifecycle {
  private final World world;
  private final Linking linking;
  private final Sources sources;
  private final Background background;

  Lifecycle(World world, Sources sources) {
    this.world = world;
    this.linking = world.linking;
    this.sources = sources;
    this.background = new Background(world, sources);
  }

  /** Loads all the scenes or, if this throws, none. */
  public void load(List<LoadedScene> scenes) {
    List<LoadedScene> begun = new ArrayList<>();
    linking.batch.group(
        () -> {
          try {
            List<Load> loads = new ArrayList<>();
            for (LoadedScene scene : scenes) {
              loads.add(new Load(world, sources, scene, false));
              begun.add(scene);
            }
            for (Load load : loads) {
              Background.makeWayFor(world, load.scene);
              linking.registrar.checkFree(load.scene.targets);
              load.prepare(FrameBudget.UNLIMITED);
            }
            if (!loads.isEmpty()) {
              Load.show(loads);
            }
            for (Load load : loads) {
              load.enter(FrameBudget.UNLIMITED);
            }
          } catch (Throwable refused) {
            unload(begun, false);
            throw refused;
          }
        },
        () -> unload(begun, false));
  }

  /** Any thread may call. */
  public Loading start(
      Host host, Callable<LiveScene> read, Executor executor, Loading.Outcome outcome) {
    return background.load(host, read, executor, outcome);
  }

  /** Swaps a scene in for a loaded one, which stands if this throws. */
  public void reload(LoadedScene old, LoadedScene fresh, boolean afresh) {
    linking.batch.group(
        () -> {
          Load load = new Load(world, sources, fresh, afresh);
          try {
            if (old.state != LoadedScene.State.LOADED) {
              throw new LinkException("Scene " + old.key + " is not loaded. Load it first.");
            }
            catchUp();
            keep(old);
            load.prepare(FrameBudget.UNLIMITED);
            linking.registrar.checkReplacement(old.targets, fresh.targets);
          } catch (Throwable refused) {
            fresh.withEntries.clear(); // They are the old scene's still.
            unload(Collections.singletonList(fresh), false);
            throw refused;
          }
          Unload unload = Unload.of(world, old);
          unload.isPrepared = true;
          unload.reportsLostIds = false;
          unload.keepsProgress = false;
          old.withEntries.clear(); // They are the new scene's now.
          unload.advance(FrameBudget.UNLIMITED);
          load.advance(FrameBudget.UNLIMITED);
        });
  }

  /** Has every engine report what it has not announced. Call it in a batch, and in no step. */
  public void catchUp() {
    for (LoadedScene scene : world.scenes.all()) {
      if (scene.isLoaded()) {
        scene.host.engine.catchUp(scene, FrameBudget.UNLIMITED);
      }
    }
  }

  private void keep(LoadedScene scene) {
    for (Node whole :
        scene.members.hasState ? scene.members.wholes.snapshot() : Collections.<Node>emptyList()) {
      world.progress.keepValues(whole);
    }
    linking.batch.look(
        () -> {
          world.assignments.read(false);
          world.progress.keepLinks(scene);
        });
  }

  /** Unloads scenes as one batch, with one reading of all link fields. */
  public void unload(List<LoadedScene> scenes, boolean reportsLostIds) {
    linking.batch.group(
        () -> {
          List<Unload> unloads = new ArrayList<>();
          boolean anyLoaded = false;
          for (LoadedScene scene : scenes) {
            if (scene.state != LoadedScene.State.CLOSED) {
              unloads.add(Unload.of(world, scene));
              anyLoaded |= scene.isLoaded();
            }
          }
          boolean together = anyLoaded && unloads.size() > 1 && !linking.registrar.isClosed();
          if (together) {
            catchUp();
            linking.batch.look(() -> world.assignments.beforeUnloading(scenes));
          }
          for (Unload unload : unloads) {
            unload.isPrepared = together;
            unload.reportsLostIds = reportsLostIds;
            unload.settle();
          }
          for (Unload unload : unloads) {
            unload.advance(FrameBudget.UNLIMITED);
          }
        });
  }

  public void startUnloading(LoadedScene scene, Loading.Outcome outcome) {
    linking.batch.checkThread();
    background.unload(scene, outcome);
  }

  /** Cancels the loads of one engine or of all, and unloads their scenes. */
  public void unloadAll(@Nullable Host host) {
    linking.batch.group(
        () -> {
          background.stop(host);
          List<LoadedScene> scenes = new ArrayList<>();
          for (LoadedScene scene : world.scenes.all()) {
            if ((host == null || scene.host == host) && !scene.isVisit) {
              scenes.add(scene);
            }
          }
          unload(scenes, true);
        });
  }

  public void close() {
    if (linking.registrar.isClosed()) {
      return;
    }
    linking.batch.group(
        () -> {
          linking.registrar.setClosed(true);
          try {
            unloadAll(null);
          } finally {
            linking.posted.dropAll();
            sources.forgetAll();
            world.assignments.reset();
            linking.batch.change(
                () -> {
                  linking.registrar.unregisterAll();
                  linking.batch.group(linking.events::clear);
                });
          }
        });
  }

  public void reset() {
    linking.batch.checkThread();
    if (linking.batch.isOpen()) {
      throw new LinkException("reset was called during a batch. Call it between frames.");
    }
    try {
      close();
    } finally {
      world.progress.replace(new Progress());
      world.progress.asked = false;
      sources.instances.clear();
      linking.posted.setBudget(0);
      linking.registrar.setClosed(false);
      linking.batch.releaseThread();
    }
  }
}
