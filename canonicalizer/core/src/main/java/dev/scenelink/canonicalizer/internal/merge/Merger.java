package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.Conflict;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.objects.Assets;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.Endings;
import dev.scenelink.canonicalizer.internal.text.FormatVersion;
import dev.scenelink.canonicalizer.internal.text.MarkedBase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The steps of a merge, in their order. */
public final class Merger {
  /** Whom a merge settles its conflicts for. */
  public enum Winner {
    NOBODY,
    OURS,
    THEIRS
  }

  private final Winner winner;
  private final int markerSize;
  private final Disputes disputes;

  public Merger(Winner winner, int markerSize, Assets assets) {
    this.winner = winner;
    this.markerSize = markerSize;
    disputes = new Disputes(assets);
  }

  public List<Conflict> conflicts() {
    return List.copyOf(disputes.conflicts);
  }

  public List<String> notes() {
    return List.copyOf(disputes.notes);
  }

  public byte[] merge(byte[] baseText, byte[] ourText, byte[] theirText) {
    Endings endings = new Endings(baseText, ourText, theirText);
    Snapshot ours = read("ours", endings.unify(ourText));
    Snapshot theirs = read("theirs", endings.unify(theirText));
    List<Snapshot> bases = readBases(endings.unify(baseText));
    if (Arrays.equals(baseText, ourText) || Arrays.equals(ourText, theirText)) {
      return theirText.clone();
    }
    if (Arrays.equals(baseText, theirText)) {
      return ourText.clone();
    }
    List<ThreeVersions> merges = new ArrayList<>();
    for (Snapshot base : bases) {
      merges.add(new ThreeVersions(base, ours, theirs));
    }
    Snapshot result = settle(merges, winner != Winner.THEIRS, disputes);
    if (disputes.conflicts.isEmpty() || winner != Winner.NOBODY) {
      return endings.finish(merges.get(0).finish(result));
    }
    Snapshot other = settle(merges, false, new Disputes(Assets.UNKNOWN));
    long format = Math.max(result.format(), other.format());
    return ConflictMarkers.between(
        result.withFormat(format), other.withFormat(format), markerSize, disputes);
  }

  /** With two bases, only what both of them lead to is certain. */
  private static Snapshot settle(List<ThreeVersions> merges, boolean oursWins, Disputes disputes) {
    Snapshot result = merges.get(0).settle(oursWins, disputes);
    if (merges.size() == 1) {
      return result;
    }
    Snapshot second = merges.get(1).settle(oursWins, disputes);
    if (Arrays.equals(result.text, second.text)) {
      return result;
    }
    disputes.conflicts.add(
        new Conflict("", "", "", "the two sides settled an earlier conflict in different ways"));
    // Where the two results differ, one has the loser's value. The other one wins.
    ThreeVersions sides = merges.get(0);
    return new ThreeVersions(
            new Snapshot(sides.finish(sides.side(!oursWins))),
            new Snapshot(sides.finish(result)),
            new Snapshot(sides.finish(second)))
        .settle(true, new Disputes(Assets.UNKNOWN));
  }

  private static List<Snapshot> readBases(byte[] text) {
    try {
      return List.of(read("the base", text));
    } catch (MalformedSceneException e) {
      List<byte[]> sides = MarkedBase.sidesOf(text);
      if (sides.isEmpty()) {
        throw e;
      }
      return List.of(read("the base", sides.get(0)), read("the base", sides.get(1)));
    }
  }

  private static Snapshot read(String name, byte[] text) {
    Snapshot file = Snapshot.of(name, text);
    if (file.format() > FormatVersion.KEPT_IDS) {
      throw new MalformedSceneException(
          name + " is a scene from a newer SceneLink; use that version", 0);
    }
    return file;
  }
}
