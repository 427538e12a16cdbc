package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;
import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.Fingerprints;
import dev.scenelink.canonicalizer.internal.match.FreeIds;
import dev.scenelink.canonicalizer.internal.match.Matching;
import dev.scenelink.canonicalizer.internal.match.Pairs;
import dev.scenelink.canonicalizer.internal.match.Regeneration;
import dev.scenelink.canonicalizer.internal.objects.DocumentOrder;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.RenumberedText;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the documents of both sides the IDs that they have in the base. A side keeps its own,
 * unless it is canonical or was regenerated: then its IDs say nothing of identity, and it is
 * matched by content.
 */
final class Identities {
  final Branch ours;
  final Branch theirs;

  /** The order of the merged documents, or null if the sides are not sorted. */
  final @Nullable DocumentOrder sorting;

  final boolean bothCanonical;

  private final Snapshot base;
  private @Nullable Fingerprints basePrints;

  /** The side whose IDs the merged file takes, as it came and with the base's IDs. */
  private final Snapshot given;

  private final Snapshot matched;

  Identities(Snapshot base, Snapshot ourFile, Snapshot theirFile, boolean oursFirst) {
    this.base = base;
    boolean oursCanonical = ourFile.isCanonical();
    boolean theirsCanonical = theirFile.isCanonical();
    bothCanonical = oursCanonical && theirsCanonical;
    boolean baseCanonical = !bothCanonical && base.isCanonical();
    boolean oursAnew = oursCanonical || Regeneration.changedMostIds(base, ourFile);
    boolean theirsAnew = theirsCanonical || Regeneration.changedMostIds(base, theirFile);
    if (oursAnew && theirsAnew && !ourFile.isScene()) {
      // Other files know a prefab's objects by either side's IDs, so a person must choose.
      oursAnew = oursCanonical;
      theirsAnew = theirsCanonical;
    }
    Branch one = oursAnew ? byContent("ours", ourFile) : byId("ours", ourFile, baseCanonical);
    Branch other =
        theirsAnew ? byContent("theirs", theirFile) : byId("theirs", theirFile, baseCanonical);
    ours = one.with(base, LinkRows.withSharedIds(one, other));
    theirs = other.with(base, LinkRows.withSharedIds(other, one));

    boolean keepsIds = Math.max(ourFile.format(), theirFile.format()) >= FormatVersion.KEPT_IDS;
    boolean takesOurs =
        oursCanonical || (!theirsCanonical && oursAnew && (!theirsAnew || oursFirst));
    matched = takesOurs ? ours.file : theirs.file;
    given = keepsIds || !(oursAnew || theirsAnew) ? matched : takesOurs ? ourFile : theirFile;
    DocumentOrder ourOrder = DocumentOrder.keptBy(ourFile);
    sorting = ourOrder == DocumentOrder.keptBy(theirFile) ? ourOrder : null;
  }

  private Fingerprints basePrints() {
    if (basePrints == null) {
      basePrints = new Fingerprints(base);
    }
    return basePrints;
  }

  private Branch byContent(String name, Snapshot file) {
    Fingerprints prints = new Fingerprints(file);
    Pairs pairs = Matching.byContentOrSuspicion(basePrints(), prints);
    FreeIds free = new FreeIds(file).avoid(base);
    Set<Long> doubtful = new HashSet<>();
    long[] ids = new long[file.count];
    for (int d : file.tree().topDown) {
      int old = pairs.oldOf(d);
      int parent = file.tree().parent(d);
      if (old != NONE) {
        ids[d] = base.id(old);
        if (pairs.isDoubtful(old)) {
          doubtful.add(ids[d]);
        }
      } else if (Snapshot.isFixed(file.id(d)) || (!bothCanonical && free.take(file.id(d)))) {
        ids[d] = file.id(d);
      } else {
        // Two sides then give one ID only to the same addition in the same place.
        ids[d] =
            free.takeNear(mix(prints.whole[d] + (parent == file.count ? 0 : ids[parent])) >>> 1);
      }
    }
    return new Branch(name, base, file.renumbered(ids), doubtful, true);
  }

  /**
   * A side may have been renumbered before it began to keep its IDs. The sign is an ID that now
   * stands for the very content of another object.
   */
  private Branch byId(String name, Snapshot file, boolean baseCanonical) {
    Branch side = new Branch(name, base, file, new HashSet<>(), false);
    if (baseCanonical) {
      Fingerprints prints = new Fingerprints(file);
      Pairs pairs = Matching.byContent(basePrints(), prints);
      for (int d : file.tree().topDown) {
        int namesake = side.inBase(d);
        int alike = pairs.oldOf(d);
        if (namesake != NONE
            && alike != NONE
            && alike != namesake
            && !pairs.isDoubtful(alike)
            && pairs.old.whole[alike] == prints.whole[d]
            && pairs.old.whole[namesake] != prints.whole[d]) {
          side.doubtful.add(file.id(d));
        }
      }
    }
    return side;
  }

  /**
   * Returns the merged file with the IDs of a side that renumbered it, which other files now use.
   */
  Snapshot withSidesIds(Snapshot merged) {
    if (given == matched) {
      return merged;
    }
    long[] ids = merged.ids();
    for (int d = 0; d < ids.length; d++) {
      int there = matched.find(ids[d]);
      ids[d] =
          there != NONE ? given.id(there) : given.find(ids[d]) != NONE ? mix(ids[d]) >>> 1 : ids[d];
    }
    DocumentOrder order = DocumentOrder.of(merged);
    return new Snapshot(RenumberedText.write(merged.file, ids, order.sort(ids)));
  }
}
