package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One side of a merge, in which each document has the ID that it has in the base. */
final class Branch {
  /** A field of a document, by the keys that lead to it. */
  record Spot(long document, List<String> path) {
    Spot child(String key) {
      return new Spot(document, Stream.concat(path.stream(), Stream.of(key)).toList());
    }
  }

  /** Either "ours" or "theirs". */
  final String name;

  final Snapshot base;
  final Snapshot file;

  /** The IDs of the documents that were matched with the base's only by a guess. */
  final Set<Long> doubtful;

  /** The documents that are new, or whose bytes are not the base's. */
  final BitSet changed = new BitSet();

  /** Whether its own IDs said nothing, so that a much edited object may pass for a new one. */
  final boolean isMatchedByContent;

  Branch(
      String name, Snapshot base, Snapshot file, Set<Long> doubtful, boolean isMatchedByContent) {
    this.isMatchedByContent = isMatchedByContent;
    this.name = name;
    this.base = base;
    this.file = file;
    this.doubtful = doubtful;
    for (int d = 0; d < file.count; d++) {
      int old = inBase(d);
      if (old == NONE || !file.sameBytes(d, base, old)) {
        changed.set(d);
      }
    }
  }

  Branch with(Snapshot otherBase, Snapshot otherFile) {
    return otherBase == base && otherFile == file
        ? this
        : new Branch(name, otherBase, otherFile, doubtful, isMatchedByContent);
  }

  /** Returns this side with some fields as the base has them. A new document stays as it is. */
  Branch without(Set<Spot> changes) {
    Map<Long, List<List<String>>> paths =
        changes.stream().collect(groupingBy(Spot::document, mapping(Spot::path, toList())));
    Map<Integer, Value> bodies = new HashMap<>();
    paths.forEach(
        (id, ofDocument) -> {
          int d = file.find(id);
          if (inBase(d) != NONE) {
            bodies.put(d, restore(file.body(d), base.body(inBase(d)), ofDocument, 0));
          }
        });
    return with(base, file.edited(bodies));
  }

  private static Value restore(Value mapping, Value before, List<List<String>> paths, int depth) {
    Map<String, List<List<String>>> byKey =
        paths.stream().collect(groupingBy(path -> path.get(depth)));
    Entries earlier = Entries.fieldsOf(before);
    List<Value> fields = new ArrayList<>();
    for (Value field : mapping.children()) {
      List<List<String>> below = byKey.get(field.key());
      Value old = earlier.get(field.keyHash());
      if (below == null) {
        fields.add(field);
      } else if (old != null) {
        boolean whole = below.stream().anyMatch(path -> path.size() == depth + 1);
        fields.add(whole ? old : restore(field, old, below, depth + 1));
      }
    }
    return mapping.withChildren(fields);
  }

  boolean isOurs() {
    return name.equals("ours");
  }

  int inBase(int document) {
    return base.find(file.id(document));
  }

  boolean has(long id) {
    return file.find(id) != NONE;
  }

  boolean hasChanged(long id) {
    return has(id) ? changed.get(file.find(id)) : base.find(id) != NONE;
  }

  int[] added() {
    return changed.stream().filter(d -> inBase(d) == NONE).toArray();
  }

  /** Returns the documents that a document refers to more often than it did in the base. */
  int[] newTargets(int document) {
    LongIntMap before = new LongIntMap(8);
    int old = inBase(document);
    if (old != NONE) {
      int[] first = base.documents.firstReference;
      for (int r = first[old]; r < first[old + 1]; r++) {
        long id = base.references.number[r];
        before.put(id, Math.max(before.get(id), 0) + 1);
      }
    }
    IntStream.Builder targets = IntStream.builder();
    for (int target : file.targets(document)) {
      int left = before.get(file.id(target));
      if (left > 0) {
        before.put(file.id(target), left - 1);
      } else {
        targets.add(target);
      }
    }
    return targets.build().toArray();
  }
}
