package dev.scenelink.canonicalizer.internal.objects;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.objects.Fault.Kind;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds what is wrong with a file's structure. The scanner has refused repeated IDs already. */
public final class Faults {
  private final Snapshot file;
  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final List<Fault> found = new ArrayList<>();

  /** Each document's {@code m_GameObject}, and its father or transform parent. */
  private final int[] owner;

  private final int[] father;
  private final BitSet listedByOwner = new BitSet();
  private final BitSet listedByFather = new BitSet();

  private Faults(Snapshot file) {
    this.file = file;
    documents = file.documents;
    references = file.references;
    owner = Ints.filled(file.count, LocalReferences.NULL);
    father = Ints.filled(file.count, LocalReferences.NULL);
  }

  public static List<Fault> of(Snapshot file) {
    Faults faults = new Faults(file);
    faults.readOwners();
    faults.checkLists();
    faults.checkMembers();
    return faults.found;
  }

  private void readOwners() {
    for (int d = 0; d < file.count; d++) {
      for (int r = documents.firstReference[d]; r < documents.firstReference[d + 1]; r++) {
        if (references.target[r] == LocalReferences.DANGLING) {
          found.add(new Fault(Kind.DANGLING, file.id(d), references.number[r]));
        }
        if (references.role[r] == LocalReferences.GAME_OBJECT) {
          owner[d] = references.target[r];
        } else if (references.role[r] == LocalReferences.PARENT) {
          father[d] = references.target[r];
        }
      }
    }
  }

  private void checkLists() {
    int[] lastLister = Ints.filled(file.count, NONE);
    for (int d = 0; d < file.count; d++) {
      for (int r = documents.firstReference[d]; r < documents.firstReference[d + 1]; r++) {
        int member = references.target[r];
        byte role = references.role[r];
        if (member < 0 || !ObjectTree.listsMember(role) || role == LocalReferences.ADDED_OBJECT) {
          continue;
        }
        if (lastLister[member] == d) {
          found.add(new Fault(Kind.LISTED_TWICE, file.id(d), file.id(member)));
        } else if (!belongs(member, d, role)) {
          found.add(new Fault(Kind.NOT_ITS_MEMBER, file.id(d), file.id(member)));
        }
        lastLister[member] = d;
      }
    }
  }

  /** Notes that a member is listed where it belongs, or else returns false. */
  private boolean belongs(int member, int lister, byte role) {
    boolean component = role == LocalReferences.COMPONENT;
    int subject = documents.stripped[member] ? file.tree().parent(member) : member;
    if (documents.stripped[member] && (component || subject == file.count)) {
      return true;
    }
    int expected = role == LocalReferences.ROOT ? LocalReferences.NULL : lister;
    if ((component ? owner : father)[subject] != expected) {
      return false;
    }
    (component ? listedByOwner : listedByFather).set(subject);
    return true;
  }

  private void checkMembers() {
    ObjectTree tree = file.tree();
    int roots = file.sceneRoots();
    for (int d = 0; d < file.count; d++) {
      if (owner[d] >= 0 && documents.isGameObject(owner[d])) {
        if (!listedByOwner.get(d)) {
          add(Kind.NOT_LISTED, owner[d], d);
        }
        if (documents.isTransform(d) && tree.parent(owner[d]) != d && !tree.cycles.get(owner[d])) {
          add(Kind.SECOND_TRANSFORM, d, owner[d]);
        }
      }
      if (tree.isObject(d) && !listedByFather.get(d)) {
        if (father[d] == LocalReferences.NULL && roots != NONE) {
          add(Kind.NOT_LISTED, roots, d);
        } else if (father[d] >= 0 && documents.isTransform(father[d]) && canBeListed(d)) {
          add(Kind.NOT_LISTED, father[d], d);
        }
      }
      if (tree.cycles.get(d)) {
        found.add(new Fault(Kind.PARENT_CYCLE, file.id(d), 0));
      }
    }
  }

  /**
   * A parent lists an instance by its stripped transform, which files from before 2018 may lack.
   */
  private boolean canBeListed(int object) {
    ObjectTree tree = file.tree();
    for (int i = 0; documents.isInstance(object) && i < tree.childCount(object); i++) {
      if (documents.hasTransformClass(tree.child(object, i))) {
        return true;
      }
    }
    return documents.isTransform(object);
  }

  private void add(Kind kind, int document, int other) {
    found.add(new Fault(kind, file.id(document), file.id(other)));
  }
}
