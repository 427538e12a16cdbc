package dev.scenelink.benchmarks.links;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Hands built-in scenes to {@link Scenes}, as a game does once they are parsed. */
final class WithSceneLink implements Contender {
  private final CrossSceneReferenceManager manager;
  private final boolean background;
  private final Scenes scenes;
  private final Scene holders;
  private final Scene targets;
  private final List<LinkRecord> holderRecords = new ArrayList<>();
  private final List<LinkRecord> targetRecords = new ArrayList<>();
  private CompletableFuture<?> loading = CompletableFuture.completedFuture(true);

  /** With {@code background}, the thread that parses builds the tables, and that is not timed. */
  WithSceneLink(CrossSceneReferenceManager manager, ScenePair pair, boolean background) {
    this.manager = manager;
    this.background = background;
    scenes = new Scenes(manager);
    holders = new Scene(pair.holderScene);
    targets = new Scene(pair.targetScene);
    for (int i = 0; i < pair.holders.length; i++) {
      SavedLink link = new SavedLink(ScenePair.FIELD, pair.targetScene, pair.wantedIds[i]);
      holderRecords.add(
          new LinkRecord(holders.spawn("Holder").add(pair.holders[i]), null, List.of(link)));
    }
    for (int i = 0; i < pair.targets.length; i++) {
      targetRecords.add(
          new LinkRecord(targets.spawn("Target").add(pair.targets[i]), pair.ids[i], List.of()));
    }
  }

  @Override
  public void parseAgain(boolean ofHolders) {
    Scene scene = ofHolders ? holders : targets;
    GraphAccess.get().historyOf(scene).records = ofHolders ? holderRecords : targetRecords;
    if (background) {
      loading = scenes.loadInBackground(() -> scene, null, Runnable::run);
    }
  }

  @Override
  public void loadHolders() {
    load(holders);
  }

  @Override
  public void loadTargets() {
    load(targets);
  }

  private void load(Scene scene) {
    if (!background) {
      scenes.load(scene);
    }
    while (!loading.isDone()) {
      manager.drain();
    }
    loading.join();
  }

  @Override
  public void unloadHolders() {
    scenes.unload(holders);
  }

  @Override
  public void unloadTargets() {
    scenes.unload(targets);
  }
}
