package dev.scenelink.runtime.internal.link;

import static dev.scenelink.runtime.internal.table.LinkTable.LINKED;
import static dev.scenelink.runtime.internal.table.LinkTable.WAITING;
import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.table.FailedWrite;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import dev.scenelink.runtime.internal.table.WantedScene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says how far links have got, and why those that are not resolved are not. */
public final class Diagnosis {
  private final IdIndex index;
  private final SceneDirectory scenes;
  private final Linker linker;
  private final Messages messages;
  private final PublicValues values;

  public Diagnosis(
      IdIndex index, SceneDirectory scenes, Linker linker, Messages messages, PublicValues values) {
    this.index = index;
    this.scenes = scenes;
    this.linker = linker;
    this.messages = messages;
    this.values = values;
  }

  public List<LinkProblem> unresolved() {
    List<LinkProblem> problems = new ArrayList<>();
    for (LinkTable table : scenes.resolvers()) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row) && table.state(row) != LINKED && linker.stands(table, row)) {
          Defect defect = defect(table, row);
          if (defect.cause != Cause.TARGET_MISSING || !table.place(row).optional) {
            problems.add(messages.problem(table, row, defect));
          }
        }
      }
    }
    return problems;
  }

  public List<LinkInfo> allLinks() {
    List<LinkInfo> links = new ArrayList<>();
    for (LinkTable table : scenes.resolvers()) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row)) {
          list(table, row, links);
        }
      }
    }
    return links;
  }

  /**
   * Adds the links that have an ID to a listing: all, or those that hold one part of the target.
   */
  public void listLinksTo(LinkId id, @Nullable Object part, List<LinkInfo> links) {
    for (int link : index.links(id)) {
      LinkTable table = index.refs.linkTable(link);
      int row = index.refs.row(link);
      if (part == null || table.value(row) == part) {
        list(table, row, links);
      }
    }
  }

  /** Adds a link to a listing, unless game code has ended it. */
  public void list(LinkTable table, int row, List<LinkInfo> links) {
    LinkState state = table.inTransit ? LinkState.NONE : stateOf(table, row);
    if (state != LinkState.NONE) {
      Object target = linker.targetOf(table, row);
      SceneKey scene = table.wanted(row).actual();
      LinkId id = table.id(row);
      links.add(
          values.info(
              table.scene.name,
              table.object(row),
              table.key(row),
              state,
              table.address(row),
              target,
              () -> messages.targetName(scene, id)));
    }
  }

  /** Whether game code has left a link alone. */
  public boolean stands(LinkTable table, int row) {
    return linker.stands(table, row);
  }

  public LinkState stateOf(LinkTable table, int row) {
    if (!linker.stands(table, row)) {
      return LinkState.NONE;
    }
    if (table.state(row) == LINKED) {
      return LinkState.LINKED;
    }
    return failure(table, row) == null && mayStillCome(table, row)
        ? LinkState.PENDING
        : LinkState.BROKEN;
  }

  /** Why a waiting link has no target. */
  Defect absence(LinkTable table, int row) {
    WantedScene wanted = table.wanted(row);
    SceneKey scene = wanted.actual();
    if (wanted.targets == null || wanted.targets.leaving) {
      return new Defect(
          Cause.SCENE_NOT_LOADED, "it waits for " + messages.scene(scene) + " to be loaded.");
    }
    LinkId id = table.id(row);
    int target = index.target(id);
    if (target != NONE) {
      String name = messages.describe(wanted.targets, index.refs.object(target));
      return new Defect(Cause.SCENE_NOT_LOADED, "it waits for " + name + " to be enabled.");
    }
    if (mayStillCome(table, row)) {
      return new Defect(
          Cause.SCENE_NOT_LOADED,
          "it waits for its target to be added to " + messages.scene(scene) + ".");
    }
    String reason = messages.whyMissing(scene, id);
    return new Defect(
        Cause.TARGET_MISSING,
        reason != null
            ? reason
            : messages.scene(scene)
                + " is loaded, and nothing in it has the ID "
                + scene.translate(id)
                + ". The target was destroyed or moved, or its scene was not saved after it got"
                + " that ID. Link the field again, or call unlink. If its targets may die, mark"
                + " the field optional.");
  }

  private boolean mayStillCome(LinkTable table, int row) {
    TargetTable targets = table.wanted(row).targets;
    return targets == null
        || (targets.takesLateTargets && table.failedWrite(row) == null)
        || index.target(table.id(row)) != NONE;
  }

  private Defect defect(LinkTable table, int row) {
    Defect failure = failure(table, row);
    return failure != null ? failure : absence(table, row);
  }

  /** What is wrong with a link other than an absent target, or null. */
  private static @Nullable Defect failure(LinkTable table, int row) {
    Defect defect;
    try {
      defect = table.place(row).defect(table.object(row));
    } catch (Throwable e) {
      defect = Defect.thrown(Cause.ACCESSOR_FAILED, "reading it", e);
    }
    FailedWrite failed = table.failedWrite(row);
    return defect == null && failed != null && table.state(row) != WAITING ? failed.defect : defect;
  }
}
