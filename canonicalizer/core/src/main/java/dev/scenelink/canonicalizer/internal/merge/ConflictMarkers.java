package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.Conflict;
import dev.scenelink.canonicalizer.internal.match.Alignment;
import dev.scenelink.canonicalizer.internal.match.Alignment.Edit;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Scalars;
import dev.scenelink.canonicalizer.internal.value.Value;
import dev.scenelink.canonicalizer.internal.value.ValueWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes two versions of a file as one, with Git's markers around the entries that differ. */
final class ConflictMarkers {
  private final Snapshot ours;
  private final Snapshot theirs;
  private final int size;
  private final Disputes disputes;
  private final ValueWriter out;

  /** The object that is being compared. A marker names it, since its YAML seldom does. */
  private String subject = "";

  /** How much of our text has been written. */
  private int copied;

  private ConflictMarkers(Snapshot ours, Snapshot theirs, int size, Disputes disputes) {
    this.ours = ours;
    this.theirs = theirs;
    this.size = size;
    this.disputes = disputes;
    out = new ValueWriter(ours.text.length + 1024, ours.newline());
  }

  static byte[] between(Snapshot ours, Snapshot theirs, int size, Disputes disputes) {
    ConflictMarkers markers = new ConflictMarkers(ours, theirs, size, disputes);
    int[] here = ours.documents.start;
    int[] there = theirs.documents.start;
    List<Edit> edits = new ArrayList<>(Alignment.edits(ours.ids(), theirs.ids()));
    edits.add(new Edit(ours.count, ours.count, theirs.count, theirs.count));
    int d = 0;
    for (Edit edit : edits) {
      for (; d < edit.oldStart(); d++) {
        markers.compareDocuments(d, d - edit.oldStart() + edit.newStart());
      }
      if (edit.oldStart() < edit.oldEnd()) {
        markers.subject = disputes.names(ours).path(edit.oldStart());
      } else if (edit.newStart() < edit.newEnd()) {
        markers.subject = disputes.names(theirs).path(edit.newStart());
      }
      markers.mark(
          here[edit.oldStart()], here[edit.oldEnd()], there[edit.newStart()], there[edit.newEnd()]);
      d = edit.oldEnd();
    }
    markers.out.copy(ours.text, markers.copied, ours.text.length);
    return markers.out.toBytes();
  }

  private void compareDocuments(int a, int b) {
    if (!ours.sameClass(a, theirs, b)) {
      subject = disputes.names(ours).path(a);
      mark(ours.documents.start[a], ours.end(a), theirs.documents.start[b], theirs.end(b));
    } else if (!ours.sameBytes(a, theirs, b)) {
      subject = disputes.names(ours).describe(a);
      compare(ours.body(a), theirs.body(b));
    }
  }

  private void compare(Value a, Value b) {
    List<Value> these = a.children();
    List<Value> those = b.children();
    if (!a.isBlock()
        || !b.isBlock()
        || a.isList() != b.isList()
        || a.keyHash() != b.keyHash()
        || startOf(a, 0) - a.firstLine() != startOf(b, 0) - b.firstLine()) {
      mark(a.firstLine(), a.nextLine(), b.firstLine(), b.nextLine());
      return;
    }
    for (Edit edit : Alignment.editsOfValues(spellings(ours, these), spellings(theirs, those))) {
      int i = edit.oldStart();
      int j = edit.newStart();
      for (;
          i < edit.oldEnd() && j < edit.newEnd() && correspond(these.get(i), those.get(j));
          i++, j++) {
        compare(these.get(i), those.get(j));
      }
      mark(startOf(a, i), startOf(a, edit.oldEnd()), startOf(b, j), startOf(b, edit.newEnd()));
    }
  }

  /** Items that differ in more than one field may be different items, and are shown whole. */
  private static boolean correspond(Value a, Value b) {
    if (!a.key().isEmpty()) {
      return a.keyHash() == b.keyHash();
    }
    long[] these = Value.hashes(a.children());
    long[] those = Value.hashes(b.children());
    return these.length == those.length
        && IntStream.range(0, these.length).filter(i -> these[i] != those[i]).count() == 1;
  }

  private static int startOf(Value collection, int index) {
    List<Value> entries = collection.children();
    return index < entries.size() ? entries.get(index).firstLine() : collection.nextLine();
  }

  private static long[] spellings(Snapshot file, List<Value> entries) {
    return entries.stream()
        .mapToLong(entry -> Scalars.addBytes(0, file.text, entry.firstLine(), entry.nextLine()))
        .toArray();
  }

  private void mark(int from, int to, int theirFrom, int theirTo) {
    if (!Arrays.equals(ours.text, from, to, theirs.text, theirFrom, theirTo)) {
      out.copy(ours.text, copied, from);
      out.line("<".repeat(size) + " " + new Conflict("ours", "", "", subject));
      out.copy(ours.text, from, to);
      out.line("=".repeat(size));
      out.copy(theirs.text, theirFrom, theirTo);
      out.line(">".repeat(size) + " theirs");
      copied = to;
    }
  }
}
