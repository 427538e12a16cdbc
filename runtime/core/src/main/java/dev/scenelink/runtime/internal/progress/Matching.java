package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.text.Marks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the object of a file that each entry of its scene is about. A designer may have edited the
 * file since, and an entry must never apply to another object that has got its ID.
 */
public final class Matching {
  /** The entry about each object that has one. */
  public final IdentityHashMap<Origin, Entry> entries = new IdentityHashMap<>();

  /** The IDs that entries had and no longer have, with where links to them must lead now. */
  public final Map<LinkId, LinkAddress> changedIds = new HashMap<>();

  /** The entries whose objects the file no longer has, or not surely. They are kept. */
  public final List<Entry> lost = new ArrayList<>();

  private final Progress progress;
  private final SceneProgress scene;
  private final SceneSource source;
  private final Deque<Entry> due;
  private final List<Entry> inexact = new ArrayList<>();

  public Matching(Progress progress, SceneProgress scene, SceneSource source) {
    this.progress = progress;
    this.scene = scene;
    this.source = source;
    this.due = new ArrayDeque<>(scene.entries.values());
  }

  /** Does as much as fits, and returns whether all is matched. */
  public boolean advance(FrameBudget budget) {
    for (int done = 0; !due.isEmpty(); done++) {
      if (done % 64 == 0 && budget.isSpent()) {
        return false;
      }
      Entry entry = due.remove();
      if (entry.recipe == null && progress.has(entry)) {
        Origin origin = entry.doubtful ? null : withId(entry);
        if (entry.oldName != null && (origin != null || !entry.doubtful)) {
          continue; // It may be about a part, which only the object itself can tell.
        }
        if (origin != null && isExact(entry, origin)) {
          entries.put(origin, entry);
        } else {
          inexact.add(entry);
        }
      }
    }
    if (!inexact.isEmpty()) {
      matchEdited();
      inexact.clear();
    }
    scene.highestNumber = source.highestNumber();
    return true;
  }

  private @Nullable Origin withId(Entry entry) {
    int[] found = source.find(scene.key.translate(entry.id));
    return found.length == 1 ? source.origins().get(found[0]) : null;
  }

  private static boolean isExact(Entry entry, Origin origin) {
    return entry.marks == Marks.NONE
        || origin.marks() == Marks.NONE
        || Marks.exact(entry.marks) == Marks.exact(origin.marks());
  }

  /** The slow way, which only an edit of the file makes necessary. */
  private void matchEdited() {
    Map<Long, @Nullable Origin> byMarks = new HashMap<>();
    Set<Long> takenPlaces = new HashSet<>();
    for (Origin origin : source.origins()) {
      if (origin.marks() != Marks.NONE && !entries.containsKey(origin)) {
        long marks = Marks.exact(origin.marks());
        byMarks.put(marks, byMarks.containsKey(marks) ? null : origin);
        takenPlaces.add(Marks.typeAndPlace(marks));
      }
    }
    boolean renumbered = source.highestNumber() < scene.highestNumber;
    Map<Entry, @Nullable Origin> changed = new LinkedHashMap<>();
    List<Entry> rest = new ArrayList<>();
    for (Entry entry : inexact) {
      Origin same = byMarks.remove(Marks.exact(entry.marks));
      if (same != null) {
        entries.put(same, entry);
        changed.put(entry, same);
        renumbered |= !entry.doubtful;
      } else {
        rest.add(entry);
      }
    }
    for (Entry entry : rest) {
      Origin origin = entry.doubtful ? null : withId(entry);
      if (origin != null
          && !entries.containsKey(origin)
          && isEdit(entry, origin, renumbered, takenPlaces)) {
        entry.marks = origin.marks();
        entries.put(origin, entry);
      } else {
        lost.add(entry);
        if (origin != null) {
          changed.put(entry, null);
        }
      }
    }
    refile(changed);
  }

  /** If another of its type stands exactly where it stood, that one may be it under a new name. */
  private static boolean isEdit(
      Entry entry, Origin origin, boolean renumbered, Set<Long> takenPlaces) {
    long place = Marks.typeAndPlace(entry.marks);
    return Marks.isEditOf(entry.marks, origin.marks(), renumbered)
        && (place == Marks.typeAndPlace(origin.marks()) || !takenPlaces.contains(place));
  }

  /** An entry whose ID is now a stranger's gets one that nothing has, and so do the links to it. */
  private void refile(Map<Entry, @Nullable Origin> changed) {
    for (Entry entry : changed.keySet()) {
      progress.remove(entry);
    }
    for (Map.Entry<Entry, @Nullable Origin> each : changed.entrySet()) {
      Entry entry = each.getKey();
      Origin origin = each.getValue();
      LinkId before = entry.id;
      entry.doubtful = origin == null;
      entry.id =
          origin == null
              ? LinkId.derive(before.toString(), "lost " + entry.marks)
              : scene.key.translate(origin.id());
      entry.key = origin == null ? entry.key : origin.key();
      entry.marks = origin == null ? entry.marks : origin.marks();
      entry.otherIds = new ArrayList<>(0);
      for (LinkId alias :
          origin == null || entry.at == null ? Collections.<LinkId>emptyList() : origin.aliases()) {
        entry.otherIds.add(scene.key.translate(alias));
      }
      progress.add(entry);
      changedIds.put(
          before, LinkAddress.of(entry.doubtful ? scene.key.name : entry.scene(), entry.id));
    }
    progress.redirectLinks(changedIds);
  }
}
