package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Chooses the new IDs of all prefabs, such that every reference leads where it did. */
final class NewPrefabIds {
  private static final int MOST_ROUNDS = 8;
  private static final String CYCLE =
      "its IDs and those of prefabs that it refers to depend on each other in a cycle";

  final KeptIds keptIds;
  final Renumbering renumbering;

  private final Set<Path> selected;
  private final Set<PrefabReference> targets = new LinkedHashSet<>();
  private final List<String> order;

  /** The numbers in each prefab's references when its IDs were last chosen. */
  private final Map<String, long[]> chosenWith = new HashMap<>();

  private NewPrefabIds(Path root, ProjectIndex index, Set<Path> selected) {
    this.selected = selected;
    keptIds = new KeptIds(root, index);
    Map<String, PrefabIds> ids = new TreeMap<>();
    Map<String, Set<String>> dependencies = new TreeMap<>();
    keptIds.traceable.forEach(
        (guid, prefab) -> {
          ids.put(guid, Objects.requireNonNull(prefab.ids()));
          dependencies.put(guid, prefab.dependencies());
        });
    renumbering = new Renumbering(new Numbering(ids), new Numbering(new TreeMap<>(ids)));

    DependencyOrder graph = DependencyOrder.of(dependencies);
    order = graph.order();
    graph.cyclic().forEach(guid -> keptIds.freeze(guid, CYCLE));
    index.assets().values().forEach(asset -> targets.addAll(asset.targets()));
    for (PrefabReference target : targets) {
      if (renumbering.routes(target).isEmpty()) {
        keptIds.pinOpaqueInstances(target.guid());
      }
    }
  }

  static NewPrefabIds of(Path root, ProjectIndex index, Set<Path> selected) throws IOException {
    NewPrefabIds newIds = new NewPrefabIds(root, index, selected);
    do {
      newIds.settle();
    } while (newIds.freezeWhatBreaks());
    return newIds;
  }

  /**
   * One round in order of dependency nearly always does. But documents that share a key choose by
   * body, so a reference outside any instance can matter too.
   */
  private void settle() throws IOException {
    for (int round = 1; ; round++) {
      List<String> changed = new ArrayList<>();
      for (String guid : order) {
        long[] id = choose(guid);
        PrefabIds current = renumbering.after.get(guid);
        if (!Arrays.equals(id, current.id)) {
          renumbering.after.prefabs.put(guid, current.renumbered(id));
          changed.add(guid);
        }
      }
      if (changed.isEmpty()) {
        return;
      }
      if (round % MOST_ROUNDS == 0) {
        changed.forEach(guid -> keptIds.freeze(guid, CYCLE));
      }
    }
  }

  private long[] choose(String guid) throws IOException {
    TextAsset prefab = Objects.requireNonNull(keptIds.traceable.get(guid));
    if (keptIds.whyFrozen(guid) != null || !selected.contains(prefab.file())) {
      return followSources(guid);
    }
    long[] numbers = prefab.targets().stream().mapToLong(renumbering::translate).toArray();
    if (Arrays.equals(numbers, chosenWith.put(guid, numbers))) {
      return renumbering.after.get(guid).id;
    }
    byte[] text = renumbering.rewriteReferences(prefab.readAgain(), false);
    return CanonicalIds.choose(BlockScanner.scan(text), keptIds.pinned(guid)).id;
  }

  /** In a prefab that keeps its IDs, a stripped document's still follows from its source's. */
  private long[] followSources(String guid) {
    PrefabIds old = renumbering.before.get(guid);
    long[] id = old.id.clone();
    for (int d = old.stripped.nextSetBit(0); d >= 0; d = old.stripped.nextSetBit(d + 1)) {
      PrefabReference self = new PrefabReference(guid, id[d]);
      if (renumbering.routes(self).get(0).rest() != null) {
        id[d] = renumbering.translate(self);
      }
    }
    return id;
  }

  /** Returns whether some prefab's new IDs proved unsafe, so that all must settle again. */
  private boolean freezeWhatBreaks() {
    Map<String, String> unsafe = new HashMap<>();
    for (PrefabReference target : targets) {
      if (!renumbering.keeps(target)) {
        unsafe.putIfAbsent(
            target.guid(),
            "with new IDs, the reference " + target.number() + " would go astray in ");
      }
    }
    for (String guid : order) {
      int clashes = renumbering.after.clashes(guid);
      if (clashes > 0 && clashes > renumbering.before.clashes(guid)) {
        unsafe.putIfAbsent(guid, "with new IDs, two nested objects would have one number in ");
      }
    }
    // Only the first: the fault of those that nest it may be the same one.
    for (String guid : order) {
      if (unsafe.containsKey(guid)) {
        TextAsset prefab = Objects.requireNonNull(keptIds.traceable.get(guid));
        String reason = unsafe.get(guid) + keptIds.name(prefab);
        if (keptIds.freeze(guid, reason) || keptIds.freezeWithNested(guid, reason)) {
          return true;
        }
      }
    }
    return false;
  }
}
