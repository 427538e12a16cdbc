package dev.scenelink.check.internal.unity;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import dev.scenelink.scenes.internal.survey.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A scanned file, which can say in a designer's words what stands at an offset. */
final class UnityText {
  private static final Pattern KEY = Pattern.compile("[ -]*([^\\s{\\[-][^:{]*):");
  private static final String VALUE = "value: ";
  private static final int MAX_EXCERPT = 200;

  final ScannedDocuments documents;
  final LocalReferences references;
  final List<ExternalReference> externals = new ArrayList<>();
  final byte[] text;

  private final int[] lineStarts;
  private final Map<Integer, Outline.Item> items = new HashMap<>();

  /** The field that was last looked up, so that a long list is not climbed for each element. */
  private int lastLine;

  private String lastField = "";

  UnityText(byte[] text) {
    ScannedFile file = BlockScanner.scan(text, externals::add);
    this.text = text;
    this.documents = file.documents();
    this.references = file.references();
    this.lineStarts = IntStream.iterate(0, at -> at < text.length, this::nextLine).toArray();
  }

  /** Where the next line starts, after LF, CRLF or CR. */
  private int nextLine(int from) {
    int end = endOfLine(from, text.length);
    return end + 1 < text.length && text[end] == '\r' && text[end + 1] == '\n' ? end + 2 : end + 1;
  }

  private int endOfLine(int from, int limit) {
    int end = from;
    while (end < limit && text[end] != '\n' && text[end] != '\r') {
      end++;
    }
    return end;
  }

  int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : ~found;
  }

  /** The field of a document that holds the reference at an offset. It has no target yet. */
  Outline.Link linkAt(int document, int offset) {
    return new Outline.Link(item(document), fieldAt(offset), lineAt(offset), "", "", null);
  }

  /** The key on an offset's line or, for an element of a list, the key of that list. */
  String fieldAt(int offset) {
    int start = lineAt(offset);
    String field = "";
    for (int line = start; line > 0; line--) {
      if (line == lastLine) {
        field = lastField;
        break;
      }
      Matcher key = KEY.matcher(restOfLine(lineStarts[line - 1]));
      if (key.lookingAt()) {
        field = key.group(1);
        break;
      }
    }
    lastLine = start;
    lastField = field;
    return field;
  }

  /** A document's first reference with a role, or {@code NONE}. */
  int referenceWith(int document, byte role) {
    for (int r = documents.firstReference[document]; r < endOfReferences(document); r++) {
      if (references.role[r] == role) {
        return r;
      }
    }
    return NONE;
  }

  /**
   * Whether a document only stands for an object of a prefab. Unity 4 does not mark such a one as
   * stripped, but gives it no other local reference than that to its instance.
   */
  boolean standsIn(int document) {
    int first = documents.firstReference[document];
    return documents.stripped[document]
        || (endOfReferences(document) == first + 1
            && fieldAt(references.start[first]).equals("m_PrefabInternal"));
  }

  int endOfReferences(int document) {
    return documents.firstReference[document + 1];
  }

  /** A document, under the name of the GameObject that it belongs to. */
  Outline.Item item(int document) {
    return items.computeIfAbsent(document, this::newItem);
  }

  private Outline.Item newItem(int document) {
    int reference = referenceWith(document, LocalReferences.GAME_OBJECT);
    int owner = reference == NONE ? document : references.target[reference];
    String id = Long.toString(documents.id[document]);
    boolean hasName = owner >= 0 && documents.isGameObject(owner) && documents.label[owner] != 0;
    String name = hasName ? restOfLine(documents.label[owner]).strip() : "&" + id;
    if (documents.isInstance(document)) {
      name = overriddenName(document).orElse(name);
    }
    int start = documents.start[document];
    String title = restOfLine(Math.min(nextLine(start), text.length));
    return new Outline.Item(
        id, name, title.replace(":", "").strip(), "", lineAt(start), List.of(), null);
  }

  /** An instance is shown under the name of its root, which Unity stores as an override. */
  private Optional<String> overriddenName(int instance) {
    int end =
        instance + 1 < documents.count
            ? lineAt(documents.start[instance + 1]) - 1
            : lineStarts.length;
    for (int line = lineAt(documents.start[instance]); line + 1 < end; line++) {
      if (restOfLine(lineStarts[line]).strip().equals("propertyPath: m_Name")) {
        String next = restOfLine(lineStarts[line + 1]).strip();
        return next.startsWith(VALUE)
            ? Optional.of(next.substring(VALUE.length()))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  private String restOfLine(int from) {
    int end = endOfLine(from, Math.min(text.length, from + MAX_EXCERPT));
    return new String(text, from, end - from, UTF_8);
  }
}
