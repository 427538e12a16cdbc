package dev.scenelink.scenes.internal.format;

import dev.scenelink.scenes.internal.format.PlannedObject.Part;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * Gives the documents of one save their file IDs and their order. A document keeps the ID that it
 * has. A new one gets its canonical ID while the scene is being made from nothing, and otherwise a
 * large number that no other branch will choose.
 */
final class FileNumbering {
  static final long ROOTS_ID = Long.MAX_VALUE;

  private final FileHistory history;
  private final List<PlannedObject> objects;
  private final List<Part> documents = new ArrayList<>();

  FileNumbering(FileHistory history, List<PlannedObject> objects) {
    this.history = history;
    this.objects = objects;
    for (PlannedObject object : objects) {
      documents.add(object.own());
      documents.addAll(object.listed);
    }
  }

  /**
   * Gives every document its ID.
   *
   * @param seed where new IDs start from, which is asked only if some are needed
   * @return whether the file counts as canonical. One that was read with kept IDs never does, so
   *     that saving it unchanged changes no byte.
   */
  boolean number(LongSupplier seed) {
    long[] canonical = history.versionRead < 2 ? CanonicalNumbers.of(documents) : null;
    if (canonical != null && mayTakeCanonicalIds(canonical)) {
      for (int d = 0; d < canonical.length; d++) {
        documents.get(d).setId(canonical[d]);
      }
      return true;
    }
    if (documents.stream().anyMatch(each -> each.id() == 0 || !isAtHome(each.owner()))) {
      numberNewDocuments(seed.getAsLong());
    }
    return Arrays.equals(documents.stream().mapToLong(Part::id).toArray(), canonical);
  }

  /**
   * The documents by the low 31 bits of their IDs. Canonical IDs are then ascending, and new
   * documents are spread among them, so that two branches seldom add theirs at one place.
   */
  List<Part> inOrder() {
    long[] keys = new long[documents.size()];
    Arrays.setAll(keys, d -> placeOf(documents.get(d).id()) << 32 | d);
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToObj(key -> documents.get((int) key)).toList();
  }

  static long placeOf(long id) {
    return id & Integer.MAX_VALUE;
  }

  /** Makes the objects remember their IDs. Call this once the text has been written. */
  void keep() {
    history.partsSaved = 0;
    for (PlannedObject object : objects) {
      object.stored.set(history, object.ids, object.object);
      history.partsSaved += 2 + object.components.size();
    }
  }

  /**
   * Locators and resolvers may change their IDs here, since nothing but their object refers to
   * them.
   */
  private boolean mayTakeCanonicalIds(long[] canonical) {
    int kept = 0;
    for (int d = 0; d < canonical.length && history.givesCanonicalIds; d++) {
      Part document = documents.get(d);
      if (document.id() != 0 && !document.holdsRecords()) {
        history.givesCanonicalIds = document.id() == canonical[d];
        kept++;
      }
    }
    history.givesCanonicalIds &= kept == history.partsSaved;
    return history.givesCanonicalIds;
  }

  private boolean isAtHome(PlannedObject object) {
    return object.stored.isFrom(history);
  }

  private void numberNewDocuments(long seed) {
    Set<Long> taken = new HashSet<>(List.of(0L, ROOTS_ID));
    for (PlannedObject object : objects) {
      if (isAtHome(object)) {
        Arrays.stream(object.ids).forEach(taken::add);
      }
    }
    history.pastIds = mix(history.pastIds + seed);
    long next = 0;
    for (Part document : documents) {
      if (document.slot() == FileIds.OBJECT) {
        history.pastIds = mix(history.pastIds);
        next = history.pastIds;
      }
      // An object from a copy of this file may bring an ID that is in use here.
      if (document.id() != 0 && (isAtHome(document.owner()) || taken.add(document.id()))) {
        continue;
      }
      if (document.holdsRecords()) {
        // Two branches that give one object a locator or a resolver must add the same document.
        document.setId(takeLarge(mix(mix(document.owner().own().id()) + document.slot()), taken));
      } else {
        // An object's new documents get neighbouring numbers, and so are one block in a diff.
        document.setId(takeLarge(next, taken));
        next = document.id() + 1;
      }
    }
  }

  /**
   * Takes the first free number from {@code start} on that is positive and too large to be a
   * canonical ID.
   */
  private static long takeLarge(long start, Set<Long> taken) {
    long id = start & Long.MAX_VALUE;
    while (FileIds.isSmall(id) || !taken.add(id)) {
      id = FileIds.isSmall(id) ? id + (1L << 32) : (id + 1) & Long.MAX_VALUE;
    }
    return id;
  }

  /**
   * The step of SplitMix64. Teammates must agree on the IDs that come from it, so it never changes.
   */
  static long mix(long value) {
    long z = value + 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
