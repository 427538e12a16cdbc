package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.PartChoice;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.model.Changes;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.RowRefs;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the links, the progress and the hooks right as members come, move, are disabled and go. */
public final class Relocation implements Changes {
  private final Linking linking;
  private final Linker linker;
  private final Registrar registrar;
  private final SceneDirectory directory;
  private final Batch batch;
  private final HolderRows rows;
  private final TargetIds ids;
  private final Recorder recorder;
  private final Assignments assignments;
  private final ProgressKeeper progress;
  private final Hooks hooks;
  private final Moves moves;

  Relocation(
      Linking linking,
      HolderRows rows,
      TargetIds ids,
      Recorder recorder,
      Assignments assignments,
      ProgressKeeper progress,
      Hooks hooks) {
    this.linking = linking;
    this.linker = linking.linker;
    this.registrar = linking.registrar;
    this.directory = linking.directory;
    this.batch = linking.batch;
    this.rows = rows;
    this.ids = ids;
    this.recorder = recorder;
    this.assignments = assignments;
    this.progress = progress;
    this.hooks = hooks;
    this.moves = new Moves(linking, ids, progress);
  }

  @Override
  public void checkThread() {
    batch.checkThread();
  }

  @Override
  public void joining(Object object) {
    batch.checkThread();
    assignments.beforeJoining(object);
  }

  @Override
  public void added(Node node) {
    LoadedScene scene = node.scene;
    progress.asked |= node.type.saved != null;
    boolean isPreset = node.type.hasLinkObjects && recorder.attachLinks(node.object);
    if (isPreset && !scene.isIndexed) {
      scene.withPresetLinks.add(node);
    }
    if (scene.isBeingMade || !(isPreset || node.isPart() || node.hooks != null)) {
      return;
    }
    change(
        scene,
        () -> {
          if (isPreset && scene.isIndexed && !node.isGone()) {
            recorder.adopt(node, false);
          }
          if (node.isPart()) {
            scene.targets.setDisabled(node.object, node.isOff());
            chooseAgain(scene, node.whole);
          }
        });
    syncHooks(node.withParts());
  }

  @Override
  public void removed(List<Node> nodes, boolean emptyFields) {
    Node first = nodes.get(0);
    LoadedScene scene = first.scene;
    if (!scene.isOver()) {
      for (Node node : nodes) {
        assignments.noteGone(node, knownAddressOf(node));
      }
      if (!first.isPart()) {
        progress.died(first);
      }
    }
    batch.group(
        () -> {
          change(scene, () -> endAll(scene, nodes, emptyFields, false));
          hooks.left(nodes);
        });
  }

  private @Nullable LinkAddress knownAddressOf(Node node) {
    TargetTable targets = node.scene.targets;
    int row = targets.rowOf(node.object);
    row = row < 0 && node.isPart() && node.origin == null ? targets.rowOf(node.whole.object) : row;
    return row < 0 || targets.spare.get(row) ? null : targets.scene.address(targets.id(row));
  }

  /**
   * Ends the links that some members hold, and takes their IDs away. Call it in a step.
   *
   * @param replaced whether other objects are about to get those IDs, so that links only wait
   */
  public void endAll(LoadedScene scene, List<Node> nodes, boolean emptyFields, boolean replaced) {
    if (!scene.isIndexed) {
      scene.rows.drop(nodes);
      return;
    }
    // Holders go first, so that links among the destroyed are not reported as broken.
    for (Node node : nodes) {
      endLinks(scene, node.object, emptyFields);
    }
    for (Node node : nodes) {
      removeTarget(scene, node.object, replaced);
    }
    Node whole = nodes.get(0).whole;
    if (!whole.isGone()) {
      chooseAgain(whole.scene, whole);
    }
    assignments.afterDeaths();
  }

  private void endLinks(LoadedScene scene, Object holder, boolean emptyFields) {
    for (LinkTable table : rows.tablesOf(scene, holder)) {
      for (int row : table.rowsOf(holder)) {
        if (emptyFields || table.place(row) instanceof LinkPlace) {
          linker.withdraw(table, row);
        }
        linker.drop(table, row);
      }
      table.ended.forget(holder);
    }
    directory.handMadeResolvers.forget(holder);
    linking.events.forget(holder);
  }

  private void removeTarget(LoadedScene scene, Object object, boolean replaced) {
    TargetTable targets = scene.targets;
    targets.setDisabled(object, false);
    for (int row : targets.rowsOf(object)) {
      LinkId id = targets.id(row);
      if (scene.isVisit) {
        targets.remove(row);
        continue;
      } else if (targets.spare.get(row)) {
        targets.forgotten.add(id);
      } else if (scene.host.derivesIds) {
        targets.notes.retire(id);
      }
      for (LinkAddress earlier : targets.notes.earlierAddresses(id)) {
        TargetTable left = directory.locator(earlier.scene());
        if (left != null) {
          left.notes.destroyedElsewhere(earlier.id());
        }
      }
      targets.notes.destroyed(id);
      registrar.removeTarget(targets, row, replaced);
      if (scene.state == LoadedScene.State.LOADED) {
        targets.forgotten.remove(id);
      }
    }
    for (TargetTable table : directory.handMadeLocators.of(object)) {
      for (int row : table.rowsOf(object)) {
        registrar.removeTarget(table, row, false);
      }
    }
    directory.handMadeLocators.forget(object);
  }

  @Override
  public void moved(List<Node> nodes, LoadedScene from, Node formerWhole) {
    Node first = nodes.get(0);
    LoadedScene to = first.scene;
    if (!first.isPart()) {
      progress.moved(first, from);
    }
    assignments.anyMoved |= from != to;
    batch.group(
        () -> {
          settle(from);
          change(
              to,
              () -> {
                if (from != to) {
                  moves.move(nodes, from, to);
                }
                if (first.isPart()) {
                  chooseAgain(from, formerWhole);
                  chooseAgain(to, first.whole);
                }
              });
          if (to.members.hasHooks) {
            batch.later(() -> hooks.pause(nodes));
            syncHooks(nodes);
          }
        });
  }

  @Override
  public void switched(Node node) {
    LoadedScene scene = node.scene;
    if (!node.isPart() && scene.state != LoadedScene.State.NEW) {
      progress.switched(node);
    }
    List<Node> nodes = node.withParts();
    change(
        scene,
        () -> {
          assignments.afterMoves();
          // Parts come first, since a link to the whole may hold one.
          for (int i = nodes.size() - 1; i >= 0; i--) {
            setDisabled(scene, nodes.get(i).object, nodes.get(i).isOff());
          }
          if (node.isPart()) {
            chooseAgain(scene, node.whole);
          }
        });
    syncHooks(nodes);
  }

  private void setDisabled(LoadedScene scene, Object object, boolean disabled) {
    if (!scene.isIndexed || scene.isVisit) {
      scene.targets.setDisabled(object, disabled);
      return;
    }
    registrar.setDisabled(scene.targets, object, disabled);
    for (TargetTable handMade : directory.handMadeLocators.of(object)) {
      registrar.setDisabled(handMade, object, disabled);
    }
  }

  @Override
  public void partsChanged(Node whole) {
    change(whole.scene, () -> chooseAgain(whole.scene, whole));
  }

  @Override
  public void noted(Node whole) {
    progress.noted(whole);
  }

  @Override
  public void provide(Node node, LinkId id) {
    if (!node.scene.targets.knows(node.object) && !id.equals(node.scene.ids.liveIdOf(node))) {
      ids.idFor(node, false);
    }
    ids.give(node.scene, node.object, id, node.scene.targets.knows(node.object), true);
  }

  @Override
  public boolean provideLandmark(LoadedScene scene, LinkId id) {
    return ids.provideLandmark(scene, id);
  }

  @Override
  public @Nullable LinkId choose(LoadedScene scene, LinkId shared, Place place) {
    List<LinkId> candidates = scene.rows.namesakes.get(shared);
    List<LinkId> fitting = new ArrayList<>(1);
    List<LinkId> elsewhere = new ArrayList<>(1);
    for (LinkId id : candidates == null ? Collections.<LinkId>emptyList() : candidates) {
      int ref = linking.index.targetEvenIfHidden(id);
      if (ref != RowRefs.NONE) {
        PartChoice choice =
            PartChoice.of(
                place, linking.index.refs.targetTable(ref), linking.index.refs.object(ref));
        if (choice == null || choice.part != null) {
          fitting.add(id);
        }
      } else if (directory.movedInPlay.containsKey(id)) {
        elsewhere.add(id);
      }
    }
    List<LinkId> best = fitting.isEmpty() ? elsewhere : fitting;
    return best.size() == 1 ? best.get(0) : null;
  }

  @Override
  public List<LinkRecord> recordsOf(LoadedScene scene) {
    return scene.isLoaded()
        ? batch.ask(() -> Records.of(scene, rows, null))
        : Records.onDemand(scene);
  }

  @Override
  public @Nullable LinkRecord recordOf(LoadedScene scene, Object object) {
    return Records.allOf(scene, object);
  }

  /** Makes a scene's own the links that its holders have in resolvers made by hand. */
  public void takeOverHandMadeLinks(LoadedScene scene) {
    for (Node holder :
        directory.handMadeResolvers.isEmpty()
            ? Collections.<Node>emptyList()
            : scene.members.all()) {
      for (LinkTable table : directory.handMadeResolvers.of(holder.object)) {
        moves.moveLinks(table, scene.links, holder.object);
      }
      directory.handMadeResolvers.forget(holder.object);
    }
  }

  private void chooseAgain(LoadedScene scene, Node whole) {
    if (whole.isSyncing) {
      whole.mustChooseAgain = true;
    } else if (scene.isIndexed && !scene.isVisit) {
      linker.chooseAgain(scene.targets, whole.object);
    }
  }

  private void syncHooks(List<Node> nodes) {
    if (nodes.get(0).hooks != null) {
      batch.later(() -> hooks.sync(nodes));
    }
  }

  /** Engines also announce changes while a scene loads, and while it is being torn down. */
  private void change(LoadedScene scene, Runnable change) {
    batch.group(
        () -> {
          settle(scene);
          if (!scene.isOver() && !registrar.isClosed()) {
            batch.change(change);
          }
        });
  }

  private static void settle(LoadedScene scene) {
    if (scene.job != null && scene.state == LoadedScene.State.ARRIVING) {
      scene.job.settle();
    }
  }
}
