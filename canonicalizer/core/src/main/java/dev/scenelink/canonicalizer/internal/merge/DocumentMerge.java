package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.OrderedSets;
import dev.scenelink.canonicalizer.internal.objects.DocumentOrder;
import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import dev.scenelink.canonicalizer.internal.value.ValueWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes the documents that survive. Only those that both sides have changed are parsed. */
final class DocumentMerge {
  private final Contest contest;
  private final Branch winner;
  private final Branch loser;
  private final ValueWriter out;

  private DocumentMerge(Contest contest) {
    this.contest = contest;
    winner = contest.winner();
    loser = contest.loser();
    int size = Math.max(winner.file.text.length, loser.file.text.length);
    out = new ValueWriter(size + size / 16, winner.file.newline());
  }

  /** {@code sorting} is the order of the result, or null to merge the orders of the sides. */
  static Snapshot of(Survivors survivors, @Nullable DocumentOrder sorting) {
    DocumentMerge merge = new DocumentMerge(survivors.contest);
    merge.writePreamble();
    for (long id : merge.order(sorting)) {
      if (survivors.gone.isEmpty() || !survivors.gone.contains(id)) {
        merge.write(id);
      }
    }
    return new Snapshot(merge.out.toBytes());
  }

  private void writePreamble() {
    Snapshot first = contest.first(winner, loser).file;
    Snapshot base = contest.base();
    boolean unchanged =
        Arrays.equals(
            first.text, 0, first.documents.start[0], base.text, 0, base.documents.start[0]);
    Snapshot source = unchanged ? contest.first(loser, winner).file : first;
    out.copy(source.text, 0, source.documents.start[0]);
  }

  private long[] order(@Nullable DocumentOrder sorting) {
    if (sorting == null) {
      return contest.order(contest.base().ids(), winner.file.ids(), loser.file.ids());
    }
    long[] ids = OrderedSets.weave(winner.file.ids(), loser.file.ids());
    return Arrays.stream(sorting.sort(ids)).mapToLong(i -> ids[i]).toArray();
  }

  private void write(long id) {
    boolean both = winner.hasChanged(id) && loser.hasChanged(id);
    Branch source = !loser.has(id) || (winner.has(id) && winner.hasChanged(id)) ? winner : loser;
    Snapshot file = source.file;
    int d = file.find(id);
    Branch other = contest.other(source);
    if (other.has(id)
        ? both && !file.sameBytes(d, other.file, other.file.find(id))
        : lostRows(source, d)) {
      Value body = file.body(d);
      Value others = other.has(id) ? other.file.body(other.file.find(id)) : LinkRows.none(body);
      Value won = source == winner ? body : others;
      Value lost = source == winner ? others : body;
      out.copy(file.text, file.documents.start[d], file.bodyStart(d));
      out.write(FieldMerge.of(contest, id, contest.base().bodyOf(id), won, lost), 0);
    } else {
      out.copy(file.text, file.documents.start[d], file.end(d));
    }
  }

  /** Whether a locator or resolver is absent from the other side only since it has no row there. */
  private boolean lostRows(Branch side, int document) {
    return side.inBase(document) != NONE
        && KeyedList.linkScript(side.file, document) != null
        && contest.other(side).has(side.file.tree().parentId(document));
  }
}
