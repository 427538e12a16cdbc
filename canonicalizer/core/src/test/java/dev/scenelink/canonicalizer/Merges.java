package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.objects.Fault;
import dev.scenelink.canonicalizer.internal.objects.Faults;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Merges texts, and checks on the way what must hold of every merge. */
final class Merges {
  private static final Pattern HUNK =
      Pattern.compile("(?ms)^<{7} ours: [^\n]*\n(.*?)^={7}\r?\n(.*?)^>{7} theirs\r?\n");

  /** The marked or clean text, the texts settled for each side, and the explanations. */
  record Result(
      String text, String forOurs, String forTheirs, List<String> conflicts, List<String> notes) {
    String clean() {
      assertThat(conflicts).isEmpty();
      return text;
    }

    /** Returns the conflict markers with all that is between them. */
    String marked() {
      return HUNK.matcher(text).results().map(hunk -> hunk.group()).collect(Collectors.joining());
    }
  }

  private Merges() {}

  static Result of(String base, String ours, String theirs) {
    SceneMerge merge = merge(base, ours, theirs, MergeOptions.defaults());
    String text = text(merge);
    String forOurs = text(merge(base, ours, theirs, MergeOptions.defaults().preferringOurs()));
    String forTheirs = text(merge(base, ours, theirs, MergeOptions.defaults().preferringTheirs()));

    assertThat(merge(base, theirs, ours, MergeOptions.defaults()).isClean())
        .isEqualTo(merge.isClean());
    assertThat(text(merge(base, theirs, ours, MergeOptions.defaults().preferringTheirs())))
        .isEqualTo(forOurs);
    assertThat(HUNK.matcher(text).find()).isEqualTo(!forOurs.equals(forTheirs));
    for (int side = 1; side <= 2; side++) {
      String settled = side == 1 ? forOurs : forTheirs;
      List<Fault> faults = faults(settled);
      faults.removeAll(faults(ours));
      faults.removeAll(faults(theirs));
      assertThat(faults).isEmpty();
      assertThat(Texts.canonical(HUNK.matcher(text).replaceAll("$" + side)))
          .isEqualTo(Texts.canonical(settled));
    }
    return new Result(
        text,
        forOurs,
        forTheirs,
        merge.conflicts().stream().map(Conflict::toString).toList(),
        merge.notes());
  }

  /** Merges three versions of a script's fields, in which a bar ends a line. */
  static Result fields(String base, String ours, String theirs) {
    return of(asset(base), asset(ours), asset(theirs));
  }

  static String asset(String fields) {
    return Draft.HEAD
        + "--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: Loot\n"
        + fields.replace('|', '\n').indent(2);
  }

  private static List<Fault> faults(String text) {
    return Faults.of(new Snapshot(text.getBytes(UTF_8)));
  }

  private static SceneMerge merge(String base, String ours, String theirs, MergeOptions options) {
    return SceneMerge.of(
        base.getBytes(UTF_8), ours.getBytes(UTF_8), theirs.getBytes(UTF_8), options);
  }

  private static String text(SceneMerge merge) {
    return new String(merge.text(), UTF_8);
  }
}
