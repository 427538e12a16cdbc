package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The IDs of a project's prefabs at one time, and the objects that numbers lead to under them. */
final class Numbering {
  /** A document of a prefab and, if it is an instance passed through, the rest of the way. */
  record Route(int document, @Nullable Route rest) {}

  /**
   * By GUID. Nesting among them has no cycle and is shallow, so it can be followed by recursion.
   */
  final Map<String, PrefabIds> prefabs;

  Numbering(Map<String, PrefabIds> prefabs) {
    this.prefabs = prefabs;
  }

  PrefabIds get(String guid) {
    return Objects.requireNonNull(prefabs.get(guid), guid);
  }

  /** Returns every way in which a number leads to an object: none if it cannot be traced. */
  List<Route> trace(String guid, long number) {
    PrefabIds prefab = prefabs.get(guid);
    if (prefab == null) {
      return List.of();
    }
    int own = prefab.document(number);
    if (own < 0) {
      own = prefab.document(number | Long.MIN_VALUE); // Nesting drops an ID's sign bit.
    }
    if (own >= 0 && !prefab.stripped.get(own)) {
      return List.of(new Route(own, null));
    }
    List<Route> routes = new ArrayList<>(0);
    for (Map.Entry<Integer, String> instance : prefab.sources.entrySet()) {
      long inSource = CanonicalIds.nested(prefab.id[instance.getKey()], number);
      for (Route rest : trace(instance.getValue(), inSource)) {
        routes.add(new Route(instance.getKey(), rest));
      }
    }
    // A stripped document stands for its object even where the source cannot be read.
    return routes.isEmpty() && own >= 0 ? List.of(new Route(own, null)) : routes;
  }

  long numberOf(String guid, Route route) {
    PrefabIds prefab = get(guid);
    long id = prefab.id[route.document()];
    Route rest = route.rest();
    String source = prefab.sources.get(route.document());
    return rest == null || source == null ? id : CanonicalIds.nested(id, numberOf(source, rest));
  }

  /** Counts the objects of a prefab, nested ones included, whose number another has too. */
  int clashes(String guid) {
    return clashes(get(guid), 0, new LongIntMap(64));
  }

  private int clashes(PrefabIds prefab, long instances, LongIntMap seen) {
    int clashes = 0;
    for (int d = 0; d < prefab.id.length; d++) {
      long number = CanonicalIds.nested(instances, prefab.id[d]);
      String source = prefab.sources.get(d);
      if (source != null && prefabs.containsKey(source)) {
        clashes += clashes(get(source), number, seen);
      } else if (!prefab.stripped.get(d) && seen.put(number, 0) != LongIntMap.ABSENT) {
        clashes++;
      }
    }
    return clashes;
  }
}
