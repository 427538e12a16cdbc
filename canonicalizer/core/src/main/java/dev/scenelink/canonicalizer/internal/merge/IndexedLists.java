package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.ItemPairs;
import dev.scenelink.canonicalizer.internal.merge.Branch.Spot;
import dev.scenelink.canonicalizer.internal.merge.ListEdits.Field;
import dev.scenelink.canonicalizer.internal.merge.ListEdits.Versions;
import dev.scenelink.canonicalizer.internal.merge.ListEdits.Written;
import dev.scenelink.canonicalizer.internal.objects.Indices;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds where one side shifts the items of a list while the other relies on their positions: with a
 * number that may be an index, or in a list that may run parallel. Each field would merge cleanly
 * by itself, so this looks at the whole file first.
 */
final class IndexedLists {
  /** Lists of one object or one item that have equal lengths in every version. */
  private record Family(long owner, int item, int base, int won, int lost) {}

  private final Contest contest;
  private final Set<Spot> withdrawn = new LinkedHashSet<>();
  private final Map<Branch, Numbers> numbers = new HashMap<>();

  private IndexedLists(Contest contest) {
    this.contest = contest;
  }

  /** Reports the disputes, and returns the loser's fields that give way in them. */
  static Set<Spot> settle(Contest contest) {
    IndexedLists indexed = new IndexedLists(contest);
    Map<Family, List<Versions>> families = new LinkedHashMap<>();
    for (Versions list : ListEdits.lists(contest)) {
      Family family =
          new Family(
              ownerOf(contest.base(), contest.base().find(list.field().document())),
              list.field().item(),
              list.won().old.size(),
              list.won().now.size(),
              list.lost().now.size());
      families.computeIfAbsent(family, unused -> new ArrayList<>()).add(list);
    }
    for (List<Versions> family : families.values()) {
      boolean disputed = ParallelLists.dispute(contest, family);
      for (Versions list : family) {
        for (Branch mover : contest.sides()) {
          disputed |= indexed.disputeIndices(list, mover);
        }
        disputed = disputed || indexed.disputeAsAWhole(list);
      }
      if (disputed) {
        family.forEach(indexed::withdraw);
      }
    }
    return indexed.withdrawn;
  }

  /** A component belongs to its GameObject, and an asset to itself. */
  private static long ownerOf(Snapshot file, int document) {
    int parent = file.tree().parent(document);
    int own = file.documents.isTransform(document) ? file.tree().gameObjectOf(document) : NONE;
    boolean component = parent != file.tree().root && file.documents.isGameObject(parent);
    return file.id(own != NONE ? own : component ? parent : document);
  }

  private boolean disputeIndices(Versions list, Branch mover) {
    Branch pointer = contest.other(mover);
    ItemPairs moved = list.of(mover == contest.winner());
    ItemPairs seen = list.of(mover != contest.winner());
    int[] displaced = moved.displaced().toArray();
    boolean bothAppend = moved.appends() && seen.appends();
    if ((displaced.length == 0 && !bothAppend) || list.sidesAgree()) {
      return false;
    }
    // The range ends with the length, which is the last index of a program that counts from 1.
    int from = seen.firstAppended();
    int to = seen.now.size();
    if (displaced.length > 0) {
      from = Math.min(displaced[0], seen.displaced().findFirst().orElse(from));
      if (moved.old.size() == moved.now.size() && !seen.shifts() && !bothAppend) {
        to = displaced[displaced.length - 1];
      }
    }
    List<Written> indices = numbersOf(pointer).take(list.field(), from, to);
    if (indices.isEmpty()) {
      return false;
    }
    Written first = indices.get(0);
    String where =
        first.field().document() == list.field().document()
            ? ""
            : contest
                    .disputes()
                    .names(pointer.file)
                    .describe(pointer.file.find(first.field().document()))
                + " ";
    list.dispute(
        contest,
        mover.name
            + (displaced.length > 0 ? " shifted its items, but " : " added to it, and so did ")
            + pointer.name
            + (displaced.length > 0 ? " set " : ", which set ")
            + where
            + first.field().name()
            + " to "
            + first.number()
            + ", which may be an index into it");
    if (pointer == contest.loser()) {
      withdrawAll(indices);
    }
    return true;
  }

  /** A list that is disputed anyway may lose the shape that the loser's indices rely on. */
  private boolean disputeAsAWhole(Versions list) {
    if (!list.lost().reshapes() || list.mergedLength(contest) != NONE || !withdrawIndices(list)) {
      return false;
    }
    list.dispute(
        contest, "both sides changed it, in different ways, and indices may point into it");
    return true;
  }

  private void withdraw(Versions list) {
    withdrawn.add(list.field().spot());
    if (list.lost().reshapes()) {
      withdrawIndices(list);
    }
  }

  /** Without the loser's version of a list, the loser's indices into it mean nothing. */
  private boolean withdrawIndices(Versions list) {
    List<Written> indices =
        numbersOf(contest.loser()).take(list.field(), 0, list.lost().now.size());
    withdrawAll(indices);
    return !indices.isEmpty();
  }

  /** An override stays, since its field is the list of all the instance's overrides. */
  private void withdrawAll(List<Written> indices) {
    indices.stream()
        .map(index -> index.field().spot())
        .filter(spot -> !spot.path().contains(Overrides.LIST))
        .forEach(withdrawn::add);
  }

  private Numbers numbersOf(Branch side) {
    return numbers.computeIfAbsent(side, Numbers::new);
  }

  /** The numbers that one side wrote, by the lists that they may point into. */
  private static final class Numbers {
    /** Those that may point into a list of their own document. */
    private final Map<Long, NavigableMap<Integer, List<Written>>> byDocument = new HashMap<>();

    /** The scripts that are part of an object or refer to it, and so may point into its lists. */
    private final Map<Long, Set<Long>> scriptsByOwner = new HashMap<>();

    /** Those whose names say that they are indices, which may point into any script's list. */
    private final NavigableMap<Integer, List<Written>> named = new TreeMap<>();

    private final Snapshot base;

    Numbers(Branch side) {
      base = side.base;
      Snapshot file = side.file;
      for (int d : side.changed.stream().toArray()) {
        boolean script = isScript(file, d);
        for (Written number : ListEdits.numbers(side, d)) {
          boolean index = Indices.isNamedAsOne(number.field().name());
          if (script || index) {
            put(byDocument.computeIfAbsent(file.id(d), unused -> new TreeMap<>()), number);
          }
          if (index && (script || file.documents.isInstance(d))) {
            put(named, number);
          }
        }
        if (script && byDocument.containsKey(file.id(d))) {
          for (int target : file.targets(d)) {
            scriptsByOwner
                .computeIfAbsent(ownerOf(file, target), unused -> new LinkedHashSet<>())
                .add(file.id(d));
          }
        }
      }
    }

    private static boolean isScript(Snapshot file, int document) {
      return file.documents.classId[document] == 114;
    }

    private static void put(NavigableMap<Integer, List<Written>> numbers, Written number) {
      numbers.computeIfAbsent(number.number(), unused -> new ArrayList<>()).add(number);
    }

    /** Returns the numbers in a range that may point into a list, and forgets them. */
    List<Written> take(Field list, int from, int to) {
      List<Written> found = new ArrayList<>();
      take(byDocument.get(list.document()), list, from, to, found);
      int document = base.find(list.document());
      if (list.item() == 0 && isScript(base, document)) {
        for (long script : scriptsByOwner.getOrDefault(ownerOf(base, document), Set.of())) {
          take(byDocument.get(script), list, from, to, found);
        }
        take(named, list, from, to, found);
      }
      return found;
    }

    private static void take(
        @Nullable NavigableMap<Integer, List<Written>> numbers,
        Field list,
        int from,
        int to,
        List<Written> found) {
      if (numbers != null && from <= to) {
        NavigableMap<Integer, List<Written>> range = numbers.subMap(from, true, to, true);
        for (List<Written> equal : range.values()) {
          equal.stream().filter(number -> !isItemOf(list, number.field())).forEach(found::add);
          equal.removeIf(number -> !isItemOf(list, number.field()));
        }
        range.values().removeIf(List::isEmpty);
      }
    }

    /** A list of plain numbers does not point into itself. */
    private static boolean isItemOf(Field list, Field number) {
      String name = number.name();
      return list.document() == number.document()
          && name.endsWith("]")
          && name.lastIndexOf('[') == list.name().length()
          && name.startsWith(list.name());
    }
  }
}
