package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.Conflict;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.ids.KeptScene;
import dev.scenelink.canonicalizer.internal.merge.Branch.Spot;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A base and its two sides, ready to be merged in favour of either. */
final class ThreeVersions {

  private final Identities identities;
  private final LinkFields links;
  private final List<Branch> asGiven;
  private final Branch ours;
  private final Branch theirs;
  private final boolean oursFirst;
  private final long format;

  ThreeVersions(Snapshot base, Snapshot ourFile, Snapshot theirFile) {
    oursFirst = Arrays.compare(ourFile.text, theirFile.text) < 0;
    format = Math.max(ourFile.format(), theirFile.format());
    identities = new Identities(base, ourFile, theirFile, oursFirst);
    asGiven = List.of(identities.ours, identities.theirs);
    links = new LinkFields(identities.ours, identities.theirs);
    Snapshot inlined = links.inline(base);
    ours = identities.ours.with(inlined, links.inline(identities.ours.file));
    theirs = identities.theirs.with(inlined, links.inline(identities.theirs.file));
  }

  /** Returns a sound file in which one side has won every dispute. */
  Snapshot settle(boolean oursWins, Disputes disputes) {
    Contest contest =
        oursWins
            ? new Contest(ours, theirs, oursFirst, disputes)
            : new Contest(theirs, ours, !oursFirst, disputes);
    Set<Spot> withdrawn = new LinkedHashSet<>(IndexedLists.settle(contest));
    withdrawn.addAll(AddedParts.settle(contest));
    Survivors survivors = new Survivors(contest.withLoser(contest.loser().without(withdrawn)));
    Snapshot merged = DocumentMerge.of(survivors, identities.sorting);
    if (format > 0) {
      merged = LinkRows.withoutEmptyOnes(contest, links.extract(merged));
    }
    merged = Repairs.mend(survivors.contest, asGiven, merged);
    if (merged == null) {
      disputes.conflicts.add(
          new Conflict(
              "", "", "", "the two hierarchies cannot be joined, so each side stands whole"));
      merged = asGiven.get(oursWins ? 0 : 1).file;
    } else if (format == 0) {
      merged = SiblingOrder.recompute(survivors.contest, merged);
    } else if (merged.format() > 0) {
      boolean needsTwo = format < FormatVersion.KEPT_IDS && KeptScene.needsVersionTwo(merged.file);
      merged =
          SceneLayout.tidy(merged, asGiven).withFormat(needsTwo ? FormatVersion.KEPT_IDS : format);
    }
    return identities.withSidesIds(merged);
  }

  /** Returns a side with the IDs that a merged file has. */
  Snapshot side(boolean isOurs) {
    return identities.withSidesIds(asGiven.get(isOurs ? 0 : 1).file);
  }

  /** Two canonical sides give a canonical file. */
  byte[] finish(Snapshot merged) {
    if (!identities.bothCanonical) {
      return merged.text;
    }
    return CanonicalIds.canonicalBytes(merged.file);
  }
}
