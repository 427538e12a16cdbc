package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;
import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;

import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.table.FailedWrite;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Says why links are not resolved. */
public final class Diagnosis {
  private final Linker linker;
  private final SceneDirectory scenes;
  private final Events events;
  private final Messages messages;

  public Diagnosis(Linker linker, SceneDirectory scenes, Events events, Messages messages) {
    this.linker = linker;
    this.scenes = scenes;
    this.events = events;
    this.messages = messages;
  }

  /** Reports the links that wait although their scene is loaded. It scans only if there are any. */
  void reportMissing(Collection<WantedScene> wantedScenes) {
    Set<LinkTable> tables = null;
    for (WantedScene wanted : wantedScenes) {
      if (wanted.waiting > 0 && wanted.targets != null) {
        tables = tables != null ? tables : new LinkedHashSet<LinkTable>();
        tables.add(wanted.table);
      }
    }
    if (tables == null) {
      return;
    }
    Set<WantedScene> asked = new HashSet<>(wantedScenes);
    for (LinkTable table : tables) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row) && asked.contains(table.wanted(row))) {
          reportMissing(table, row);
        }
      }
    }
  }

  void reportMissing(LinkTable table, int row) {
    if (table.state(row) == WAITING
        && table.wanted(row).targets != null
        && linker.stands(table, row)) {
      events.report(table, row, absence(table, row));
    }
  }

  public void collectUnresolved(List<LinkProblem> problems) {
    for (LinkTable table : scenes.resolvers()) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row) && table.state(row) != LINKED && linker.stands(table, row)) {
          problems.add(messages.problem(table, row, defect(table, row)));
        }
      }
    }
  }

  public LinkState stateOf(LinkTable table, int row) {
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
    FailedWrite failedWrite = table.failedWrite(row);
    if (defect == null && failedWrite != null && table.state(row) != WAITING) {
      defect = failedWrite.defect;
    }
    return defect != null ? defect : absence(table, row);
  }

  private static Defect absence(LinkTable table, int row) {
    WantedScene wanted = table.wanted(row);
    return wanted.targets == null
        ? new Defect(
            Cause.SCENE_NOT_LOADED, "it waits for scene " + wanted.scene + " to be loaded.")
        : new Defect(
            Cause.TARGET_MISSING,
            "scene "
                + wanted.scene
                + " is loaded, and nothing in it has the ID "
                + wanted.scene.translate(table.id(row))
                + ". The target was destroyed or moved, or its scene was not saved after it got"
                + " that ID. Link the field again, or call unlink.");
  }
}
