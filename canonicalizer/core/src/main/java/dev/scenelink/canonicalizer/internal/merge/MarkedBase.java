package dev.scenelink.canonicalizer.internal.merge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A base that holds conflict markers. Git makes one where two branches have merged each other, and
 * so have two common ancestors that disagree.
 */
final class MarkedBase {
  private static final Pattern MARKER =
      Pattern.compile("(?m)^(?:([<>])\\1{6,}(?: .*)?|={7,})\\r?\\n");

  private MarkedBase() {}

  /**
   * Returns how many more of a result's documents and fields are as ours has them than as theirs.
   */
  static long leaning(Snapshot result, Snapshot ours, Snapshot theirs) {
    long leaning = 0;
    for (int d = 0; d < result.count; d++) {
      Value body = result.body(d);
      leaning +=
          shared(body, ours.bodyOf(result.id(d))) - shared(body, theirs.bodyOf(result.id(d)));
    }
    return leaning;
  }

  private static long shared(Value body, @Nullable Value other) {
    Entries fields = Entries.fieldsOf(other);
    return body.children().stream()
        .filter(field -> Value.same(field, fields.get(field.keyHash())))
        .count();
  }

  /** Returns the text with each of its two sides, or an empty list if it has no markers. */
  static List<byte[]> sidesOf(byte[] base) {
    String text = new String(base, ISO_8859_1);
    StringBuilder one = new StringBuilder();
    StringBuilder other = new StringBuilder();
    char state = '>';
    int copied = 0;
    for (Matcher marker = MARKER.matcher(text); marker.find(); copied = marker.end()) {
      one.append(text, copied, state == '=' ? copied : marker.start());
      other.append(text, copied, state == '<' ? copied : marker.start());
      state = text.charAt(marker.start());
    }
    String rest = text.substring(copied);
    return copied == 0
        ? List.of()
        : List.of((one + rest).getBytes(ISO_8859_1), (other + rest).getBytes(ISO_8859_1));
  }
}
