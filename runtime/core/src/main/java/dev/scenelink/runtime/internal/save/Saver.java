package dev.scenelink.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.adapter.SceneOutput;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One call to save scenes. */
public final class Saver {
  private final World world;
  private final Linking linking;
  private final IdIndex index;
  private final SceneDirectory directory;
  private final Messages messages;
  private final SceneOutput output;
  private final Map<LoadedScene, SaveInspection> inspections = new LinkedHashMap<>();

  public Saver(World world, SceneOutput output) {
    this.world = world;
    this.linking = world.linking;
    this.index = linking.index;
    this.directory = linking.directory;
    this.messages = linking.messages;
    this.output = output;
  }

  /**
   * Returns the engine's other scenes whose files lack IDs or objects that these need them to have.
   */
  public List<LoadedScene> save(Set<LoadedScene> scenes) throws IOException {

    linking.batch.beginStep("save");
    try {
      checkFiles(scenes);
      world.assignments.beforeSaving();
      SavedIds ids = new SavedIds(world);
      for (LoadedScene scene : scenes) {
        ids.beforeWriting(scene);
      }
      SharedLists lists = new SharedLists(index, world.scenes, messages);
      for (LoadedScene scene : scenes) {
        inspect(scene, new SaveInspection(world, scene, output, lists));
      }
      new WriteOrder(inspections, this::write).writeAll();
      output.commit();
      List<LoadedScene> others = othersToSave();
      for (LoadedScene scene :
          output.replacesFiles() ? scenes : Collections.<LoadedScene>emptySet()) {
        ids.afterWriting(scene);
      }
      return others;
    } finally {

      linking.batch.endStep();
    }
  }

  /** Instances of one scene share its file, and one save takes only one of them. */
  private void checkFiles(Set<LoadedScene> scenes) throws IOException {
    Map<Object, LoadedScene> writers = new HashMap<>();
    for (LoadedScene scene : scenes) {
      Object file = output.fileOf(scene);
      LoadedScene other = file == null ? null : writers.put(file, scene);
      if (other != null) {
        throw sameFile(other, scene, file);
      }
    }
    for (LoadedScene other :
        writers.isEmpty() ? Collections.<LoadedScene>emptyList() : world.scenes.all()) {
      boolean isOther =
          other.isLoaded()
              && other.host == scenes.iterator().next().host
              && !scenes.contains(other);
      Object file = isOther ? output.fileOf(other) : null;
      LoadedScene writer = writers.get(file);
      if (writer != null && !writer.id().equals(other.id())) {
        throw sameFile(other, writer, file);
      }
    }
  }

  private static LinkException sameFile(
      LoadedScene first, LoadedScene second, @Nullable Object file) {
    return new LinkException(
        first.id().equals(second.id())
            ? "Nothing was saved, as two instances of scene \""
                + first.id()
                + "\" both go to "
                + file
                + ". Save only one of them."
            : "Nothing was saved. The scenes \""
                + first.id()
                + "\" and \""
                + second.id()
                + "\" both go to "
                + file
                + ". Give each a file of its own.");
  }

  private void inspect(LoadedScene scene, SaveInspection inspection) {
    inspections.put(scene, inspection);
    try {
      for (Node node :
          directory.handMadeResolvers.isEmpty() && !scene.links.hasUnreachedHolders
              ? scene.members.holders.snapshot()
              : scene.members.all()) {
        if (output.stores(node.object)) {
          world.recorder.recordForSave(node, inspection);
          for (LinkTable table : world.rows.tablesOf(scene, node.object)) {
            for (int row : table.rowsOf(node.object)) {
              inspection.inspect(table, row);
            }
          }
        }
      }
    } catch (LinkException e) {
      throw new LinkException(SaveInspection.refusal(scene) + " " + e.getMessage(), e);
    }
  }

  private void write(LoadedScene scene, Set<LoadedScene> unwritten) throws IOException {
    SaveInspection inspection = requireNonNull(inspections.get(scene));
    List<LinkRecord> records = Records.of(scene, world.rows, output);
    scene.writing = unwritten.isEmpty() ? records : holdBack(scene, records, inspection, unwritten);
    try {
      inspection.blanking.blank();
      output.write(scene, new Guard(scene));
    } finally {
      scene.writing = null;
      inspection.blanking.restore();
    }
  }

  /**
   * In place of each link that is too new, the field keeps the link that it was last saved with.
   */
  private List<LinkRecord> holdBack(
      LoadedScene scene,
      List<LinkRecord> records,
      SaveInspection inspection,
      Set<LoadedScene> unwritten) {
    Set<LinkAddress> tooNew = new HashSet<>();
    for (int target : inspection.unsavedTargets.toArray()) {
      TargetTable targets = index.refs.targetTable(target);
      if (unwritten.contains(LoadedScene.of(targets))) {
        tooNew.add(targets.scene.address(targets.id(index.refs.row(target))));
      }
    }
    List<LinkRecord> kept = new ArrayList<>();
    for (LinkRecord record : records) {
      List<SavedLink> links = new ArrayList<>();
      for (SavedLink link : record.links()) {
        LinkAddress address = scene.key.live(LinkAddress.of(link.scene(), link.target()));
        if (!tooNew.contains(address) || hasMoved(address)) {
          links.add(link);
          continue;
        }
        LinkAddress before = scene.links.ended.of(record.object()).get(link.field());
        boolean wasReference =
            before != null && output.storesReferences() && before.scene().equals(scene.key.name);
        before = before == null || wasReference ? null : scene.key.saved(before);
        if (before != null) {
          links.add(new SavedLink(link.field(), before.scene(), before.id()));
        } else if (scene.hasUnsavedObjects || !scene.gaveObjectsTo.isEmpty()) {
          // It may have been a reference until a move. After a crash it is then at least reported.
          links.add(link);
        }
      }
      if (record.id() != null || !links.isEmpty()) {
        kept.add(new LinkRecord(record.object(), record.id(), links).withAliases(record.aliases()));
      }
    }
    return kept;
  }

  /** A link to a target that has moved finds it by its ID, in whichever file has it. */
  private boolean hasMoved(LinkAddress address) {
    return requireNonNull(directory.locator(address.scene())).notes.cameFromAFile(address.id());
  }

  /** Also notes which unsaved IDs the files now lead to. */
  private List<LoadedScene> othersToSave() {
    Map<LoadedScene, LoadedScene> needed = new LinkedHashMap<>();
    for (Map.Entry<LoadedScene, SaveInspection> entry : inspections.entrySet()) {
      for (int target : entry.getValue().unsavedTargets.toArray()) {
        index.refs.targetTable(target).promised.set(index.refs.row(target));
      }
      for (LoadedScene home : entry.getValue().homesOfUnsavedTargets) {
        needed.put(home, entry.getKey());
      }
      for (SceneKey receiver : entry.getKey().gaveObjectsTo) {
        LoadedScene home = LoadedScene.of(directory.locator(receiver.name));
        if (home != null && home.hasUnsavedObjects) {
          needed.put(home, entry.getKey());
        }
      }
    }
    needed.keySet().removeAll(inspections.keySet());
    List<LoadedScene> others = new ArrayList<>();
    for (Map.Entry<LoadedScene, LoadedScene> need : needed.entrySet()) {
      if (need.getKey().host == need.getValue().host) {
        others.add(need.getKey());
      } else {
        linking.events.warn(
            "Save "
                + messages.scene(need.getKey().key)
                + " too, with its own engine. The saved file of "
                + messages.scene(need.getValue().key)
                + " relies on an ID or an object that its file lacks.");
      }
    }
    return others;
  }

  private final class Guard implements SaveGuard {
    private final LoadedScene scene;

    Guard(LoadedScene scene) {
      this.scene = scene;
    }

    @Override
    public boolean derivesIds() {
      return scene.host.derivesIds;
    }

    @Override
    public void check(Object holder, String field, @Nullable Object value) {
      Node node = value == null ? null : world.scenes.members.get(value);
      String unloaded = value == null || node != null ? null : output.unloadedSceneOf(value);
      if ((node != null && node.scene != scene) || unloaded != null) {
        throw new LinkException(
            SaveInspection.refusal(scene)
                + " "
                + field
                + " of "
                + messages.describe(scene.links, holder)
                + " points at "
                + (node != null
                    ? messages.describe(node.scene.targets, node.object)
                    : "an object of scene \"" + unloaded + "\"")
                + ", which would be copied into the file. Mark the field @CrossSceneReference, or"
                + " do not save it.");
      }
    }
  }
}
