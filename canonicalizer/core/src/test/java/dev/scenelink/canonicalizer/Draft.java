package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A file whose documents refer to each other directly, so it can be saved with any IDs. */
final class Draft {
  static final String HEAD = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  private static final Pattern TAGGED = Pattern.compile("&(-?\\d+).*\r?\n.*\r?\n  tag: (\\d+)");

  private final List<Document> created = new ArrayList<>();
  private List<Document> order = new ArrayList<>();
  private final boolean tagged;

  /** Tags let {@link #adopt} recognise documents, but also leave no two of them tied. */
  Draft(boolean tagged) {
    this.tagged = tagged;
  }

  static final class Document {
    final int classId;
    final boolean stripped;
    long id;
    private final List<Object> parts = new ArrayList<>();

    private Document(int classId, boolean stripped) {
      this.classId = classId;
      this.stripped = stripped;
    }

    /** Appends a line of text, references to documents, and numbers that are read at each save. */
    Document line(Object... pieces) {
      Collections.addAll(parts, pieces);
      parts.add("\n");
      return this;
    }

    private void write(StringBuilder out) {
      out.append("--- !u!" + classId + " &" + id + (stripped ? " stripped\n" : "\n"));
      for (Object part : parts) {
        if (part instanceof Document target) {
          out.append("{fileID: " + target.id + "}");
        } else {
          out.append(part instanceof LongSupplier number ? number.getAsLong() : part);
        }
      }
    }
  }

  Document add(int classId) {
    return add(new Document(classId, false));
  }

  Document addStripped(int classId, Object sourceId, String guid, Document instance) {
    return add(new Document(classId, true))
        .line("  m_CorrespondingSourceObject: {fileID: ", sourceId, ", guid: ", guid, ",")
        .line("    type: 3}")
        .line("  m_PrefabInstance: ", instance);
  }

  private Document add(Document document) {
    document.id =
        document.classId == ScannedDocuments.SCENE_ROOTS ? Long.MAX_VALUE : created.size() + 10;
    document.line("Class" + document.classId + ":");
    if (tagged) {
      document.line("  tag: " + created.size());
    }
    created.add(document);
    order.add(document);
    return document;
  }

  /** Gives the documents other IDs and another order. */
  Draft shuffle(Random random) {
    Collections.shuffle(order, random);
    for (Document document : order) {
      if (document.classId != ScannedDocuments.SCENE_ROOTS) {
        document.id = random.nextLong() >> random.nextInt(24);
      }
    }
    return this;
  }

  /** Takes the IDs and order of a rewritten save, after which {@link #text} should equal it. */
  Draft adopt(String text) {
    order = new ArrayList<>();
    for (MatchResult match : TAGGED.matcher(text).results().toList()) {
      Document document = created.get(Integer.parseInt(match.group(2)));
      document.id = Long.parseLong(match.group(1));
      order.add(document);
    }
    assertThat(order).containsExactlyElementsIn(created);
    assertThat(ids()).containsNoDuplicates();
    return this;
  }

  List<Long> ids() {
    return order.stream().map(document -> document.id).toList();
  }

  String text() {
    StringBuilder out = new StringBuilder(HEAD);
    order.forEach(document -> document.write(out));
    return out.toString();
  }
}
