package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.objects.DocumentOrder;
import dev.scenelink.canonicalizer.internal.objects.ObjectTree;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.RenumberedText;
import java.util.Arrays;
import java.util.BitSet;

/** The IDs and the order that a regenerated file takes from its earlier version. */
public final class EarlierIds {
  /** The ID that each document of the regenerated file gets. */
  public final long[] id;

  private final Snapshot earlier;
  private final Snapshot file;
  private final long[] canonical;
  private final Pairs pairs;

  public EarlierIds(Snapshot earlier, Snapshot file) {
    this(Matching.byContent(new Fingerprints(earlier), new Fingerprints(file)));
  }

  public EarlierIds(Pairs pairs) {
    this.pairs = pairs;
    earlier = pairs.old.file;
    file = pairs.now.file;
    canonical = CanonicalIds.choose(file.file, new BitSet()).id;
    id = new long[file.count];
    FreeIds free = new FreeIds(file);
    for (int d = 0; d < file.count; d++) {
      long wanted = pairs.oldOf(d) == NONE ? 0 : earlier.id(pairs.oldOf(d));
      if (Snapshot.isFixed(file.id(d))) {
        id[d] = file.id(d);
      } else if (!Snapshot.isFixed(wanted) && free.take(wanted)) {
        id[d] = wanted;
      }
    }
    numberNewDocuments(free);
  }

  /** A new document never takes the ID of one that is gone, since other files may still hold it. */
  private void numberNewDocuments(FreeIds freeHere) {
    FreeIds free = new FreeIds(file).avoid(earlier);
    boolean prefab = !file.documents.isScene();
    int[] order = indexes();
    Ints.sortByValue(order, 0, order.length, canonical);
    for (int d : order) {
      if (id[d] == 0 && !(prefab && isNested(d))) {
        id[d] = free.takeNear(canonical[d]);
        freeHere.take(id[d]);
      }
    }
    // In a prefab, a nested object's ID follows from its instance's.
    for (int d : order) {
      if (id[d] == 0) {
        long nested =
            CanonicalIds.nested(id[file.tree().parent(d)], file.documents.source(d).fileId());
        do {
          id[d] = Snapshot.isFixed(nested) || !freeHere.take(nested) ? 0 : nested;
          nested = id[d] == 0 ? free.takeNear(canonical[d]) : nested;
        } while (id[d] == 0);
      }
    }
  }

  private boolean isNested(int document) {
    int parent = file.tree().parent(document);
    return file.documents.stripped[document]
        && parent != file.count
        && file.documents.isInstance(parent)
        && file.documents.source(document).fileId() != 0;
  }

  public byte[] write() {
    DocumentOrder sorting = DocumentOrder.keptBy(earlier);
    int[] order = (sorting == null ? DocumentOrder.ASCENDING : sorting).sort(id);
    if (sorting == null) {
      Ints.sortByValue(order, 0, order.length, places());
    }
    byte[] text = RenumberedText.write(file.file, id, order);
    boolean kept = earlier.format() >= FormatVersion.KEPT_IDS || !Arrays.equals(id, canonical);
    return file.format() == 1 && kept
        ? new Snapshot(text).withFormat(FormatVersion.KEPT_IDS).text
        : text;
  }

  /**
   * A new component goes where one of its object's has gone, or else after the one before it. Other
   * new documents follow the old ones in the order of the hierarchy, but a scene's roots stay last.
   */
  private long[] places() {
    ObjectTree tree = file.tree();
    long[] place = new long[file.count];
    long next = 2L * earlier.count;
    for (int d : tree.topDown) {
      place[d] = pairs.oldOf(d) == NONE ? next++ : 2L * pairs.oldOf(d);
    }
    for (int d = 0; d < file.count; d++) {
      if (file.documents.isGameObject(d) && pairs.oldOf(d) != NONE) {
        placeComponents(d, place);
      } else if (id[d] == Long.MAX_VALUE && earlier.find(id[d]) == earlier.count - 1) {
        place[d] = Long.MAX_VALUE;
      }
    }
    return place;
  }

  private void placeComponents(int gameObject, long[] place) {
    int[] gone =
        Arrays.stream(earlier.tree().children(pairs.oldOf(gameObject)))
            .filter(d -> pairs.newOf(d) == NONE)
            .toArray();
    int used = 0;
    int transform = file.tree().parent(gameObject);
    long last = place[transform == file.count ? gameObject : transform];
    for (int d : file.tree().children(gameObject)) {
      if (pairs.oldOf(d) == NONE) {
        place[d] = used < gone.length ? 2L * gone[used++] : last | 1;
      }
      last = place[d];
    }
  }

  private int[] indexes() {
    int[] indexes = new int[file.count];
    Arrays.setAll(indexes, d -> d);
    return indexes;
  }
}
