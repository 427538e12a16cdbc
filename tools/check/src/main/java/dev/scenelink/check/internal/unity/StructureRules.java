package dev.scenelink.check.internal.unity;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Finds the faults within one file: references to nothing, and a hierarchy at odds with itself. */
final class StructureRules {
  private final Path file;
  private final UnityText text;
  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final List<Fault> faults;

  StructureRules(Path file, UnityText text, List<Fault> faults) {
    this.file = file;
    this.text = text;
    this.documents = text.documents;
    this.references = text.references;
    this.faults = faults;
  }

  void apply() {
    checkDangling();
    int[] parents = checkBothSides(LocalReferences.CHILD, LocalReferences.PARENT, "m_Children");
    checkBothSides(LocalReferences.COMPONENT, LocalReferences.GAME_OBJECT, "m_Component");
    checkCycles(parents);
  }

  private void checkDangling() {
    for (int d = 0; d < documents.count; d++) {
      for (int r = documents.firstReference[d]; r < text.endOfReferences(d); r++) {
        if (references.target[r] == LocalReferences.DANGLING) {
          boolean stale = documents.isInstance(d) && references.role[r] != LocalReferences.PARENT;
          String fix =
              stale
                  ? "The override is stale: revert it, or assign it again."
                  : "Restore that object, or assign the field again.";
          String rest = "refers to %d, which is not in this file. %s";
          add(d, r, stale ? Cause.STALE : Cause.MISSING_TARGET, rest, references.number[r], fix);
        }
      }
    }
  }

  /**
   * Unity says twice what belongs to what: in a list, and in each member. A stand-in has neither.
   *
   * @return what each document says that it belongs to, or a negative number
   */
  private int[] checkBothSides(byte down, byte up, String list) {
    int[] claim = new int[documents.count];
    int[] owner = new int[documents.count];
    for (int d = 0; d < documents.count; d++) {
      claim[d] =
          documents.stripped[d] || documents.isInstance(d) ? NONE : text.referenceWith(d, up);
      owner[d] = claim[d] == NONE ? LocalReferences.NULL : references.target[claim[d]];
    }
    BitSet listed = new BitSet();
    for (int d = 0; d < documents.count; d++) {
      for (int r = documents.firstReference[d]; r < text.endOfReferences(d); r++) {
        int member = references.target[r];
        if (references.role[r] != down || member < 0 || text.standsIn(member)) {
          continue;
        }
        if (owner[member] != d) {
          String other = owner[member] < 0 ? "nothing" : describe(owner[member]);
          String rest = "lists %s, which says that it belongs to %s. Correct one of the two.";
          add(d, r, Cause.HIERARCHY, rest, describe(member), other);
        } else if (listed.get(member)) {
          add(d, r, Cause.HIERARCHY, "lists %s twice. Delete this line.", describe(member));
        } else {
          listed.set(member);
        }
      }
    }
    for (int d = 0; d < documents.count; d++) {
      if (owner[d] >= 0 && !text.standsIn(owner[d]) && !listed.get(d)) {
        String rest = "names %s, whose %s does not list it. Add it there, or correct this line.";
        add(d, claim[d], Cause.HIERARCHY, rest, describe(owner[d]), list);
      }
    }
    return owner;
  }

  private void checkCycles(int[] parents) {
    int[] reachedFrom = new int[parents.length];
    Arrays.fill(reachedFrom, NONE);
    for (int start = 0; start < parents.length; start++) {
      int d = start;
      while (d >= 0 && reachedFrom[d] == NONE) {
        reachedFrom[d] = start;
        d = parents[d];
      }
      if (d >= 0 && reachedFrom[d] == start) {
        int reference = text.referenceWith(d, LocalReferences.PARENT);
        add(d, reference, Cause.HIERARCHY, "makes it its own ancestor. Give it another parent.");
      }
    }
  }

  private String describe(int document) {
    Outline.Item item = text.item(document);
    return item.describe() + " at line " + item.line();
  }

  private void add(int document, int reference, Cause cause, String rest, Object... values) {
    int offset = references.start[reference];
    String field =
        references.role[reference] == LocalReferences.COMPONENT
            ? "m_Component"
            : text.fieldAt(offset);
    Outline.Link link =
        new Outline.Link(text.item(document), field, text.lineAt(offset), "", "", null);
    faults.add(Fault.of(file, link, cause, String.format(Locale.ROOT, rest, values)));
  }
}
