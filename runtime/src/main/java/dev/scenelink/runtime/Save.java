package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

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
 * One call to save scenes. A scene with new IDs is written before the scenes that link to them, so
 * that a crash between two writes leaves no link without its target.
 */
final class Save<S> {
  private final World<S> world;
  private final Linker linker;
  private final SceneWriter<S> writer;
  private final SceneSearch search;
  private final Set<LoadedScene<S>> scenes = new LinkedHashSet<>();

  Save(World<S> world, List<S> scenes, SceneWriter<S> writer) {
    this.world = world;
    this.linker = world.linker;
    this.writer = writer;
    this.search = new SceneSearch(linker);
    for (S scene : scenes) {
      this.scenes.add(world.require(scene));
    }
  }

  /** Returns the other scenes whose files lack IDs that the saved links lead to. */
  List<S> run() throws IOException {
    for (LoadedScene<S> scene : scenes) {
      new Relocation(linker, search).refresh(scene);
    }
    Recorder recorder = new Recorder(linker, search);
    for (LoadedScene<S> scene : scenes) {
      recorder.recordForSave(scene);
      world.reportLinksToLostIds(scene.links);
    }
    Map<LoadedScene<S>, Set<LoadedScene<?>>> awaited = new LinkedHashMap<>();
    Set<S> others = Collections.newSetFromMap(new IdentityHashMap<S, Boolean>());
    List<S> result = new ArrayList<>();
    for (LoadedScene<S> scene : scenes) {
      Set<LoadedScene<?>> homes = homesOfUnsavedTargets(scene);
      for (LoadedScene<?> home : homes) {
        LoadedScene<S> own = world.loaded.get(home.scene);
        if (own != null && !scenes.contains(own) && others.add(own.scene)) {
          result.add(own.scene);
        }
      }
      homes.retainAll(scenes);
      awaited.put(scene, homes);
    }
    writeArrivals();
    writeInOrder(awaited);
    return result;
  }

  /** Puts moved targets in their new files first, so a crash leaves two of them and not none. */
  private void writeArrivals() throws IOException {
    boolean moved = false;
    for (LoadedScene<S> scene : scenes) {
      moved |= scene.lostId;
    }
    for (LoadedScene<S> scene : scenes) {
      if (moved && !scene.lostId && !scene.unsavedIds.isEmpty()) {
        write(scene, withoutLinksToUnsavedIds(scene));
      }
    }
  }

  private void writeInOrder(Map<LoadedScene<S>, Set<LoadedScene<?>>> awaited) throws IOException {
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
          write(ready, Records.of(ready));
          ready.links.modified = false;
          ready.targets.modified = false;
          continue;
        }
        LoadedScene<S> home = requireNonNull(world.loaded.get(homes.next().scene));
        homes.remove();
        if (visited.add(home)) {
          path.push(home);
        } else if (!home.unsavedIds.isEmpty()) {
          // Links go both ways: this scene is written now for its IDs, and again for its links.
          write(home, withoutLinksToUnsavedIds(home));
        }
      }
    }
  }

  private void write(LoadedScene<S> scene, List<LinkRecord> records) throws IOException {
    scene.links.modified = true;
    world.engine.storeRecords(scene.scene, records);
    Blanking blanking = new Blanking(linker, scene.links);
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
  private List<LinkRecord> withoutLinksToUnsavedIds(LoadedScene<S> scene) {
    Set<LinkId> tooNew = new HashSet<>();
    for (LoadedScene<?> home : homesOfUnsavedTargets(scene)) {
      if (scenes.contains(home)) {
        for (LinkId id : home.unsavedIds) {
          tooNew.add(home.key.translate(id));
        }
      }
    }
    IdentityHashMap<Object, List<SavedLink>> earlier = new IdentityHashMap<>();
    for (LinkRecord record : world.engine.storedRecords(scene.scene)) {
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
      TargetTable targets = table.hasObject(row) ? table.need(row).targets : null;
      LoadedScene<?> home = targets == null ? null : targets.owner;
      if (home != null && home != scene && home.unsavedIds.contains(table.id(row))) {
        homes.add(home);
      }
    }
    return homes;
  }

  private void guard(LoadedScene<S> scene, Object holder, String field, @Nullable Object value) {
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
              + scene.links.describe(holder)
              + " points at "
              + (home != null
                  ? home.targets.describe(value)
                  : "an object of scene \"" + unloaded + "\"")
              + ", which would be copied into the file. Mark the field @CrossSceneReference, or"
              + " do not save it.");
    }
  }
}
