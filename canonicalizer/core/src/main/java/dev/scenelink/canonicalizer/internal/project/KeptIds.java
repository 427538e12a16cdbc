package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which prefabs, and which instances in them, must keep their IDs, and why. */
final class KeptIds {
  private static final int MOST_NESTING_LEVELS = 64;
  private static final long MOST_NESTED_OBJECTS = 2_000_000;

  /** The prefabs through which references can be traced, by GUID. */
  final Map<String, TextAsset> traceable = new TreeMap<>();

  private final Path root;
  private final Map<String, Collection<String>> nests = new TreeMap<>();
  private final Map<String, String> frozen = new HashMap<>();
  private final Set<String> frozenWithNested = new HashSet<>();
  private final Map<String, BitSet> pinned = new HashMap<>();

  /** The prefabs that nest, at any depth, a source that cannot be read. */
  private final Set<String> opaque = new HashSet<>();

  KeptIds(Path root, ProjectIndex index) {
    Collection<TextAsset> assets = index.assets().values();
    this.root = root;
    Map<String, List<TextAsset>> byGuid = new TreeMap<>();
    for (TextAsset asset : assets) {
      String guid = asset.guid();
      PrefabIds ids = asset.ids();
      if (guid != null) {
        byGuid.computeIfAbsent(guid, unused -> new ArrayList<>()).add(asset);
        nests
            .computeIfAbsent(guid, unused -> new ArrayList<>())
            .addAll(ids == null ? asset.mentions() : ids.sources.values());
      }
    }
    byGuid.forEach(this::admit);
    index.files().kept.forEach(this::freezeWithNested);
    for (TextAsset asset : assets) {
      if (asset.problem() != null) {
        String reason = name(asset) + " may refer to it but cannot be read; mend that file first";
        asset.mentions().forEach(guid -> freezeWithNested(guid, reason));
      }
      for (String guid : asset.notRewritable()) {
        freezeWithNested(guid, ProjectFiles.notRewritable(name(asset)));
      }
      TextAsset.Kept kept = asset.whyKept();
      if (kept != null) {
        kept.sources().forEach(guid -> freezeWithNested(guid, kept.ofSources()));
        if (asset.guid() != null) {
          freeze(asset.guid(), kept.own());
        }
      }
    }
    limitNesting();
  }

  /** Returns why a prefab keeps all of its own IDs, if it does. */
  @Nullable String whyFrozen(String guid) {
    return frozen.get(guid);
  }

  /** Returns the instances of a prefab that keep their IDs. */
  BitSet pinned(@Nullable String guid) {
    return pinned.getOrDefault(guid, new BitSet());
  }

  /** Returns false if the prefab was frozen already. */
  boolean freeze(String guid, String reason) {
    return frozen.putIfAbsent(guid, reason) == null;
  }

  /** Keeps every number in a prefab as it is, which takes the IDs of all that it nests. */
  boolean freezeWithNested(String guid, String reason) {
    boolean any = false;
    for (String nested : DependencyOrder.postOrder(guid, nests, frozenWithNested)) {
      any |= freeze(nested, reason);
    }
    return any;
  }

  /** Keeps the numbers of whatever a prefab takes from sources that cannot be read. */
  void pinOpaqueInstances(String guid) {
    TextAsset prefab = traceable.get(guid);
    if (prefab == null || !opaque.contains(guid) || pinned.containsKey(guid)) {
      return;
    }
    BitSet instances = new BitSet();
    pinned.put(guid, instances);
    for (var instance : Objects.requireNonNull(prefab.ids()).sources.entrySet()) {
      if (isOpaque(instance.getValue())) {
        instances.set(instance.getKey());
        pinOpaqueInstances(instance.getValue());
      }
    }
  }

  String name(TextAsset asset) {
    return UnityProject.relativeName(root, asset.file());
  }

  private boolean isOpaque(String source) {
    return !traceable.containsKey(source) || opaque.contains(source);
  }

  private void admit(String guid, List<TextAsset> claimants) {
    TextAsset first = claimants.get(0);
    if (claimants.size() > 1) {
      String both = name(first) + " and " + name(claimants.get(1));
      freezeWithNested(guid, both + " have one GUID; give one of them another");
    } else if (first.problem() == null) {
      traceable.put(guid, first);
    }
  }

  /** Tracing tries every nested instance, so their number must be bounded. */
  private void limitNesting() {
    Map<String, Integer> levels = new HashMap<>();
    Map<String, Long> objects = new HashMap<>();
    DependencyOrder nesting = DependencyOrder.of(nests);
    for (String guid : nesting.order()) {
      TextAsset prefab = traceable.get(guid);
      if (prefab == null) {
        continue;
      }
      PrefabIds ids = Objects.requireNonNull(prefab.ids());
      int level = 1;
      long count = ids.id.length;
      for (String source : ids.sources.values()) {
        level = Math.max(level, levels.getOrDefault(source, 0) + 1);
        count += objects.getOrDefault(source, 0L);
        if (isOpaque(source)) {
          opaque.add(guid);
        }
      }
      if (nesting.cyclic().contains(guid)) {
        traceable.remove(guid);
        freezeWithNested(guid, name(prefab) + " nests itself in a cycle");
      } else if (level > MOST_NESTING_LEVELS || count > MOST_NESTED_OBJECTS) {
        traceable.remove(guid);
        freezeWithNested(guid, name(prefab) + " nests more than 64 levels or 2,000,000 objects");
      } else {
        levels.put(guid, level);
        objects.put(guid, count);
      }
    }
  }
}
