package dev.scenelink.canonicalizer.internal.ids;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;

/** Who owns each document, and what stands above it. */
final class Structure {
  private final ScannedDocuments documents;
  private final LocalReferences references;

  /**
   * The reference to each document's owner: {@code m_PrefabInstance} if it is stripped, and
   * otherwise {@code m_GameObject}.
   */
  private final int[] ownerReference;

  /** The reference in {@code m_Father} or {@code m_TransformParent}. */
  private final int[] parentReference;

  private final int[] transform;

  Structure(ScannedFile file) {
    documents = file.documents();
    references = file.references();
    ownerReference = Ints.filled(documents.count, NONE);
    parentReference = Ints.filled(documents.count, NONE);
    transform = Ints.filled(documents.count, NONE);
    for (int d = 0; d < documents.count; d++) {
      read(d);
    }
  }

  private void read(int document) {
    // Backwards, so that the first of two fields with one name wins.
    int first = documents.firstReference[document];
    for (int r = documents.firstReference[document + 1] - 1; r >= first; r--) {
      byte role = references.role[r];
      if (role == LocalReferences.GAME_OBJECT || role == LocalReferences.INSTANCE) {
        ownerReference[document] = r;
      } else if (role == LocalReferences.PARENT) {
        parentReference[document] = r;
      }
    }
    int gameObject = gameObject(document);
    if (gameObject != NONE && documents.isTransform(document)) {
      if (transform[gameObject] != NONE) {
        throw documents.refusal(
            document,
            "two transforms are on the GameObject "
                + documents.id[gameObject]
                + "; remove one of them or correct its m_GameObject");
      }
      transform[gameObject] = document;
    }
  }

  /** Whether {@code m_GameObject} is other than 0. It may still dangle. */
  boolean isComponent(int document) {
    return !documents.stripped[document] && isSet(ownerReference[document]);
  }

  int gameObject(int document) {
    return documents.stripped[document] ? NONE : target(ownerReference[document]);
  }

  int transform(int gameObject) {
    return gameObject == NONE ? NONE : transform[gameObject];
  }

  /** Returns the instance that a stripped document belongs to. */
  int instance(int document) {
    int owner = documents.stripped[document] ? target(ownerReference[document]) : NONE;
    return owner != NONE && documents.isInstance(owner) ? owner : NONE;
  }

  /** Whether the parent is other than 0. It may still dangle. */
  boolean hasParent(int document) {
    return isSet(parentReference[document]);
  }

  int parent(int document) {
    return target(parentReference[document]);
  }

  /** Returns the number of a parent that is no document, or else 0. */
  long danglingParent(int document) {
    return parent(document) == NONE && hasParent(document)
        ? references.number[parentReference[document]]
        : 0;
  }

  private boolean isSet(int reference) {
    return reference != NONE && references.target[reference] != LocalReferences.NULL;
  }

  private int target(int reference) {
    return reference == NONE ? NONE : Math.max(references.target[reference], NONE);
  }
}
