package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where one side removes a part of a prefab from an instance, and the other overrides it. */
final class RemovedParts {
  private static final List<String> LISTS = List.of("m_RemovedComponents", "m_RemovedGameObjects");

  private RemovedParts() {}

  /** Takes three versions of {@code m_Modification}, and returns the loser's less what has lost. */
  static Value settle(Place place, @Nullable Value base, Value won, Value lost) {
    Set<Long> restored = new HashSet<>();
    for (Value override : disputed(place, place.contest().loser(), base, lost, won)) {
      restored.add(Overrides.target(override));
    }
    Set<Value> dropped = new HashSet<>(disputed(place, place.contest().winner(), base, won, lost));
    Value rest = lost;
    for (Value list : lost.children()) {
      Value kept =
          list.without(
              item ->
                  list.hasKey(Overrides.LIST)
                      ? dropped.contains(item)
                      : LISTS.contains(list.key()) && restored.contains(item.hash()));
      rest = kept == list ? rest : rest.with(kept);
    }
    return rest;
  }

  private static List<Value> disputed(
      Place place, Branch remover, @Nullable Value base, Value removing, Value overriding) {
    Set<Long> removed = removedBy(removing);
    removed.removeAll(removedBy(base));
    removed.removeAll(removedBy(overriding));
    Entries before =
        KeyedList.OVERRIDES.itemsOf(
            base == null || removed.isEmpty() ? null : base.field(Overrides.LIST));
    List<Value> disputed = new ArrayList<>();
    for (Value override :
        Value.childrenOf(removed.isEmpty() ? null : overriding.field(Overrides.LIST))) {
      if (removed.contains(Overrides.target(override))
          && !Noise.sameButForRounding(before.get(KeyedList.OVERRIDES.keyOf(override)), override)) {
        disputed.add(override);
        place
            .override(override, Overrides.path(override))
            .dispute(
                remover.name
                    + " removed that part, but "
                    + place.contest().other(remover).name
                    + " overrode it");
      }
    }
    return disputed;
  }

  private static Set<Long> removedBy(@Nullable Value modification) {
    Set<Long> parts = new HashSet<>();
    for (String name : LISTS) {
      Value.childrenOf(modification == null ? null : modification.field(name))
          .forEach(part -> parts.add(part.hash()));
    }
    return parts;
  }
}
