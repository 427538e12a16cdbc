package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import java.util.Arrays;

/**
 * Compares edited documents by their lines. A line that only one old and one new candidate have is
 * a vote for that pair, which finds the pairs of a crowd without comparing each with each.
 */
final class Likeness {
  private static final int SEVERAL = Integer.MAX_VALUE - 1;

  /** For each old candidate, the index of the new one that most of its votes went to, or NONE. */
  final int[] choice;

  /** Whether no vote of the candidate, or of its choice, went to another. */
  final boolean[] unanimous;

  Likeness(Pairs pairs, int[] old, int[] now) {
    LongIntMap inOld = holders(pairs.old, old);
    LongIntMap inNew = holders(pairs.now, now);
    choice = Ints.filled(old.length, NONE);
    unanimous = new boolean[old.length];
    int[] voter = Ints.filled(now.length, NONE);
    int[] lead = new int[old.length];
    Arrays.fill(unanimous, true);
    for (int i = 0; i < old.length; i++) {
      int a = i;
      if (pairs.newOf(old[a]) != NONE) {
        continue;
      }
      pairs.old.features(
          old[a],
          feature -> {
            int b = inOld.get(feature) == a ? inNew.get(feature) : NONE;
            if (b != NONE && b != SEVERAL && pairs.oldOf(now[b]) == NONE) {
              unanimous[a] &= choice[a] == NONE || choice[a] == b;
              voter[b] = voter[b] == NONE || voter[b] == a ? a : SEVERAL;
              // The majority, if there is one, survives this count.
              choice[a] = lead[a] == 0 ? b : choice[a];
              lead[a] += choice[a] == b ? 1 : -1;
            }
          });
    }
    for (int a = 0; a < old.length; a++) {
      unanimous[a] &= choice[a] != NONE && voter[choice[a]] == a;
    }
  }

  private static LongIntMap holders(Fingerprints prints, int[] candidates) {
    LongIntMap holder = new LongIntMap(candidates.length);
    for (int i = 0; i < candidates.length; i++) {
      int index = i;
      prints.features(
          candidates[i],
          feature -> {
            int earlier = holder.put(feature, index);
            if (earlier != LongIntMap.ABSENT && earlier != index) {
              holder.put(feature, SEVERAL);
            }
          });
    }
    return holder;
  }

  /** How many lines two documents have in common, and how many the longer has besides. */
  record Overlap(int shared, int different) {
    boolean isMostlyShared() {
      return shared > different;
    }
  }

  static Overlap overlap(Pairs pairs, int a, int b) {
    LongIntMap spare = new LongIntMap(32);
    int[] oldNewShared = new int[3];
    pairs.old.features(
        a,
        feature -> {
          spare.put(feature, Math.max(spare.get(feature), 0) + 1);
          oldNewShared[0]++;
        });
    pairs.now.features(
        b,
        feature -> {
          oldNewShared[1]++;
          if (spare.get(feature) > 0) {
            spare.put(feature, spare.get(feature) - 1);
            oldNewShared[2]++;
          }
        });
    int shared = oldNewShared[2];
    return new Overlap(shared, Math.max(oldNewShared[0], oldNewShared[1]) - shared);
  }
}
