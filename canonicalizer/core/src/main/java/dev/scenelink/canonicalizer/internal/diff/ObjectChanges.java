package dev.scenelink.canonicalizer.internal.diff;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.Change;
import dev.scenelink.canonicalizer.Change.Kind;
import dev.scenelink.canonicalizer.internal.match.Fingerprints;
import dev.scenelink.canonicalizer.internal.match.FreeIds;
import dev.scenelink.canonicalizer.internal.match.Matching;
import dev.scenelink.canonicalizer.internal.match.Pairs;
import dev.scenelink.canonicalizer.internal.objects.Assets;
import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.ObjectNames;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** Finds the objects and components that came, went, moved or changed. */
public final class ObjectChanges {
  private final Snapshot old;

  /** The new version, in which each document has the ID that it has in the old one. */
  private final Snapshot now;

  private final ObjectNames oldNames;
  private final ObjectNames newNames;
  private final List<Change> changes = new ArrayList<>();

  private ObjectChanges(Snapshot old, Snapshot now, Assets assets) {
    this.old = old;
    this.now = now;
    oldNames = new ObjectNames(old, assets);
    newNames = new ObjectNames(now, assets);
  }

  public static List<Change> between(Snapshot old, Snapshot now, Assets assets) {
    ObjectChanges found = new ObjectChanges(old, withOldIds(old, now), assets);
    if (!now.isScene()) {
      found.flagOtherIds(now);
    }
    found.compareAll();
    return List.copyOf(found.changes);
  }

  private static Snapshot withOldIds(Snapshot old, Snapshot now) {
    int shared = 0;
    for (int d = 0; d < now.count; d++) {
      int there = old.find(now.id(d));
      shared += there != NONE && now.sameClass(d, old, there) ? 1 : 0;
    }
    boolean canonical = now.isCanonical();
    if (!canonical && shared == old.count && shared == now.count) {
      return now;
    }
    boolean renumbered = canonical || shared * 2 < Math.min(old.count, now.count);
    Fingerprints before = new Fingerprints(old);
    Fingerprints after = new Fingerprints(now);
    Pairs pairs =
        renumbered ? Matching.byContent(before, after) : Matching.byIdThenContent(before, after);
    FreeIds free = new FreeIds(now).avoid(old);
    long[] ids = new long[now.count];
    Arrays.setAll(
        ids, d -> pairs.oldOf(d) == NONE ? free.takeNear(now.id(d)) : old.id(pairs.oldOf(d)));
    return now.renumbered(ids);
  }

  /** One line stands for all, since a renumbering seldom leaves an ID alone. */
  private void flagOtherIds(Snapshot given) {
    int[] renumbered =
        Arrays.stream(now.tree().topDown)
            .filter(d -> inOld(d) != NONE && given.id(d) != now.id(d))
            .toArray();
    if (renumbered.length > 0) {
      int d = renumbered[0];
      String more = renumbered.length == 1 ? "" : " and " + (renumbered.length - 1) + " more";
      add(Kind.RENUMBERED, d, "", Long.toString(now.id(d)), given.id(d) + more);
    }
  }

  private int inOld(int document) {
    return document == now.count ? old.count : old.find(now.id(document));
  }

  private int inNew(int document) {
    return document == old.count ? now.count : now.find(old.id(document));
  }

  private void compareAll() {
    Deque<Integer> waiting = new ArrayDeque<>(List.of(now.count));
    while (!waiting.isEmpty()) {
      int d = waiting.pop();
      if (inOld(d) == NONE) {
        compareAdded(d);
      } else {
        compareKept(inOld(d), d);
      }
      for (int i = now.tree().childCount(d) - 1; i >= 0; i--) {
        waiting.push(now.tree().child(d, i));
      }
    }
  }

  private void compareAdded(int document) {
    if (KeyedList.linkScript(now, document) != null) {
      fields(document).compareRows(null, now.body(document));
    } else if (!now.documents.stripped[document] && !isWithinNew(now, document, old)) {
      add(Kind.ADDED, document, "", "", contents(now, newNames, document, old));
    }
  }

  /** Whether a document came or went with something above it. */
  private static boolean isWithinNew(Snapshot file, int document, Snapshot other) {
    int parent = file.tree().parent(document);
    if (parent != file.count && file.documents.stripped[parent]) {
      parent = file.tree().parent(parent);
    }
    return parent != file.count && other.find(file.id(parent)) == NONE;
  }

  /** Names an object's components, and counts the objects that came or went with it. */
  private static String contents(Snapshot file, ObjectNames names, int top, Snapshot other) {
    List<String> parts = new ArrayList<>();
    int gameObject = file.documents.isTransform(top) ? file.tree().gameObjectOf(top) : NONE;
    for (int d : gameObject == NONE ? new int[0] : file.tree().children(gameObject)) {
      if (KeyedList.linkScript(file, d) == null) {
        parts.add(names.component(d));
      }
    }
    int below = 0;
    for (Deque<Integer> waiting = new ArrayDeque<>(List.of(top)); !waiting.isEmpty(); ) {
      for (int d : file.tree().children(waiting.pop())) {
        if (other.find(file.id(d)) == NONE) {
          below += file.isObject(d) ? 1 : 0;
          waiting.push(d);
        }
      }
    }
    if (below > 0) {
      parts.add(below + (below == 1 ? " object" : " objects") + " below it");
    }
    return String.join(", ", parts);
  }

  private void compareKept(int a, int b) {
    if (b != now.count) {
      compareDocuments(a, b);
    }
    for (int i = 0; i < old.tree().childCount(a); i++) {
      int child = old.tree().child(a, i);
      if (inNew(child) == NONE) {
        compareRemoved(child);
      }
    }
    compareOrder(a, b);
  }

  private void compareRemoved(int document) {
    if (KeyedList.linkScript(old, document) != null) {
      fields(inNew(old.tree().parent(document))).compareRows(old.body(document), null);
    } else if (old.documents.stripped[document]) {
      Arrays.stream(old.tree().children(document))
          .filter(d -> inNew(d) == NONE)
          .forEach(this::compareRemoved);
    } else {
      String component = oldNames.componentUnlessObject(document);
      changes.add(
          new Change(
              Kind.REMOVED,
              oldNames.path(document),
              component,
              "",
              contents(old, oldNames, document, now),
              ""));
    }
  }

  private void compareDocuments(int a, int b) {
    boolean same = old.sameBytes(a, now, b);
    if (now.documents.stripped[b]) {
      return;
    }
    if (!same
        && old.tree().parentId(a) != now.tree().parentId(b)
        && !now.documents.isGameObject(b)) {
      String before = now.isObject(b) ? oldNames.path(a) : oldNames.describe(a);
      add(Kind.MOVED, b, "", before, newNames.path(b));
    } else if (now.isObject(b)
        && !(same && hasSameGameObject(a, b))
        && !oldNames.name(a).equals(newNames.name(b))) {
      add(Kind.RENAMED, b, "", oldNames.name(a), newNames.name(b));
    }
    if (same) {
      return;
    }
    if (KeyedList.linkScript(now, b) != null) {
      fields(b).compareRows(old.body(a), now.body(b));
    } else {
      fields(b).compareBodies(old.body(a), now.body(b));
    }
  }

  private boolean hasSameGameObject(int a, int b) {
    int before = old.tree().gameObjectOf(a);
    int after = now.tree().gameObjectOf(b);
    return before == NONE || after == NONE || old.sameBytes(before, now, after);
  }

  /** Compares the order of those children that have a place under this parent in both versions. */
  private void compareOrder(int a, int b) {
    if (now.tree().childCount(b) < 2) {
      return;
    }
    int[] before =
        Arrays.stream(old.tree().children(a))
            .map(this::inNew)
            .filter(d -> staysUnder(d, a, b))
            .toArray();
    int[] after = Arrays.stream(now.tree().children(b)).filter(d -> staysUnder(d, a, b)).toArray();
    int from = Arrays.mismatch(before, after);
    if (from >= 0) {
      int to = after.length;
      while (before[to - 1] == after[to - 1]) {
        to--;
      }
      boolean components = b != now.count && now.documents.isGameObject(b);
      String object = b == now.count ? "Scene" : newNames.path(b);
      changes.add(
          new Change(
              Kind.REORDERED,
              object,
              "",
              components ? "components" : "children",
              list(before, from, to),
              list(after, from, to)));
    }
  }

  private boolean staysUnder(int document, int oldParent, int newParent) {
    int before = document == NONE ? NONE : inOld(document);
    return before != NONE
        && old.tree().parent(before) == oldParent
        && now.tree().parent(document) == newParent
        && old.tree().hasPlace(before)
        && now.tree().hasPlace(document)
        && !now.documents.stripped[document];
  }

  private String list(int[] documents, int from, int to) {
    return Arrays.stream(documents, from, to)
        .mapToObj(d -> now.isObject(d) ? newNames.numberedName(d) : newNames.component(d))
        .collect(Collectors.joining(", ", "[", "]"));
  }

  private FieldChanges fields(int document) {
    return new FieldChanges(oldNames, newNames, now, document, changes);
  }

  private void add(Kind kind, int document, String field, String before, String after) {
    String component = newNames.componentUnlessObject(document);
    changes.add(new Change(kind, newNames.path(document), component, field, before, after));
  }
}
