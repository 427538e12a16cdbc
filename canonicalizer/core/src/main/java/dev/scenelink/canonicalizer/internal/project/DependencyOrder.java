package dev.scenelink.canonicalizer.internal.project;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The nodes of a graph in an order to work on them.
 *
 * @param order each node after those it depends on, as far as cycles allow
 * @param cyclic the nodes that depend on themselves, directly or not
 */
record DependencyOrder(List<String> order, Set<String> cyclic) {

  /** Kosaraju's algorithm. A dependency that is not a key of the map is ignored. */
  static DependencyOrder of(Map<String, ? extends Collection<String>> dependencies) {
    Map<String, List<String>> dependents = new HashMap<>();
    dependencies.keySet().forEach(node -> dependents.put(node, new ArrayList<>()));
    dependencies.forEach(
        (node, needed) ->
            needed.forEach(other -> dependents.getOrDefault(other, new ArrayList<>()).add(node)));

    List<String> order = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    dependencies.keySet().forEach(node -> order.addAll(postOrder(node, dependencies, seen)));

    Set<String> cyclic = new TreeSet<>();
    seen.clear();
    for (int i = order.size() - 1; i >= 0; i--) {
      String node = order.get(i);
      List<String> component = postOrder(node, dependents, seen);
      if (component.size() > 1 || dependents.getOrDefault(node, List.of()).contains(node)) {
        cyclic.addAll(component);
      }
    }
    return new DependencyOrder(order, cyclic);
  }

  /** Returns the nodes not yet seen that can be reached from one, each after its successors. */
  static List<String> postOrder(
      String start, Map<String, ? extends Collection<String>> edges, Set<String> seen) {
    List<String> order = new ArrayList<>();
    Deque<String> path = new ArrayDeque<>();
    Deque<Iterator<String>> remaining = new ArrayDeque<>();
    remaining.push(List.of(start).iterator());
    while (remaining.element().hasNext() || !path.isEmpty()) {
      if (remaining.element().hasNext()) {
        String node = remaining.element().next();
        Collection<String> successors = edges.get(node);
        if (successors != null && seen.add(node)) {
          path.push(node);
          remaining.push(successors.iterator());
        }
      } else {
        remaining.pop();
        order.add(path.pop());
      }
    }
    return order;
  }
}
