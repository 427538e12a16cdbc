package dev.scenelink.canonicalizer.internal.project;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The numbers that only a regenerated file has, and that it loses with its earlier IDs back. */
final class LostNumbers implements LongPredicate {
  private final Snapshot earlier;
  private final Snapshot file;
  private final long[] ids;
  private @Nullable Set<Long> nested;

  LostNumbers(Snapshot earlier, Snapshot file, long[] ids) {
    this.earlier = earlier;
    this.file = file;
    this.ids = ids;
  }

  @Override
  public boolean test(long number) {
    int document = file.find(number);
    return document == NONE ? nested().contains(number) : isLost(document);
  }

  private boolean isLost(int document) {
    return ids[document] != file.id(document) && earlier.find(file.id(document)) == NONE;
  }

  /** A variant has no document for its root, but its instance overrides that root. */
  private Set<Long> nested() {
    if (nested == null) {
      nested = new HashSet<>();
      for (ExternalReference reference : BlockScanner.externalReferences(file.text)) {
        int document = file.documents.around(reference.idStart());
        if (file.documents.isInstance(document) && isLost(document)) {
          nested.add(CanonicalIds.nested(file.id(document), reference.fileId()));
        }
      }
    }
    return nested;
  }
}
