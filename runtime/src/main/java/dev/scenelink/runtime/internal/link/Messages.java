package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.Table;

/** Puts objects and problems into words. */
public final class Messages {
  private final PublicValues values;

  public Messages(PublicValues values) {
    this.values = values;
  }

  /** Names an object of a table's scene, with that scene. */
  public String describe(Table table, Object object) {
    String type = object.getClass().getName();
    String name = table.owner == null ? type : table.owner.pathOf(object) + " (" + type + ")";
    return name + " in scene " + table.scene;
  }

  public LinkProblem problem(LinkTable table, int row, Defect defect) {
    return problem(table, table.object(row), table.key(row), defect);
  }

  public LinkProblem problem(Table table, Object holder, String key, Defect defect) {
    String message =
        "["
            + defect.cause
            + "] "
            + key
            + " of "
            + describe(table, holder)
            + ": "
            + defect.explanation;
    return values.problem(defect.cause, table.scene.id, holder, key, message, defect.exception);
  }

  /** An exception that says what was refused, and then the problem that is the reason. */
  public static LinkException refusal(String refused, LinkProblem problem) {
    Throwable cause = problem.exception();
    String message = refused + " " + problem;
    return cause == null ? new LinkException(message) : new LinkException(message, cause);
  }
}
