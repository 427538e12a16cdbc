package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.ObjectNames;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The field that is being merged, which a dispute names.
 *
 * @param field its path within the document, which is empty for the document as a whole
 * @param override the override that it is, if it is one
 */
record Place(Contest contest, long document, String field, @Nullable Value override) {
  Place field(String name) {
    return new Place(contest, document, field.isEmpty() ? name : field + "." + name, null);
  }

  Place override(Value item, String name) {
    return new Place(contest, document, name, item);
  }

  Place item(int index) {
    return new Place(contest, document, field + "[" + index + "]", null);
  }

  void dispute(String reason) {
    Snapshot ours = contest.ours().file;
    Snapshot file = ours.find(document) != NONE ? ours : contest.other(contest.ours()).file;
    Disputes disputes = contest.disputes();
    if (override == null) {
      disputes.add(file, file.find(document), field, reason);
    } else {
      disputes.add(
          file, file.find(document), disputes.names(file).targetOf(override), field, reason);
    }
  }

  /** Reports that each side has given the field another value. */
  void dispute(@Nullable Value base, @Nullable Value won, @Nullable Value lost) {
    boolean namesakes =
        won != null
            && lost != null
            && show(contest.winner().file, won, false)
                .equals(show(contest.loser().file, lost, false));
    List<String> parts = new ArrayList<>();
    for (Branch side : contest.sides()) {
      Value value = side == contest.winner() ? won : lost;
      parts.add(
          side.name
              + (value == null ? " removed it" : " has " + show(side.file, value, namesakes)));
    }
    dispute(
        String.join(", ", parts)
            + (base == null ? "" : "; it was " + show(contest.base(), base, namesakes)));
  }

  private String show(Snapshot file, Value value, boolean withId) {
    String shown = contest.disputes().names(file).show(value);
    if (withId && value.isLocalReference()) {
      return ObjectNames.shorten(shown) + " (" + value.reference() + ")";
    }
    return shown.isEmpty() ? "\"\"" : ObjectNames.shorten(shown);
  }
}
