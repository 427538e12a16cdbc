package dev.scenelink.canonicalizer.internal.merge;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.match.Alignment;
import dev.scenelink.canonicalizer.internal.match.Alignment.Edit;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges an ordinary list, whose items are known only by their values and their neighbours. */
final class ListMerge {
  /** Merges the three versions of one item. */
  interface ItemMerge {
    @Nullable Value merge(
        Place place, @Nullable Value base, @Nullable Value won, @Nullable Value lost);
  }

  /**
   * An edit, and the range of the base's items that it might concern. That is wider where the items
   * around it are alike, so that nobody can tell which of them came or went.
   */
  private record Change(boolean byWinner, Edit edit, int from, int to) {
    boolean replacesOne() {
      return edit.oldSize() == 1 && edit.newSize() == 1;
    }
  }

  private final Place place;
  private final ItemMerge itemMerge;
  private final Value base;
  private final Value won;
  private final Value lost;
  private final List<Value> merged = new ArrayList<>();
  private boolean disputed;

  ListMerge(Place place, ItemMerge itemMerge, Value base, Value won, Value lost) {
    this.place = place;
    this.itemMerge = itemMerge;
    this.base = base;
    this.won = won;
    this.lost = lost;
  }

  Value merge() {
    List<Change> changes = changesOf(won, true);
    changes.addAll(changesOf(lost, false));
    changes.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
    int done = 0;
    for (int i = 0; i < changes.size(); ) {
      int from = changes.get(i).from;
      int to = changes.get(i).to;
      int next = i + 1;
      while (next < changes.size() && overlaps(changes.get(next), from, to)) {
        to = Math.max(to, changes.get(next++).to);
      }
      merged.addAll(base.children().subList(done, from));
      mergeRange(changes.subList(i, next), from, to);
      done = to;
      i = next;
    }
    merged.addAll(base.children().subList(done, base.children().size()));
    if (!disputed && !keepsCounts(changes)) {
      place.dispute("both sides moved, added or removed the same item, in different ways");
      return won;
    }
    return place.contest().first(won, lost).withChildren(merged);
  }

  private static boolean overlaps(Change change, int from, int to) {
    return change.from < to || (change.to == to && from == to);
  }

  private List<Change> changesOf(Value side, boolean byWinner) {
    long[] old = Value.hashes(base.children());
    long[] now = Value.hashes(side.children());
    List<Change> changes = new ArrayList<>();
    List<Edit> edits = Alignment.editsOfValues(old, now);
    for (int i = 0; i < edits.size(); i++) {
      Edit edit = edits.get(i);
      int left = 0;
      int right = 0;
      if (edit.oldSize() == 0 || edit.newSize() == 0) {
        long[] items = edit.oldSize() == 0 ? now : old;
        int start = edit.oldSize() == 0 ? edit.newStart() : edit.oldStart();
        int end = start + edit.oldSize() + edit.newSize();
        int before = edit.oldStart() - (i == 0 ? 0 : edits.get(i - 1).oldEnd());
        int after =
            (i + 1 == edits.size() ? old.length : edits.get(i + 1).oldStart()) - edit.oldEnd();
        while (left < before && items[start - 1 - left] == items[end - 1 - left]) {
          left++;
        }
        while (right < after && items[start + right] == items[end + right]) {
          right++;
        }
      }
      changes.add(new Change(byWinner, edit, edit.oldStart() - left, edit.oldEnd() + right));
    }
    return changes;
  }

  private void mergeRange(List<Change> changes, int from, int to) {
    List<Value> before = base.children().subList(from, to);
    List<Value> these = itemsOf(true, changes, from, to);
    List<Value> those = itemsOf(false, changes, from, to);
    Contest contest = place.contest();
    if (changes.stream().allMatch(change -> change.byWinner == changes.get(0).byWinner)) {
      merged.addAll(changes.get(0).byWinner ? these : those);
    } else if (Arrays.equals(Value.hashes(these), Value.hashes(those))) {
      merged.addAll(contest.first(these, those));
    } else if (changes.stream().allMatch(Change::replacesOne)) {
      merged.add(
          requireNonNull(
              itemMerge.merge(place.item(from), before.get(0), these.get(0), those.get(0))));
    } else if (from == base.children().size() && areUnrelated(these, those)) {
      merged.addAll(contest.first(these, those));
      merged.addAll(contest.first(those, these));
    } else {
      disputed = true;
      place
          .item(from)
          .dispute(base.withChildren(before), won.withChildren(these), lost.withChildren(those));
      merged.addAll(these);
    }
  }

  /** Returns what one side has in place of a range of the base's items. */
  private List<Value> itemsOf(boolean winner, List<Change> changes, int from, int to) {
    List<Edit> edits =
        changes.stream().filter(c -> c.byWinner == winner).map(Change::edit).toList();
    if (edits.isEmpty()) {
      return base.children().subList(from, to);
    }
    Edit first = edits.get(0);
    Edit last = edits.get(edits.size() - 1);
    return (winner ? won : lost)
        .children()
        .subList(
            first.newStart() - (first.oldStart() - from), last.newEnd() + (to - last.oldEnd()));
  }

  /** Whether two runs of appended items can follow each other, with nothing said twice. */
  private boolean areUnrelated(List<Value> these, List<Value> those) {
    Set<Long> names = new HashSet<>();
    these.forEach(item -> names.add(nameOf(item)));
    return those.stream().noneMatch(item -> names.contains(nameOf(item)));
  }

  /**
   * An item's first field is usually its name or key. A curve's keys must stay in order of time.
   */
  private static long nameOf(Value item) {
    if (item.isIndivisible() || item.isList()) {
      return item.hash();
    }
    for (Value field : item.children()) {
      if (field.hasKey("time") || field.key().startsWith("_")) {
        return field.keyHash()
            + (field.hasKey("time") || item.children().size() == 1 ? 0 : field.hash());
      }
      if (!field.hasKey("serializedVersion")) {
        return field.hash();
      }
    }
    return item.hash();
  }

  /** A move is a removal and an addition, which must not undo or double what the other side did. */
  private boolean keepsCounts(List<Change> changes) {
    Map<Long, int[]> counts = new HashMap<>();
    for (Change change : changes) {
      if (change.edit.oldSize() != change.edit.newSize()) {
        Edit edit = change.edit;
        List<Value> side = (change.byWinner ? won : lost).children();
        Stream.concat(
                base.children().subList(edit.oldStart(), edit.oldEnd()).stream(),
                side.subList(edit.newStart(), edit.newEnd()).stream())
            .forEach(item -> counts.put(item.hash(), new int[4]));
      }
    }
    List<List<Value>> lists = List.of(base.children(), won.children(), lost.children(), merged);
    for (int i = 0; i < lists.size(); i++) {
      for (Value item : lists.get(i)) {
        int[] count = counts.get(item.hash());
        if (count != null) {
          count[i]++;
        }
      }
    }
    return counts.values().stream()
        .allMatch(
            n -> n[0] == n[1] ? n[3] == n[2] : n[3] == n[1] && (n[2] == n[0] || n[2] == n[1]));
  }
}
