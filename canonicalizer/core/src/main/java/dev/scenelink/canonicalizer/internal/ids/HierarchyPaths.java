package dev.scenelink.canonicalizer.internal.ids;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.util.Arrays;

/**
 * The texts that say where something stands in the hierarchy: a transform's path, a stripped
 * document's graft, and an instance's key. Each holds the one above it.
 */
final class HierarchyPaths {
  static final int MOST_LEVELS = 1024;

  private static final int BEING_BUILT = -1;

  private final byte[] text;
  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final Structure structure;
  private final Positions positions;
  private final long[] bodyHash;
  private final KeyTexts texts;

  private final int[] place;
  private final short[] level;
  private final int[] waiting;

  HierarchyPaths(ScannedFile file, Structure structure, Positions positions, KeyTexts texts) {
    this.text = file.text();
    this.documents = file.documents();
    this.references = file.references();
    this.structure = structure;
    this.positions = positions;
    this.bodyHash = InstanceHashes.of(file);
    this.texts = texts;
    place = new int[documents.count];
    level = new short[documents.count];
    waiting = new int[documents.count];
  }

  /** Returns the place of a transform, a stripped document or an instance. */
  int of(int document) {
    if (document == NONE) {
      return KeyTexts.EMPTY;
    }
    if (place[document] == KeyTexts.EMPTY) {
      buildFromAbove(document);
    }
    return place[document];
  }

  private void buildFromAbove(int document) {
    int count = 0;
    int above = document;
    for (; above != NONE && place[above] == KeyTexts.EMPTY; above = above(above)) {
      place[above] = BEING_BUILT;
      waiting[count++] = above;
    }
    if (above != NONE && place[above] == BEING_BUILT) {
      throw documents.refusal(
          above, "parent cycle: this object is its own ancestor; correct one of the parents");
    }
    while (count-- > 0) {
      int d = waiting[count];
      level[d] = (short) ((above == NONE ? 0 : level[above]) + (documents.stripped[d] ? 0 : 1));
      if (level[d] > MOST_LEVELS) {
        throw documents.refusal(d, "the hierarchy has more than 1,024 levels; flatten it");
      }
      place[d] = build(d, above == NONE ? KeyTexts.EMPTY : place[above]);
      above = d;
    }
  }

  private int above(int document) {
    if (documents.stripped[document]) {
      return structure.instance(document);
    }
    int parent = structure.parent(document);
    if (parent == NONE) {
      return NONE;
    }
    if (documents.isTransform(document)) {
      return documents.stripped[parent] || documents.isTransform(parent) ? parent : NONE;
    }
    boolean hasPath = documents.stripped[parent] || structure.gameObject(parent) != NONE;
    return documents.hasTransformClass(parent) && hasPath ? parent : NONE;
  }

  private int build(int document, int above) {
    if (documents.stripped[document]) {
      ExternalReference source = documents.source(document);
      texts.add("SRC#").add(source.fileId()).add(':').addGuid(text, source).add(':').nest(above);
      return texts.add('#').add(positions.of(structure.instance(document))).finish();
    }
    if (documents.isInstance(document)) {
      texts.add("PI:").nest(above).add(':').addGuid(text, documents.source(document));
      return texts.add(':').add(Long.toHexString(bodyHash[document])).finish();
    }
    long dangling = structure.danglingParent(document);
    if (above != KeyTexts.EMPTY) {
      texts.nest(above).add('/');
    } else if (dangling != 0) {
      texts.add("SRC#").add(dangling).add('/');
    }
    addName(structure.gameObject(document));
    return texts.add('#').add(positions.of(document)).finish();
  }

  private void addName(int gameObject) {
    if (gameObject == NONE || !documents.isGameObject(gameObject)) {
      return;
    }
    int start = documents.label[gameObject];
    int end = start == 0 ? 0 : nameEnd(gameObject, start);
    for (int p = start; p < end; p++) {
      if (text[p] == '\\' || text[p] == '/' || text[p] == '#') {
        texts.add('\\');
      }
      texts.addByte(text[p]);
    }
  }

  private int nameEnd(int gameObject, int start) {
    int end = Bytes.lineEnd(text, start);
    // A "name" that is a reference must not bring an old ID into the key.
    int lastReference = documents.firstReference[gameObject + 1];
    int r =
        Arrays.binarySearch(
            references.start, documents.firstReference[gameObject], lastReference, start);
    if (~r < lastReference) {
      end = Math.min(end, references.start[~r]);
    }
    while (end > start && Bytes.isBlank(text[end - 1])) {
      end--;
    }
    return end;
  }
}
