package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Saves scenes. A scene with new IDs is written before the scenes that link to them, so that a
 * crash between two writes leaves no link without its target.
 */
public final class Saver {
  private final Linker linker;
  private final Recorder recorder;
  private final Relocation relocation;
  private final SceneSearch search;
  private final SceneDirectory directory;
  private final ProxyContexts contexts;
  private final Events events;
  private final Messages messages;

  public Saver(
      Linker linker,
      Recorder recorder,
      Relocation relocation,
      SceneSearch search,
      SceneDirectory directory,
      ProxyContexts contexts,
      Events events,
      Messages messages) {
    this.linker = linker;
    this.recorder = recorder;
    this.relocation = relocation;
    this.search = search;
    this.directory = directory;
    this.contexts = contexts;
    this.events = events;
    this.messages = messages;
  }

  /** Returns the other scenes whose files lack IDs that the saved links lead to. */
  public <S> List<S> save(Set<LoadedScene<S>> scenes, SceneWriter<S> writer) throws IOException {
    for (LoadedScene<S> scene : scenes) {
      relocation.refresh(scene);
    }
    SharedLists lists = new SharedLists(directory, messages);
    for (LoadedScene<S> scene : scenes) {
      for (Object holder : scene.objects()) {
        relocation.refreshTargetsOf(scene, holder);
        recorder.recordForSave(scene, holder, lists);
      }
      reportLinksToLostIds(scene);
    }
    Map<LoadedScene<S>, Set<LoadedScene<?>>> awaited = new LinkedHashMap<>();
    Set<S> others = Collections.newSetFromMap(new IdentityHashMap<S, Boolean>());
    List<S> result = new ArrayList<>();
    for (LoadedScene<S> scene : scenes) {
      Set<LoadedScene<?>> homes = homesOfUnsavedTargets(scene);
      for (LoadedScene<?> home : homes) {
        LoadedScene<S> own = scene.peers.loaded.get(home.scene);
        if (own != null && !scenes.contains(own) && others.add(own.scene)) {
          result.add(own.scene);
        }
      }
      homes.retainAll(scenes);
      awaited.put(scene, homes);
    }
    writeArrivals(scenes, writer);
    writeInOrder(scenes, awaited, writer);
    return result;
  }

  /** Puts moved targets in their new files first, so a crash leaves two of them and not none. */
  private <S> void writeArrivals(Set<LoadedScene<S>> scenes, SceneWriter<S> writer)
      throws IOException {
    boolean moved = false;
    for (LoadedScene<S> scene : scenes) {
      moved |= scene.lostId;
    }
    for (LoadedScene<S> scene : scenes) {
      if (moved && !scene.lostId && !scene.unsavedIds.isEmpty()) {
        write(scene, withoutLinksToUnsavedIds(scene, scenes), writer);
      }
    }
  }

  private <S> void writeInOrder(
      Set<LoadedScene<S>> scenes,
      Map<LoadedScene<S>, Set<LoadedScene<?>>> awaited,
      SceneWriter<S> writer)
      throws IOException {
    Set<LoadedScene<?>> visited = new HashSet<>();
    Deque<LoadedScene<S>> path = new ArrayDeque<>();
    for (LoadedScene<S> start : scenes) {
      if (visited.add(start)) {
        path.push(start);
      }
      while (!path.isEmpty()) {
        Iterator<LoadedScene<?>> homes = requireNonNull(awaited.get(path.element())).iterator();
        if (!homes.hasNext()) {
          LoadedScene<S> ready = path.pop();
          write(ready, Records.of(ready), writer);
          ready.links.modified = false;
          ready.targets.modified = false;
          continue;
        }
        LoadedScene<S> home = requireNonNull(start.peers.loaded.get(homes.next().scene));
        homes.remove();
        if (visited.add(home)) {
          path.push(home);
        } else if (!home.unsavedIds.isEmpty()) {
          // Links go both ways: this scene is written now for its IDs, and again for its links.
          write(home, withoutLinksToUnsavedIds(home, scenes), writer);
        }
      }
    }
  }

  private <S> void write(LoadedScene<S> scene, List<LinkRecord> records, SceneWriter<S> writer)
      throws IOException {
    scene.links.modified = true;
    scene.engine().storeRecords(scene.scene, records);
    Blanking blanking = new Blanking(linker, contexts, messages, scene.links);
    try {
      blanking.blank(Recorder.refusal(scene));
      writer.write(scene.scene, (holder, field, value) -> guard(scene, holder, field, value));
    } finally {
      blanking.restore();
    }
    scene.unsavedIds.clear();
    scene.lostId = false;
  }

  /**
   * In place of each link that is too new, the field keeps the link that it was last saved with.
   */
  private static <S> List<LinkRecord> withoutLinksToUnsavedIds(
      LoadedScene<S> scene, Set<LoadedScene<S>> scenes) {
    Set<LinkId> tooNew = new HashSet<>();
    for (LoadedScene<?> home : homesOfUnsavedTargets(scene)) {
      if (scenes.contains(home)) {
        for (LinkId id : home.unsavedIds) {
          tooNew.add(home.key.translate(id));
        }
      }
    }
    IdentityHashMap<Object, List<SavedLink>> earlier = new IdentityHashMap<>();
    for (LinkRecord record : scene.engine().storedRecords(scene.scene)) {
      earlier.put(record.object(), record.links());
    }
    List<LinkRecord> records = new ArrayList<>();
    for (LinkRecord record : Records.of(scene)) {
      List<SavedLink> links = new ArrayList<>();
      Set<String> heldBack = new HashSet<>();
      for (SavedLink link : record.links()) {
        if (tooNew.contains(link.target())) {
          heldBack.add(link.field());
        } else {
          links.add(link);
        }
      }
      List<SavedLink> before = earlier.get(record.object());
      for (SavedLink link : before == null ? Collections.<SavedLink>emptyList() : before) {
        if (heldBack.contains(link.field())) {
          links.add(link);
        }
      }
      if (record.id() != null || !links.isEmpty()) {
        records.add(new LinkRecord(record.object(), record.id(), links));
      }
    }
    return records;
  }

  private static Set<LoadedScene<?>> homesOfUnsavedTargets(LoadedScene<?> scene) {
    Set<LoadedScene<?>> homes = new LinkedHashSet<>();
    LinkTable table = scene.links;
    for (int row = 0; row < table.size(); row++) {
      TargetTable targets = table.hasObject(row) ? table.wanted(row).targets : null;
      LoadedScene<?> home = LoadedScene.of(targets);
      if (home != null && home != scene && home.unsavedIds.contains(table.id(row))) {
        homes.add(home);
      }
    }
    return homes;
  }

  private void guard(LoadedScene<?> scene, Object holder, String field, @Nullable Object value) {
    if (value == null) {
      return;
    }
    LoadedScene<?> home = search.sceneOf(value);
    String unloaded = home == null ? search.unloadedSceneOf(value) : null;
    if ((home != null && home != scene) || unloaded != null) {
      throw new LinkException(
          Recorder.refusal(scene)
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

  /** Reports the links into scenes that gave their targets IDs, and were unloaded unsaved. */
  private void reportLinksToLostIds(LoadedScene<?> saved) {
    LinkTable table = saved.links;
    Map<String, Set<LinkId>> unsavedIds = saved.peers.unsavedIds;
    for (int row = 0; !unsavedIds.isEmpty() && row < table.size(); row++) {
      SceneKey scene = table.hasObject(row) ? table.wanted(row).scene : null;
      Set<LinkId> lost = scene == null || scene.instance != null ? null : unsavedIds.get(scene.id);
      if (lost != null && lost.contains(table.id(row))) {
        String detail =
            "scene "
                + scene
                + " was unloaded before its file got the target's ID. Load it, link the field"
                + " again and save both scenes, or call unlink.";
        events.report(table, row, new Defect(Cause.TARGET_MISSING, detail));
      }
    }
  }
}
