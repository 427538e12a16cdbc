package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.progress.ProgressText;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the progress of every scene, loaded or not. */
public final class ProgressKeeper {
  private final SceneDirectory directory;
  private final Absences absences;
  private final Recorder recorder;
  private final ProgressApplier applier;
  private final TargetIds ids;
  private final Messages messages;

  /** By the scenes' names. What it has for a loaded scene may be out of date. */
  private final Map<String, SceneProgress> kept = new HashMap<>();

  /** The scenes that keep progress and are loaded, or are being loaded. */
  private final Set<LoadedScene<?>> inPlay = new LinkedHashSet<>();

  public ProgressKeeper(
      SceneDirectory directory,
      Absences absences,
      Recorder recorder,
      ProgressApplier applier,
      TargetIds ids,
      Messages messages) {
    this.directory = directory;
    this.absences = absences;
    this.recorder = recorder;
    this.applier = applier;
    this.ids = ids;
    this.messages = messages;
  }

  public String save() {
    List<LoadedScene<?>> loaded = new ArrayList<>();
    for (LoadedScene<?> scene : inPlay) {
      if (scene.finished) {
        loaded.add(scene);
      }
    }
    // Recording one scene's links can give IDs in another.
    for (LoadedScene<?> scene : loaded) {
      recorder.adoptAll(scene);
    }
    for (LoadedScene<?> scene : loaded) {
      collect(scene);
    }
    return ProgressText.write(kept);
  }

  /** Replaces all the progress, or throws if a scene that it applies to is loaded. */
  public void replace(Map<String, SceneProgress> progress) {
    if (!inPlay.isEmpty()) {
      throw new LinkException(
          "The progress was not changed, since "
              + messages.scene(inPlay.iterator().next().key)
              + " is loaded. Unload the levels, change the progress, and then load them.");
    }
    // A link that has followed a move must start again from where the file has its target.
    for (Map.Entry<String, SceneProgress> scene : kept.entrySet()) {
      for (Map.Entry<LinkId, SceneProgress.Origin> came : scene.getValue().arrived.entrySet()) {
        SceneKey origin = came.getValue().scene;
        absences.redirectAll(
            LinkAddress.of(scene.getKey(), came.getKey()),
            origin.address(origin.translate(came.getValue().savedId)));
      }
    }
    reset();
    for (Map.Entry<String, SceneProgress> scene : progress.entrySet()) {
      put(scene.getKey(), scene.getValue());
    }
    for (String name : directory.keptDepartures.keySet()) {
      absences.settle(directory.wantersOf(new SceneKey(name, null)));
    }
  }

  private void put(String name, SceneProgress progress) {
    kept.remove(name);
    directory.keptDepartures.remove(name);
    if (progress.isEmpty()) {
      return;
    }
    kept.put(name, progress);
    Map<LinkId, LinkAddress> departures = new HashMap<>();
    for (ForwardingNote note : progress.notes) {
      if (note.from().scene().equals(name) && !note.from().equals(note.to())) {
        departures.put(note.from().id(), note.to());
      }
    }
    if (!departures.isEmpty()) {
      directory.keptDepartures.put(name, departures);
    }
  }

  public void reset() {
    inPlay.clear();
    kept.clear();
    directory.keptDepartures.clear();
  }

  /** Brings up to date what is kept for a loaded scene. */
  public void keep(LoadedScene<?> scene) {
    if (scene.progress != null) {
      if (scene.leftoversUnread != 0) {
        recorder.adoptAll(scene);
      }

      collect(scene);
    }
  }

  /** Changes a scene that is about to be registered. One {@code fromMemory} has changed already. */
  <S> void apply(LoadedScene<S> scene, boolean fromMemory) {
    ProgressEngine<S> engine = scene.peers.progressEngine;
    if (engine != null && scene.key.isLasting() && engine.keepsProgress(scene.scene)) {
      SceneProgress progress = kept.get(scene.key.name);
      scene.progress =
          progress == null
              ? new SceneProgress()
              : applier.apply(scene, engine, progress, fromMemory, this::hasLeft);
      inPlay.add(scene);
    }
  }

  void release(LoadedScene<?> scene) {
    inPlay.remove(scene);
  }

  private boolean hasLeft(SceneKey key, LinkId savedId) {
    SceneProgress progress = kept.get(key.name);
    for (LoadedScene<?> scene : inPlay) {
      if (scene.key.name.equals(key.name)) {
        progress = scene.progress;
      }
    }
    return progress != null && progress.gone.containsKey(key.translate(savedId));
  }

  private void collect(LoadedScene<?> scene) {
    Map<LinkId, SceneProgress.Holder> holders = new HashMap<>();
    for (Object holder : holdersThatMayHaveChanged(scene.links)) {
      Map<String, List<SavedLink>> fields = changedFields(scene.links, holder);
      LinkId id = fields.isEmpty() ? null : ids.lastingIdFor(scene, holder);
      if (id != null && scene.keepsId(scene.targets.rowOf(holder))) {
        SceneProgress.Holder changed = new SceneProgress.Holder(scene.pathOf(holder));
        changed.fields.putAll(fields);
        holders.put(id, changed);
      }
    }
    SceneProgress progress = requireNonNull(scene.progress).copyObjects();
    progress.holders.putAll(holders);
    progress.notes.addAll(scene.targets.notes.madeInPlay());
    put(scene.key.name, progress);
  }

  private static Set<Object> holdersThatMayHaveChanged(LinkTable table) {
    Set<Object> holders = Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>());
    holders.addAll(table.pastHolders());
    for (int row = table.made.nextSetBit(0); row >= 0; row = table.made.nextSetBit(row + 1)) {
      holders.add(table.object(row));
    }
    for (int row = 0; table.hasSlots && row < table.size(); row++) {
      if (table.hasObject(row) && wasShifted(table.place(row))) {
        holders.add(table.object(row));
      }
    }
    return holders;
  }

  /** All the links of those fields whose links differ from the file's. */
  private static Map<String, List<SavedLink>> changedFields(LinkTable table, Object holder) {
    Map<String, @Nullable LinkAddress> ended = new HashMap<>(table.endedOf(holder));
    Map<String, List<SavedLink>> fields = new HashMap<>();
    int[] rows = table.rowsOf(holder);
    for (int row : rows) {
      String key = table.key(row);
      boolean madeAgain = table.made.get(row) && table.address(row).equals(ended.get(key));
      if (madeAgain) {
        ended.remove(key);
      }
      if ((table.made.get(row) && !madeAgain) || wasShifted(table.place(row))) {
        fields.put(SlotRules.nameOf(key), new ArrayList<>());
      }
    }
    for (String key : ended.keySet()) {
      fields.put(SlotRules.nameOf(key), new ArrayList<>());
    }
    for (int row : rows) {
      List<SavedLink> links = fields.get(SlotRules.nameOf(table.key(row)));
      LinkAddress address = table.address(row);
      if (links != null && address.canBeSaved()) {
        links.add(new SavedLink(table.key(row), address.scene(), address.id()));
      }
    }
    for (List<SavedLink> links : fields.values()) {
      Collections.sort(links, (a, b) -> SlotRules.compare(a.field(), b.field()));
    }
    return fields;
  }

  private static boolean wasShifted(Place place) {
    return place instanceof SlotPlace && ((SlotPlace) place).list.edited;
  }
}
