package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.Conflict;
import dev.scenelink.canonicalizer.internal.objects.Assets;
import dev.scenelink.canonicalizer.internal.objects.ObjectNames;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What the two sides of a merge disagree about, in the designer's words. */
final class Disputes {
  final Set<Conflict> conflicts = new LinkedHashSet<>();
  final Set<String> notes = new LinkedHashSet<>();

  private final Assets assets;
  private final Map<Snapshot, ObjectNames> names = new HashMap<>();
  private final Set<Long> explained = new HashSet<>();

  Disputes(Assets assets) {
    this.assets = assets;
  }

  ObjectNames names(Snapshot file) {
    return names.computeIfAbsent(file, each -> new ObjectNames(each, assets));
  }

  void add(Snapshot file, int document, String field, String reason) {
    ObjectNames words = names(file);
    String component =
        field.isEmpty() ? words.componentUnlessObject(document) : words.component(document);
    add(file, document, component, field, reason);
  }

  void add(Snapshot file, int document, String component, String field, String reason) {
    conflicts.add(new Conflict(names(file).path(document), component, field, reason));
    explain(file.id(document));
  }

  void note(Snapshot file, int document, String text) {
    ObjectNames words = names(file);
    notes.add(
        new Conflict(words.path(document), words.componentUnlessObject(document), "", text)
            .toString());
  }

  /** Says that a fault around a document needs no conflict of its own. */
  void explain(long id) {
    explained.add(id);
  }

  boolean explains(long id) {
    return explained.contains(id);
  }
}
