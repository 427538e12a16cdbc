package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.LineEndings;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a file that a program wrote anew from one that was edited. An editor leaves each object its
 * ID, whatever else changes. In doubt a file counts as edited, since it is then not written.
 */
public final class Regeneration {
  /** Two objects may look like each other's earlier selves because a person swapped them. */
  private static final int MOST_SWAPPED = 2;

  /** A person may delete the one or two objects of a small file, and make their like again. */
  private static final int MOST_REMADE = 2;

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
  public static @Nullable EarlierIds idsFor(Snapshot committed, Snapshot file) {
    return new Regeneration(committed, file).choose();
  }

  /** Whether most of the objects that a file still has are under other IDs than they were. */
  public static boolean changedMostIds(Snapshot committed, Snapshot file) {
    int[] objects = objectsOf(file);
    long untouched = IntStream.of(objects).filter(d -> isUntouched(committed, file, d)).count();
    if (2 * untouched >= objects.length) {
      return false;
    }
    Regeneration counts = new Regeneration(committed, file);
    return counts.isShifted() || (counts.isMostlyRenumbered() && counts.renumbered > MOST_REMADE);
  }

  /** Whether an object has the ID, the name and the place that it had. */
  private static boolean isUntouched(Snapshot committed, Snapshot file, int object) {
    int gameObject = file.documents.isTransform(object) ? file.tree().gameObjectOf(object) : NONE;
    for (int d : new int[] {object, gameObject == NONE ? object : gameObject}) {
      int old = committed.find(file.id(d));
      if (old == NONE || !file.sameBytes(d, committed, old)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the documents whose IDs tell: a scene's settings have the same in every scene. */
  public static int[] objectsOf(Snapshot file) {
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
    if (kept + displaced == 0
        || isShifted()
        || (file.isCanonical() && !hasTheSameIds())
        || LineEndings.areAllThatDiffers(ids.write(), committed.file.saved())) {
      return ids;
    }
    // Unity gives a regenerated prefab's root its old ID, and a tool may rebuild part of a scene.
    return isMostlyRenumbered()
        ? new EarlierIds(Matching.byIdThenContent(byContent.old, byContent.now))
        : null;
  }

  private boolean isShifted() {
    return displaced > MOST_SWAPPED && displaced > kept;
  }

  private boolean isMostlyRenumbered() {
    return renumbered > kept + displaced;
  }

  private boolean hasTheSameIds() {
    return file.count == committed.count
        && IntStream.range(0, file.count).allMatch(d -> committed.find(file.id(d)) != NONE);
  }
}
