package dev.scenelink.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.scene.HolderRows;
import dev.scenelink.runtime.internal.scene.LoadedScene;
import dev.scenelink.runtime.internal.scene.Recorder;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.scene.Relocation;
import dev.scenelink.runtime.internal.scene.SceneSearch;
import dev.scenelink.runtime.internal.scene.StretchedReferences;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saves scenes. */
public final class Saver {
  private final IdIndex index;
  private final SceneDirectory directory;
  private final Linker linker;
  private final RowBinder binder;
  private final HolderRows rows;
  private final Recorder recorder;
  private final Relocation relocation;
  private final StretchedReferences stretched;
  private final SceneSearch search;
  private final ProxyContexts contexts;
  private final Events events;
  private final Messages messages;

  public Saver(
      IdIndex index,
      SceneDirectory directory,
      Linker linker,
      RowBinder binder,
      HolderRows rows,
      Recorder recorder,
      Relocation relocation,
      StretchedReferences stretched,
      SceneSearch search,
      ProxyContexts contexts,
      Events events,
      Messages messages) {
    this.index = index;
    this.directory = directory;
    this.linker = linker;
    this.binder = binder;
    this.rows = rows;
    this.recorder = recorder;
    this.relocation = relocation;
    this.stretched = stretched;
    this.search = search;
    this.contexts = contexts;
    this.events = events;
    this.messages = messages;
  }

  /**
   * Returns the engine's other scenes whose files lack IDs or objects that these need them to have.
   */
  public <S> List<S> save(Set<LoadedScene<S>> scenes, SceneWriter<S> writer) throws IOException {
    for (LoadedScene<S> scene : scenes) {
      relocation.refresh(scene);
      for (Object holder : scene.links.objects()) {
        relocation.refreshTargetsOf(scene, holder);
      }
    }
    for (LoadedScene<S> scene : scenes) {
      stretched.recordAround(scene);
    }
    Map<LoadedScene<S>, SaveInspection> inspections = new LinkedHashMap<>();
    SharedLists lists = new SharedLists(index, search, messages);
    for (LoadedScene<S> scene : scenes) {
      Blanking blanking = new Blanking(linker, contexts, events, messages, scene);
      SaveInspection inspection =
          new SaveInspection(scene, blanking, index, binder, search, lists, messages);
      inspections.put(scene, inspection);
      inspect(scene, inspection);
    }
    new WriteOrder<>(
            inspections,
            (scene, unwritten) ->
                write(scene, requireNonNull(inspections.get(scene)), unwritten, writer))
        .writeAll();

    writer.commit();
    List<S> others = othersToSave(inspections);
    for (LoadedScene<S> scene : scenes) {
      if (writer.replacesFiles()) {
        scene.markSaved();
      }
      scene.dropRecords();
    }
    return others;
  }

  private void inspect(LoadedScene<?> scene, SaveInspection inspection) {
    try {
      for (Object holder : scene.objects()) {
        recorder.recordForSave(scene, holder, inspection);
        for (LinkTable table : rows.tablesOf(scene, holder)) {
          for (int row : table.rowsOf(holder)) {
            inspection.inspect(table, row);
          }
        }
      }
    } catch (LinkException e) {
      throw new LinkException(SaveInspection.refusal(scene) + " " + e.getMessage(), e);
    }
  }

  private <S> void write(
      LoadedScene<S> scene,
      SaveInspection inspection,
      Set<LoadedScene<?>> unwritten,
      SceneWriter<S> writer)
      throws IOException {
    List<LinkRecord> records = Records.of(scene, rows);
    scene.links.modified = true;
    scene.store(unwritten.isEmpty() ? records : holdBack(scene, records, inspection, unwritten));
    try {
      inspection.blanking.blank();
      writer.write(scene.scene, new Guard(scene));
    } finally {
      inspection.blanking.restore();
    }
  }

  /**
   * In place of each link that is too new, the field keeps the link that it was last saved with.
   */
  private List<LinkRecord> holdBack(
      LoadedScene<?> scene,
      List<LinkRecord> records,
      SaveInspection inspection,
      Set<LoadedScene<?>> unwritten) {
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
        LinkAddress before = scene.links.endedOf(record.object()).get(link.field());
        before = before == null ? null : scene.key.saved(before);
        if (before != null) {
          links.add(new SavedLink(link.field(), before.scene(), before.id()));
        } else if (scene.hasUnsavedObjects || !scene.gaveObjectsTo.isEmpty()) {
          // It may have been an ordinary reference until a move. After a crash it is then at least
          // reported.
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
  private <S> List<S> othersToSave(Map<LoadedScene<S>, SaveInspection> saved) {
    Map<LoadedScene<?>, LoadedScene<S>> needed = new LinkedHashMap<>();
    for (Map.Entry<LoadedScene<S>, SaveInspection> entry : saved.entrySet()) {
      for (int target : entry.getValue().unsavedTargets.toArray()) {
        index.refs.targetTable(target).promised.set(index.refs.row(target));
      }
      for (LoadedScene<?> home : entry.getValue().homesOfUnsavedTargets) {
        needed.put(home, entry.getKey());
      }
      for (SceneKey receiver : entry.getKey().gaveObjectsTo) {
        LoadedScene<?> home = LoadedScene.of(directory.locator(receiver.name));
        if (home != null && home.hasUnsavedObjects) {
          needed.put(home, entry.getKey());
        }
      }
    }
    needed.keySet().removeAll(saved.keySet());
    List<S> others = new ArrayList<>();
    for (Map.Entry<LoadedScene<?>, LoadedScene<S>> need : needed.entrySet()) {
      LoadedScene<S> own = need.getValue().peers.ownOf(need.getKey());
      if (own != null) {
        others.add(own.scene);
      } else {
        events.warn(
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
    private final LoadedScene<?> scene;

    Guard(LoadedScene<?> scene) {
      this.scene = scene;
    }

    @Override
    public boolean derivesIds() {
      return scene.peers.derivesIds;
    }

    @Override
    public void check(Object holder, String field, @Nullable Object value) {
      if (value == null) {
        return;
      }
      LoadedScene<?> home = search.sceneOf(value);
      String unloaded = home == null ? search.unloadedSceneOf(value) : null;
      if ((home != null && home != scene) || unloaded != null) {
        throw new LinkException(
            SaveInspection.refusal(scene)
                + " "
                + field
                + " of "
                + messages.describe(scene.links, holder)
                + " points at "
                + (home != null
                    ? messages.describe(home.targets, value)
                    : "an object of scene \"" + unloaded + "\"")
                + ", which would be copied into the file. Mark the field @CrossSceneReference, or"
                + " do not save it.");
      }
    }
  }
}
