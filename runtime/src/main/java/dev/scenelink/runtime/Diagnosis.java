package dev.scenelink.runtime;

import static dev.scenelink.runtime.LinkTable.LINKED;
import static dev.scenelink.runtime.LinkTable.WAITING;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Says why links are not resolved. */
final class Diagnosis {
  private final Linker linker;

  Diagnosis(Linker linker) {
    this.linker = linker;
  }

  /** Reports the links that wait although their scene is loaded. It scans only if there are any. */
  void reportMissing(Collection<Need> needs) {
    Set<LinkTable> tables = null;
    for (Need need : needs) {
      if (need.waiting > 0 && need.targets != null) {
        tables = tables != null ? tables : new LinkedHashSet<LinkTable>();
        tables.add(need.table);
      }
    }
    if (tables == null) {
      return;
    }
    Set<Need> asked = new HashSet<>(needs);
    for (LinkTable table : tables) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row) && asked.contains(table.need(row))) {
          reportMissing(table, row);
        }
      }
    }
  }

  void reportMissing(LinkTable table, int row) {
    if (table.state(row) == WAITING
        && table.need(row).targets != null
        && linker.stands(table, row)) {
      linker.batch.events.report(new LinkProblem(table, row, absence(table, row)));
    }
  }

  void collectUnresolved(List<LinkProblem> problems) {
    for (LinkTable table : linker.scenes.resolvers()) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row) && table.state(row) != LINKED && linker.stands(table, row)) {
          problems.add(new LinkProblem(table, row, defect(table, row)));
        }
      }
    }
  }

  LinkState stateOf(LinkTable table, int row) {
    if (!linker.stands(table, row)) {
      return LinkState.NONE;
    }
    if (table.state(row) == LINKED) {
      return LinkState.LINKED;
    }
    return defect(table, row).cause == Cause.SCENE_NOT_LOADED
        ? LinkState.PENDING
        : LinkState.BROKEN;
  }

  private static Defect defect(LinkTable table, int row) {
    Defect defect;
    try {
      defect = table.place(row).defect(table.object(row));
    } catch (Throwable e) {
      defect = Defect.thrown(Cause.ACCESSOR_FAILED, "reading it", e);
    }
    Mishap mishap = table.mishap(row);
    if (defect == null && mishap != null && table.state(row) != WAITING) {
      defect = mishap.defect;
    }
    return defect != null ? defect : absence(table, row);
  }

  private static Defect absence(LinkTable table, int row) {
    Need need = table.need(row);
    return need.targets == null
        ? new Defect(Cause.SCENE_NOT_LOADED, "it waits for scene " + need.scene + " to be loaded.")
        : new Defect(
            Cause.TARGET_MISSING,
            "scene "
                + need.scene
                + " is loaded, and nothing in it has the ID "
                + need.scene.translate(table.id(row))
                + ". The target was destroyed or moved, or its scene was not saved after it got"
                + " that ID. Link the field again, or call unlink.");
  }
}
