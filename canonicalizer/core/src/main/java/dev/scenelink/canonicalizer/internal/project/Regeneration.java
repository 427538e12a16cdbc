package dev.scenelink.canonicalizer.internal.project;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.EarlierIds;
import dev.scenelink.canonicalizer.internal.match.Fingerprints;
import dev.scenelink.canonicalizer.internal.match.Matching;
import dev.scenelink.canonicalizer.internal.match.Pairs;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.LineEndings;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a file that a program wrote anew from one that was edited. An editor leaves each object its
 * ID, whatever else changes. In doubt a file counts as edited, since it is then not written.
 */
final class Regeneration {
  /** Two objects may look like each other's earlier selves because a person swapped them. */
  private static final int MOST_SWAPPED = 2;

  private final Snapshot committed;
  private final Snapshot file;
  private final Pairs byContent;

  /** Objects that have the ID which they had. */
  private int kept;

  /** Objects that had a namesake, and have an ID that was nobody's. */
  private int renumbered;

  /** Objects whose ID was another's, as when a generator counts up and has inserted one. */
  private int displaced;

  private Regeneration(Snapshot committed, Snapshot file) {
    this.committed = committed;
    this.file = file;
    byContent = Matching.byContent(new Fingerprints(committed), new Fingerprints(file));
    for (int d : objectsOf(file)) {
      count(d);
    }
  }

  /** Returns the IDs that a regenerated file gets back, and null for a file that was edited. */
  static @Nullable EarlierIds idsFor(Snapshot committed, Snapshot file) {
    return new Regeneration(committed, file).choose();
  }

  /** Returns the documents whose IDs tell: a scene's settings have the same in every scene. */
  static int[] objectsOf(Snapshot file) {
    int[] objects = IntStream.range(0, file.count).filter(file::isObject).toArray();
    return IntStream.of(objects.length > 0 ? objects : IntStream.range(0, file.count).toArray())
        .filter(d -> !Snapshot.isFixed(file.id(d)))
        .toArray();
  }

  private void count(int document) {
    Fingerprints old = byContent.old;
    Fingerprints now = byContent.now;
    int owner = committed.find(file.id(document));
    int alike = byContent.oldOf(document);
    if (owner == NONE) {
      renumbered += alike != NONE && old.label[alike] == now.label[document] ? 1 : 0;
    } else if (committed.isObject(owner) != file.isObject(document)
        || (alike != NONE
            && old.whole[alike] == now.whole[document]
            && old.label[owner] != now.label[document])) {
      displaced++;
    } else {
      kept++;
    }
  }

  private @Nullable EarlierIds choose() {
    EarlierIds ids = new EarlierIds(byContent);
    boolean shifted = displaced > MOST_SWAPPED && displaced > kept;
    if (kept + displaced == 0
        || shifted
        || (file.isCanonical() && !hasTheSameIds())
        || LineEndings.areAllThatDiffers(ids.write(), committed.file.saved())) {
      return ids;
    }
    // Unity gives a regenerated prefab's root its old ID, and a tool may rebuild part of a scene.
    return renumbered > kept + displaced
        ? new EarlierIds(Matching.byIdThenContent(byContent.old, byContent.now))
        : null;
  }

  private boolean hasTheSameIds() {
    return file.count == committed.count
        && IntStream.range(0, file.count).allMatch(d -> committed.find(file.id(d)) != NONE);
  }
}
