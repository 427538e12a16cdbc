package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.ObjectTree;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what both sides have added under different IDs, and different things under one ID. */
final class Twins {
  /** An editor's arithmetic leaves this much where a position should be zero. */
  private static final double NEAR_ZERO = 1e-4;

  /** The loser's documents that give way to the winner's. */
  final BitSet dropped = new BitSet();

  /** The ID of the winner's twin for each of those that have one. */
  final Map<Long, Long> replacements = new HashMap<>();

  private final Contest contest;
  private final Snapshot won;
  private final Snapshot lost;

  Twins(Contest contest) {
    this.contest = contest;
    won = contest.winner().file;
    lost = contest.loser().file;
    int[] ofWinner = contest.winner().added();
    int[] ofLoser = contest.loser().added();
    if (ofWinner.length > 0 && ofLoser.length > 0) {
      findTwins(ofWinner, ofLoser);
    }
    for (int d : contest.loser().changed.stream().toArray()) {
      int rival = won.find(lost.id(d));
      if (rival != NONE && contest.winner().changed.get(rival) && !lost.sameClass(d, won, rival)) {
        dispute(rival, d, "the two sides gave the ID " + lost.id(d) + " to different things");
        boolean part = lost.documents.isGameObject(d) && lost.tree().parent(d) != lost.count;
        if (part && won.find(lost.tree().parentId(d)) == NONE) {
          dropped.set(lost.tree().parent(d));
        }
      }
    }
  }

  private void findTwins(int[] ofWinner, int[] ofLoser) {
    Map<String, NavigableMap<Double, Integer>> byRole = new HashMap<>();
    for (int d : ofWinner) {
      String role = roleOf(won, d, lost);
      if (role != null) {
        byRole.computeIfAbsent(role, unused -> new TreeMap<>()).put(lineUp(spotOf(won, d)), d);
      }
    }
    for (int d : ofLoser) {
      String role = roleOf(lost, d, won);
      Integer twin = role == null ? null : twinAt(spotOf(lost, d), byRole.get(role));
      if (twin != null) {
        dispute(twin, d, "both sides added it; keep one, or both if they are meant to be two");
        replace(d, twin);
      } else if (role != null && byRole.containsKey(role)) {
        contest
            .disputes()
            .note(lost, d, "both sides added one, in different places; both are kept");
      }
    }
  }

  private void dispute(int ofWinner, int ofLoser, String reason) {
    boolean oursWins = contest.winner().isOurs();
    contest.disputes().add(oursWins ? won : lost, oursWins ? ofWinner : ofLoser, "", reason);
    dropped.set(ofLoser);
  }

  private void replace(int document, int twin) {
    replacements.put(lost.id(document), won.id(twin));
    Map<String, Integer> parts = new HashMap<>();
    for (int part : won.tree().children(twin)) {
      parts.putIfAbsent(typeOf(won, part), part);
    }
    for (int part : lost.tree().children(document)) {
      Integer itsTwin = lost.tree().isObject(part) ? null : parts.get(typeOf(lost, part));
      if (itsTwin != null) {
        replace(part, itsTwin);
      }
    }
  }

  /** Says what a document is and whose, or returns null if the other side cannot have its twin. */
  private @Nullable String roleOf(Snapshot file, int document, Snapshot other) {
    ObjectTree tree = file.tree();
    int parent = tree.parent(document);
    if (other.find(file.id(document)) != NONE) {
      return null;
    }
    String owner = Long.toString(tree.parentId(document));
    if (parent != tree.root && file.documents.stripped[parent]) {
      // Each side has its own ID for the same object of a prefab.
      owner = tree.parentId(parent) + typeOf(file, parent);
    } else if (parent != tree.root && other.find(file.id(parent)) == NONE) {
      return null;
    }
    if (tree.isObject(document)) {
      return owner + typeOf(file, document) + contest.disputes().names(file).name(document);
    }
    String name = parent == tree.root ? file.body(document).string("m_Name") : "";
    boolean unnamedAsset = parent == tree.root && (name.isEmpty() || file.isScene());
    return unnamedAsset ? null : owner + typeOf(file, document) + name;
  }

  private static String typeOf(Snapshot file, int document) {
    ExternalReference source = file.documents.source(document);
    if (file.documents.stripped[document] || file.documents.isInstance(document)) {
      return " " + source.fileId() + " " + source.guid(file.text) + " ";
    }
    Value script = file.body(document).field("m_Script");
    return " "
        + file.documents.classId[document]
        + " "
        + (script == null ? 0 : script.hash())
        + " ";
  }

  /** Returns the winner's namesake that stands at a spot but for rounding, if there is one. */
  private @Nullable Integer twinAt(
      double[] spot, @Nullable NavigableMap<Double, Integer> namesakes) {
    if (namesakes == null) {
      return null;
    }
    double[] slack = Arrays.stream(spot).map(n -> NEAR_ZERO + Math.abs(n) * Noise.SHARE).toArray();
    double middle = lineUp(spot);
    for (int d :
        namesakes.subMap(middle - lineUp(slack), true, middle + lineUp(slack), true).values()) {
      double[] other = spotOf(won, d);
      if (IntStream.range(0, spot.length).allMatch(i -> Math.abs(spot[i] - other[i]) <= slack[i])) {
        return d;
      }
    }
    return null;
  }

  /** Puts spots on one line, where near ones stay near and those of a grid stay apart. */
  private static double lineUp(double[] spot) {
    return IntStream.range(0, spot.length).mapToDouble(i -> spot[i] * Math.log(Math.PI + i)).sum();
  }

  /** Two objects of one name that stand in different places are two objects, such as two coins. */
  private static double[] spotOf(Snapshot file, int document) {
    Value body = file.body(document);
    DoubleStream.Builder spot = DoubleStream.builder();
    for (String field : List.of("m_LocalPosition", "m_AnchoredPosition")) {
      for (String axis : List.of("x", "y", "z")) {
        Value override = Overrides.ofRoot(body, field + "." + axis);
        Value vector = file.documents.isTransform(document) ? body.field(field) : null;
        Value number =
            override != null ? override.field("value") : vector != null ? vector.field(axis) : null;
        double value =
            number != null && number.isNumber() ? Double.parseDouble(number.oneLine()) : 0;
        spot.add(Float.isFinite((float) value) ? value : 0);
      }
    }
    return spot.build().toArray();
  }
}
