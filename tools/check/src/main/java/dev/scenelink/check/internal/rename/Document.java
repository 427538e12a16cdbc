package dev.scenelink.check.internal.rename;

import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One of an editor's files, as the texts in it that may hold a name. All other bytes are kept. */
abstract class Document {
  /** The owner of a value that objects inherit, or that is no property. */
  static final String SHARED = "";

  static final String MAP = "map";

  /** Stands for an object's name where a property's is expected. */
  static final String OWN_NAME = "\n";

  /**
   * A text, and its range in the file between the quotes or tags.
   *
   * @param owner {@link #SHARED}, {@link #MAP}, or what {@link #object} or {@link #layer} gives
   * @param name that of the property, or of the innermost member
   * @param isPath whether the editor itself takes it for a path from this file's folder
   */
  record Value(String owner, String name, String text, boolean isPath, int start, int end) {}

  /** Other text for a range. */
  record Splice(int start, int end, String text) {}

  final List<Value> values = new ArrayList<>();
  final String source;

  private final Charset charset;
  private final Map<Integer, Splice> splices = new TreeMap<>();

  Document(String source, Charset charset) {
    this.source = source;
    this.charset = charset;
  }

  /** JSON has no types within a class value, so the {@code fileMembers} say which are paths. */
  static Document of(String file, byte[] bytes, Set<String> fileMembers) throws IOException {
    return Set.of("tmx", "tsx", "tx", "xml").contains(FilePaths.extension(file))
        ? XmlDocument.of(file, bytes)
        : JsonDocument.of(file, bytes, fileMembers);
  }

  /** Objects and layers are known by their order in the file, since they need have no id. */
  static String object(int position) {
    return "object " + position;
  }

  static String layer(int position) {
    return "layer " + position;
  }

  /**
   * The offset in the file of a value's character {@code wanted}, if {@code done} is at {@code
   * from}.
   */
  abstract int offsetOf(Value value, int from, int done, int wanted);

  /** A text as it must be written in place of a range of the file within a value. */
  abstract String escape(Value value, int start, int end, String text);

  /** Gives a name of its own to an object of a map that has none, or only its template's. */
  abstract void addName(int position, String name);

  final void setName(int position, String name) {
    values.stream()
        .filter(it -> it.name.equals(OWN_NAME) && it.owner.equals(object(position)))
        .findFirst()
        .ifPresentOrElse(it -> replace(it, name), () -> addName(position, name));
  }

  final void replace(Value value, String text) {
    replace(value, List.of(new Splice(0, value.text.length(), text)));
  }

  /** Changes ranges of a value, in their order. What a range keeps at its ends is not touched. */
  final void replace(Value value, Iterable<Splice> changes) {
    int done = 0;
    int at = value.start;
    for (Splice whole : changes) {
      Splice change = narrowed(value.text, whole);
      if (change.start >= done && (change.start < change.end || !change.text.isEmpty())) {
        int start = offsetOf(value, at, done, change.start);
        at = offsetOf(value, start, change.start, change.end);
        done = change.end;
        splice(start, at, escape(value, start, at, change.text));
      }
    }
  }

  private static Splice narrowed(String text, Splice change) {
    int[] old = text.substring(change.start, change.end).codePoints().toArray();
    int[] now = change.text.codePoints().toArray();
    int head = 0;
    while (head < Math.min(old.length, now.length) && old[head] == now[head]) {
      head++;
    }
    int tail = 0;
    while (head + tail < Math.min(old.length, now.length)
        && old[old.length - 1 - tail] == now[now.length - 1 - tail]) {
      tail++;
    }
    return new Splice(
        text.offsetByCodePoints(change.start, head),
        text.offsetByCodePoints(change.end, -tail),
        new String(now, head, now.length - head - tail));
  }

  final void splice(int start, int end, String text) {
    splices.putIfAbsent(start, new Splice(start, end, text));
  }

  final int changes() {
    return splices.size();
  }

  final byte[] bytes() {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Splice splice : splices.values()) {
      text.append(source, done, splice.start).append(splice.text);
      done = splice.end;
    }
    return text.append(source, done, source.length()).toString().getBytes(charset);
  }

  /** Whether two paths or names are the same but for how their accents are encoded. */
  static boolean same(String a, String b) {
    return Names.composed(a).equals(Names.composed(b));
  }
}
