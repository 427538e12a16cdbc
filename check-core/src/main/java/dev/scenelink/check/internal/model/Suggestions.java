package dev.scenelink.check.internal.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Suggests which of many names was meant. */
final class Suggestions {
  /** Each search compares every name, so the time would otherwise grow with the square. */
  private static final int MAX_SEARCHES = 100;

  private final Collection<String> names;
  private final Map<String, String> hints = new HashMap<>();

  Suggestions(Collection<String> names) {
    this.names = names;
  }

  /** A sentence with a space before it, or nothing. */
  String hint(String wanted) {
    return hints.size() < MAX_SEARCHES
        ? hints.computeIfAbsent(wanted, this::search)
        : hints.getOrDefault(wanted, "");
  }

  private String search(String wanted) {
    return names.stream()
        .sorted()
        .filter(wanted::equalsIgnoreCase)
        .findFirst()
        .map(name -> " The nearest is " + Words.quote(name) + ".")
        .orElse("");
  }
}
