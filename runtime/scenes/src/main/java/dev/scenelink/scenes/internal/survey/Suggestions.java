package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.internal.place.Nearest;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

/** Suggests which scene id was meant. */
final class Suggestions {
  /** Each search compares every id, so the time would otherwise grow with the square. */
  private static final int MAX_SEARCHES = 100;

  private final Collection<String> ids;
  private final Map<String, String> nearest = new HashMap<>();

  Suggestions(Collection<String> ids) {
    this.ids = new TreeSet<>(ids);
  }

  /** A sentence with a space before it, or nothing if no id is at least half the same. */
  String hint(String wanted) {
    String id =
        nearest.size() < MAX_SEARCHES
            ? nearest.computeIfAbsent(wanted, key -> Nearest.of(key, ids))
            : nearest.get(wanted);
    return id == null
            || Nearest.editDistance(wanted, id) * 2 > Math.max(wanted.length(), id.length())
        ? ""
        : " The nearest is " + Wording.quote(id) + ".";
  }
}
