package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Changes a scene and its tables as the progress says, before the tables are registered. */
public final class ProgressApplier {
  private final RecordReader reader;
  private final RowBinder binder;
  private final Events events;
  private final Messages messages;

  public ProgressApplier(RecordReader reader, RowBinder binder, Events events, Messages messages) {
    this.reader = reader;
    this.binder = binder;
    this.events = events;
    this.messages = messages;
  }

  /**
   * Returns what has happened to the scene's objects, less what no longer applies, which is
   * reported.
   *
   * @param fromMemory whether this very scene was loaded before, and so shows the progress already
   */
  <S> SceneProgress apply(
      LoadedScene<S> scene,
      ProgressEngine<S> engine,
      SceneProgress kept,
      boolean fromMemory,
      Departures departures) {
    SceneProgress progress = kept.copyObjects();
    Map<LinkId, Object> objects = findObjects(scene, kept);
    List<Object> gone = new ArrayList<>();
    for (Map.Entry<LinkId, String> entry : kept.gone.entrySet()) {
      Object object = objects.remove(entry.getKey());
      if (object != null) {
        gone.add(object);
      } else if (!fromMemory) {
        progress.gone.remove(entry.getKey());
        warn(scene, entry.getValue() + " was destroyed or moved, and the file no longer has it.");
      }
    }
    for (LinkId id : kept.given) {
      Object object = objects.get(id);
      if (object == null) {
        progress.given.remove(id);
      } else if (!scene.targets.knows(object)) {
        scene.targets.unsaved.set(scene.targets.add(object, id, false));
      }
    }
    if (!gone.isEmpty()) {
      for (Object object : gone) {
        removeRows(scene, object);
      }
      engine.remove(scene.scene, gone);
    }
    fetchArrivals(scene, engine, progress, objects, departures);
    for (Map.Entry<LinkId, SceneProgress.Holder> holder : kept.holders.entrySet()) {
      Object object = objects.get(holder.getKey());
      if (object == null) {
        warn(
            scene,
            "the links of "
                + holder.getValue().name
                + " have changed, and the file no longer has it.");
        continue;
      }
      for (Map.Entry<String, List<SavedLink>> field : holder.getValue().fields.entrySet()) {
        replaceLinks(scene.links, object, field.getKey(), field.getValue(), fromMemory);
      }
    }
    RowBinder.checkGrowth(scene.links);
    scene.targets.notes.restore(kept.notes);
    return progress;
  }

  /** The objects that the progress speaks of and that the scene has, by their live IDs. */
  private static Map<LinkId, Object> findObjects(LoadedScene<?> scene, SceneProgress progress) {
    Set<LinkId> wanted = new HashSet<>(progress.gone.keySet());
    wanted.addAll(progress.given);
    wanted.addAll(progress.holders.keySet());
    wanted.addAll(progress.arrived.keySet());
    Map<LinkId, Object> objects = new HashMap<>();
    for (int row = 0; !wanted.isEmpty() && row < scene.targets.size(); row++) {
      LinkId id = scene.targets.id(row);
      if (wanted.remove(id)) {
        objects.put(id, scene.targets.object(row));
      }
    }
    wanted.removeAll(progress.arrived.keySet());
    for (Object object : wanted.isEmpty() ? Collections.emptyList() : scene.objects()) {
      LinkId id = scene.targets.knows(object) ? null : scene.lastingIdOf(object);
      if (id != null && wanted.remove(id)) {
        objects.put(id, object);
      }
    }
    return objects;
  }

  private static void removeRows(LoadedScene<?> scene, Object whole) {
    for (Object object : withParts(scene, whole)) {
      for (int row : scene.links.rowsOf(object)) {
        scene.links.remove(row);
      }
      scene.links.forget(object);
      for (int row : scene.targets.rowsOf(object)) {
        scene.targets.remove(row);
      }
    }
  }

  private <S> void fetchArrivals(
      LoadedScene<S> scene,
      ProgressEngine<S> engine,
      SceneProgress progress,
      Map<LinkId, Object> objects,
      Departures departures) {
    Map<SceneKey, Map<LinkId, LinkId>> liveIdsBySource = new LinkedHashMap<>();
    for (Map.Entry<LinkId, SceneProgress.Origin> entry : progress.arrived.entrySet()) {
      SceneProgress.Origin origin = entry.getValue();
      if (!objects.containsKey(entry.getKey())) {
        Map<LinkId, LinkId> liveIds = liveIdsBySource.get(origin.scene);
        if (liveIds == null) {
          liveIds = new LinkedHashMap<>();
          liveIdsBySource.put(origin.scene, liveIds);
        }
        liveIds.put(origin.savedId, entry.getKey());
      }
    }
    for (Map.Entry<SceneKey, Map<LinkId, LinkId>> source : liveIdsBySource.entrySet()) {
      Map<LinkId, LinkId> liveIds = source.getValue();
      Map<String, WantedScene> wantedScenes = new HashMap<>();
      Set<LinkId> wanted = new LinkedHashSet<>(liveIds.keySet());
      List<Object> deadParts = new ArrayList<>();
      for (LinkRecord record : engine.fetch(scene.scene, source.getKey().id, wanted)) {
        LinkId id = record.id();
        if (id != null && !wanted.contains(id) && departures.hasLeft(source.getKey(), id)) {
          deadParts.add(record.object()); // It left its scene too, and did not arrive.
          continue;
        }
        reader.addLinks(scene, record, source.getKey(), wantedScenes);
        addArrival(scene, record, liveIds, objects);
        for (Object part : scene.engine().partsOf(record.object())) {
          addArrival(
              scene,
              new LinkRecord(part, null, Collections.<SavedLink>emptyList()),
              liveIds,
              objects);
        }
      }
      if (!deadParts.isEmpty()) {
        engine.remove(scene.scene, deadParts);
      }
      for (LinkId lost : liveIds.values()) {
        warn(
            scene,
            requireNonNull(progress.arrived.remove(lost)).name
                + " has come from "
                + messages.scene(source.getKey())
                + ", whose file no longer has it.");
      }
      scene.links.boundBy = null;
      binder.bindAll(scene.links);
    }
  }

  /** Gives a fetched object the live ID that it had, and takes that off the list. */
  private static <S> void addArrival(
      LoadedScene<S> scene,
      LinkRecord record,
      Map<LinkId, LinkId> liveIds,
      Map<LinkId, Object> objects) {
    LinkId savedId =
        record.id() != null
            ? record.id()
            : scene.engine().lastingIdOf(scene.scene, record.object());
    LinkId liveId = savedId == null ? null : liveIds.remove(savedId);
    if (savedId != null && liveId != null) {
      RecordReader.addTarget(scene, record, savedId, liveId);
      for (int row : scene.targets.rowsOf(record.object())) {
        scene.targets.unsaved.set(row);
      }
      objects.put(liveId, record.object());
    }
  }

  private void replaceLinks(
      LinkTable table, Object holder, String savedName, List<SavedLink> links, boolean fromMemory) {
    FieldPlace field = binder.classOf(holder).field(savedName);
    String name = field != null ? field.key() : savedName;
    boolean hadLinks = false;
    for (int row : table.rowsOf(holder)) {
      if (SlotRules.nameOf(table.key(row)).equals(name)) {
        table.remove(row);
        hadLinks = true;
      }
    }
    if (fromMemory || (!hadLinks && links.isEmpty())) {
      table.noteEnded(
          holder, name, null); // The rows alone would not show that the field has changed.
    }

    for (SavedLink link : links) {
      table.add(
          holder,
          binder.bindSaved(table, holder, link.field()),
          table.want(new SceneKey(link.scene(), null)),
          link.target());
    }
  }

  private static List<Object> withParts(LoadedScene<?> scene, Object whole) {
    List<Object> all = new ArrayList<>(scene.engine().partsOf(whole));
    all.add(whole);
    return all;
  }

  private void warn(LoadedScene<?> scene, String what) {
    events.warn(
        "Some progress of "
            + messages.scene(scene.key)
            + " no longer applies, and was dropped: "
            + what);
  }

  /** Knows what play has taken out of every scene. */
  interface Departures {
    /** Whether the object with this ID in a scene's file was destroyed or moved away. */
    boolean hasLeft(SceneKey scene, LinkId savedId);
  }
}
